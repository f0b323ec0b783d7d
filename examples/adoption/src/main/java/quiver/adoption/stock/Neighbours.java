package quiver.adoption.stock;

import com.artemis.BaseSystem;
import java.util.function.IntConsumer;

/** Answers who is near a tile. */
public abstract class Neighbours extends BaseSystem {
    /** Visits each entity within a radius, in no promised order. */
    public abstract void within(int x, int y, int radius, IntConsumer visitor);

    @Override
    protected final void processSystem() {}
}
