/** Prefabs and spawn tables from TOML or JSON files. */
@NullMarked
package quiver.prefabs;

import org.jspecify.annotations.NullMarked;
