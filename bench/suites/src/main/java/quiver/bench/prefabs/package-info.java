/** A prefab from a file beside the same one written in Java. */
@NullMarked
package quiver.bench.prefabs;

import org.jspecify.annotations.NullMarked;
