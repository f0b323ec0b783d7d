package quiver.world;

import com.artemis.PooledComponent;

/** The marker component of a {@link Table}. It is what aspects name. It may have no fields, since all rows share one. */
public abstract class Packed extends PooledComponent {
    @Override
    protected final void reset() {}
}
