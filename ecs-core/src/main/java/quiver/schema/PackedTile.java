package quiver.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an {@code int[]} column that holds tiles as {@code Tile.of} packs them, so that a tool can show x and y. A move
 * to another world copies them as they are.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface PackedTile {}
