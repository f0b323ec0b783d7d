/** Reads maps from text files. */
@NullMarked
package quiver.maps;

import org.jspecify.annotations.NullMarked;
