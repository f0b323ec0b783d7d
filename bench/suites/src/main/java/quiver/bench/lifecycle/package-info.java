/** Creating and deleting entities, with nothing iterated. */
@NullMarked
package quiver.bench.lifecycle;

import org.jspecify.annotations.NullMarked;
