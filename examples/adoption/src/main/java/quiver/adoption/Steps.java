package quiver.adoption;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import quiver.actions.ActionQueue;
import quiver.adoption.stock.Arena;
import quiver.adoption.stock.Blasting;
import quiver.adoption.stock.Burning;
import quiver.adoption.stock.Dying;
import quiver.adoption.stock.ScannedNeighbours;
import quiver.adoption.stock.Spawning;
import quiver.adoption.stock.Wandering;
import quiver.index.TileIndex;
import quiver.world.QuiverWorld;

/** One game, set up four ways. They play alike, frame for frame. */
final class Steps {
    private Steps() {}

    // @start region=world
    /** The game as it was. */
    static World onArtemis() {
        return new World(stockSystems().build().register(new Arena()));
    }

    /** Step 1: the same systems in a Quiver world, which brings handles, statistics and budgets. */
    static QuiverWorld onQuiver() {
        return QuiverWorld.builder(stockSystems()).service(new Arena()).build();
    }
    // @end

    /** Step 2: a bridge follows the last system that moves things, and the index answers the searches. */
    static QuiverWorld withTileIndex() {
        // @start region=index
        return QuiverWorld.builder()
                .service(new Arena(), new TileIndex(Arena.SIDE, Arena.SIDE))
                .with(new Spawning(), new Wandering(), new Placing())
                .with(new Burning())
                .with(new IndexedNeighbours(), new Blasting(), new Dying())
                .build();
        // @end
    }

    /** Step 3: the queue takes the place of the countdown. */
    static QuiverWorld withActionQueue() {
        return QuiverWorld.builder()
                .service(new Arena(), new TileIndex(Arena.SIDE, Arena.SIDE))
                .with(new Spawning(), new Wandering(), new Placing())
                .with(new TimedFuses(), new ActionQueue())
                .with(new IndexedNeighbours(), new Blasting(), new Dying())
                .build();
    }

    private static WorldConfigurationBuilder stockSystems() {
        return new WorldConfigurationBuilder()
                .with(new Spawning(), new Wandering())
                .with(new Burning())
                .with(new ScannedNeighbours(), new Blasting(), new Dying());
    }
}
