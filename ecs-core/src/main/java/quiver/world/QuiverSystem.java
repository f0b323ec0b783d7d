package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.World;

/** An Artemis system that knows its world is a {@link QuiverWorld}. */
public abstract class QuiverSystem extends BaseSystem {
    @Override
    protected void setWorld(World world) {
        if (!(world instanceof QuiverWorld)) {
            throw new IllegalArgumentException(
                    getClass().getSimpleName() + " needs a QuiverWorld. Build one with QuiverWorld.builder().");
        }
        super.setWorld(world);
    }

    @Override
    protected final QuiverWorld getWorld() {
        return (QuiverWorld) world;
    }
}
