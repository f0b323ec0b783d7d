/** The quiver command: it parses, calls the libraries and prints. */
@NullMarked
package quiver.cli;

import org.jspecify.annotations.NullMarked;
