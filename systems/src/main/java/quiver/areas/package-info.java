/** Areas of effect, and amounts such as gas that spread over tiles. */
@NullMarked
package quiver.areas;

import org.jspecify.annotations.NullMarked;
