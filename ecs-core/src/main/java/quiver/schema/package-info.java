/** Describes a world's tables and their columns, for inspectors, editors and prefabs that are made from data. */
@NullMarked
package quiver.schema;

import org.jspecify.annotations.NullMarked;
