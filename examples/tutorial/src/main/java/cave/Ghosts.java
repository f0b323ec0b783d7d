package cave;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import quiver.index.TileIndex;
import quiver.sight.SightSystem;
import quiver.walkers.*;
import quiver.world.QuiverWorld;

@All(Walker.class)
final class Ghosts extends IteratingSystem {
    private ComponentMapper<Explorer.Lives> lives;
    private SightSystem sight;
    private TileIndex tiles;
    private WalkerSystem walkers;

    @Override
    protected void process(int ghost) {
        int prey = sight.nearestVisible(ghost, Explorer.HERO);
        if (prey == QuiverWorld.NO_ENTITY) return;
        walkers.walkWithin(ghost, prey, 1);
        if (tiles.nearestTo(ghost, 1, Explorer.HERO) == prey) {
            lives.get(prey).left--;
            world.delete(ghost);
        }
    }
}
