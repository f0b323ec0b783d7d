/** Collections that allocate only to grow. Not part of the API. */
@NullMarked
package quiver.internal.collections;

import org.jspecify.annotations.NullMarked;
