/** One frame of position += velocity. */
@NullMarked
package quiver.bench.iterate;

import org.jspecify.annotations.NullMarked;
