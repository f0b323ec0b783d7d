package quiver.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an {@link EntityHandle} field or column whose entities {@linkplain QuiverWorld#moveTo move} with its owner,
 * along with what they carry in turn. Beside Artemis' {@code @EntityId} it does the same for ids.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Carried {}
