/** Links between entities, such as which follows which, and what holds what. */
@NullMarked
package quiver.relations;

import org.jspecify.annotations.NullMarked;
