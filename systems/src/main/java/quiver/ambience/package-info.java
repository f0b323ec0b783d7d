/** What a listener on a map hears, and from where. It plays nothing and needs no native library. */
@NullMarked
package quiver.ambience;

import org.jspecify.annotations.NullMarked;
