/** Quiver on two threads, with Quiver on one in the place of a peer. */
@NullMarked
package quiver.bench.threads;

import org.jspecify.annotations.NullMarked;
