/** Tiles as bits, for the code that scans many at a time. Not part of the API. */
@NullMarked
package quiver.internal.tiles;

import org.jspecify.annotations.NullMarked;
