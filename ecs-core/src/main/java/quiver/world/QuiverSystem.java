package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.annotations.SkipWire;

/**
 * An Artemis system whose {@code world} is a {@link QuiverWorld}. Its fields that are mappers, systems, tables, event
 * channels or services are filled before {@code initialize()}.
 */
public abstract class QuiverSystem extends BaseSystem {
    /** The same object as Artemis' field of this name, which it hides so that no call needs a cast. */
    @SkipWire
    @SuppressWarnings({"HidingField", "NullAway.Init"})
    protected QuiverWorld world;

    @Override
    protected void setWorld(World world) {
        if (!(world instanceof QuiverWorld quiver)) {
            throw new IllegalArgumentException(
                    getClass().getSimpleName() + " needs a QuiverWorld. Build one with QuiverWorld.builder().");
        }
        super.setWorld(quiver);
        this.world = quiver;
    }

    @Override
    protected final QuiverWorld getWorld() {
        return world;
    }

    /** Runs once a step. A system that only handles actions and events need not override it. */
    @Override
    protected void processSystem() {}
}
