/** Creating and deleting entities and their parts, with nothing iterated. */
@NullMarked
package quiver.bench.lifecycle;

import org.jspecify.annotations.NullMarked;
