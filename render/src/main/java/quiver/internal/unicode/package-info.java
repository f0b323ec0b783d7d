/** What fonts, pens and text fields need to know of Unicode. */
@NullMarked
package quiver.internal.unicode;

import org.jspecify.annotations.NullMarked;
