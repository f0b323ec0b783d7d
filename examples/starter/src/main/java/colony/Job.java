package colony;

import com.artemis.PooledComponent;
import quiver.world.Handle;

/** An ordinary Artemis component: what a hauler is up to. It is pooled, so that hiring one makes no garbage. */
public final class Job extends PooledComponent {
    /** A handle and not an id, because another hauler may get there first. */
    long ore = Handle.NONE;

    boolean laden;

    @Override
    protected void reset() {
        ore = Handle.NONE;
        laden = false;
    }
}
