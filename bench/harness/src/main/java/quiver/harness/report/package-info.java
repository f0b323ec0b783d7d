/** The gate's findings for a terminal, a pull request, a CI server, a script and a browser. */
@NullMarked
package quiver.harness.report;

import org.jspecify.annotations.NullMarked;
