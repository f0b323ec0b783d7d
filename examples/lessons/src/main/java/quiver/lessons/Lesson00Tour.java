package quiver.lessons;

import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** The parts of Quiver at work together. Later lessons take them one at a time. */
public final class Lesson00Tour {
    private Lesson00Tour() {}

    public static void main(String[] args) {
        Terrain terrain = MapFiles.parse("""
                .........
                ..#......
                .........
                .........
                """).terrain();
        // @start region=tour
        var tiles = new TileIndex(terrain);
        var actions = new ActionQueue();
        var sight = new SightSystem();
        var world = QuiverWorld.builder()
                .service(terrain, tiles)
                .with(actions, sight)
                .build();
        ActionType slay = actions.define("slay", (target, payload) -> world.delete(target));

        int archer = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 1);
        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 3, 1); // behind a wall
        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 4, 3);
        sight.add(archer, 8);

        int prey = sight.nearestVisible(archer, Kinds.CREATURE);
        actions.schedule(slay, 200, prey); // in 200 ms, unless it dies first
        // @end
        System.out.println("The archer picks the creature at " + tiles.x(prey) + "," + tiles.y(prey) + ".");
        // @start region=tour
        while (world.isAlive(prey)) world.process();
        // @end
        System.out.println("It falls in frame " + world.clock().frames() + ".");
    }
}

/* Prints:
The archer picks the creature at 4,3.
It falls in frame 12.
*/
