package quiver.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an {@link EntityHandle} field or column whose entities {@linkplain QuiverWorld#moveTo move} with its owner,
 * along with what they carry in turn. Beside Artemis' {@code @EntityId} it does the same for ids.
 *
 * <p>When the owner is despawned, so is each entity that the field still names once the listeners have run, unless that is
 * on a tile of the {@code TileIndex} or inside another entity. Remove an item from the field when you hand it over.
 * {@code quiver.relations.Containment} does such bookkeeping itself, and suits most inventories better.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Carried {}
