/** What the drawing suites share: one offscreen display, on which Quiver and libGDX draw the same moving pictures. */
@NullMarked
package quiver.bench.pictures;

import org.jspecify.annotations.NullMarked;
