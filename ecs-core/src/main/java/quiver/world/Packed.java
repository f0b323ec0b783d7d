package quiver.world;

import com.artemis.PooledComponent;

/**
 * The marker component of a {@link Table}. It is what aspects name. It may have no fields, since all rows share one.
 *
 * <p>Quiver tracks markers itself, which makes spawning and adding rows fast. Artemis is told of a marker once anything
 * asks it about that class, such as a mapper or an ordinary system's aspect. Likewise, it is told of an entity that has
 * only rows once the game subscribes to {@code Aspect.all()}, as the tag and group managers do. Those changes then cost
 * what they do in Artemis. A table without columns makes a fast tag.
 */
public abstract class Packed extends PooledComponent {
    @Override
    protected final void reset() {}
}
