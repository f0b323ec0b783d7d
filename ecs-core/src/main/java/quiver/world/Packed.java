package quiver.world;

import com.artemis.PooledComponent;

/** The marker component of a {@link Table}. It holds nothing; it is what aspects name. */
public abstract class Packed extends PooledComponent {
    @Override
    protected final void reset() {}
}
