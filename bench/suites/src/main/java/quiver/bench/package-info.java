/** What the suites share, and the runner that sets Quiver beside its peers. */
@NullMarked
package quiver.bench;

import org.jspecify.annotations.NullMarked;
