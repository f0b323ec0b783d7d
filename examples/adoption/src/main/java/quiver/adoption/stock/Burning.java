package quiver.adoption.stock;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;

/** Counts every fuse down, on every frame. */
@All(Fuse.class)
@SuppressWarnings("NullAway.Init")
public final class Burning extends IteratingSystem {
    private ComponentMapper<Fuse> fuses;

    @Override
    protected void process(int bomb) {
        Fuse fuse = fuses.get(bomb);
        fuse.millis -= Math.round(world.delta * 1000);
        if (fuse.millis <= 0) {
            world.edit(bomb).remove(Fuse.class).create(Exploding.class);
        }
    }
}
