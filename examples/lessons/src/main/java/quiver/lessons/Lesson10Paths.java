package quiver.lessons;

import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.paths.DistanceField;
import quiver.paths.EscapeField;
import quiver.paths.Goal;
import quiver.paths.Moves;
import quiver.paths.Occupancy;
import quiver.paths.Outcome;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** A route takes one walker to one goal. A distance field takes any number there for the price of one search. */
public final class Lesson10Paths {
    private Lesson10Paths() {}

    public static void main(String[] args) {
        Terrain terrain = MapFiles.parse("""
                ##################
                #.....#..........#
                #.....#...~~~....#
                #.....#...~~~....#
                #.........~~~....#
                ##################
                """).terrain();
        TileIndex tiles = new TileIndex(terrain);
        QuiverWorld.builder().service(tiles).build();
        Sketch sketch = new Sketch(terrain);

        // @start region=route
        Pathfinder finder = new Pathfinder(terrain, Moves.EIGHT_WAY);
        Route route = new Route(); // keep it, and reuse it
        if (finder.find(1, 1, 16, 4, route) == Outcome.FOUND) {
            for (int step = 0; step < route.steps(); step++) sketch.mark(route.x(step), route.y(step), 'o');
        }
        // @end
        sketch.print();

        // Regions follow the terrain, so a goal that is cut off takes no search.
        terrain.set(6, 4, TerrainType.CLOSED_DOOR);
        System.out.println("Behind a door: " + finder.find(1, 1, 16, 4, route) + ", for work of " + finder.work());
        terrain.set(6, 4, TerrainType.OPEN_DOOR);

        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 3, 4);
        // @start region=occupancy
        Occupancy crowd = (x, y) -> tiles.isOccupied(x, y, Kinds.CREATURE); // keep it in a field
        finder.limitWork(500);
        int next = finder.firstStep(2, 4, 8, 4, crowd); // a Tile, or Tile.NONE
        // @end
        System.out.println("From 2,4, round a creature at 3,4: " + text(next));

        int apple = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 15, 2);
        // @start region=goals
        Goal goal = new Goal(); // keep it too
        finder.find(1, 1, goal.at(tiles, apple).stopWithin(6), route); // to throw a stone at it
        finder.find(1, 1, goal.at(11, 3).orAsNearAsPossible(), route); // to the shore of the pond
        finder.find(1, 1, goal.anyOf(tiles, Kinds.OBJECT).stopNextTo(), route);
        int found = finder.matchedTile(); // where the object lies
        // @end
        System.out.println("To pick up what lies at " + text(found) + " takes " + route.steps() + " steps");

        // @start region=field
        WalkMap map = finder.map(); // or a new one; share one for each terrain and rule
        DistanceField toHero = new DistanceField(map);
        EscapeField fromHero = new EscapeField(toHero);
        toHero.limitRange(30);

        toHero.setGoal(1, 1); // on each frame; or clearGoals and addGoal
        int chase = toHero.stepToward(8, 4, crowd); // a Tile, or Tile.NONE
        int flee = fromHero.step(8, 4, crowd);
        // @end
        System.out.println("From 8,4, a wolf goes to " + text(chase) + " and a hare to " + text(flee));

        // @start region=weights
        DistanceField toFood = new DistanceField(map);
        toFood.addGoal(16, 1); // a feast
        toFood.addGoal(2, 2, 10); // scraps, which count as 10 tiles farther away
        int meal = toFood.nearestGoal(5, 4); // a Tile, or Tile.NONE
        // @end
        System.out.println("From 5,4, the best meal is at " + text(meal));
    }

    private static String text(int tile) {
        return Tile.x(tile) + "," + Tile.y(tile);
    }
}

/* Prints:
##################
#.....#..ooooo...#
#.o...#..o~~~.o..#
#..o..#.o.~~~..o.#
#...oooo..~~~...o#
##################
Behind a door: UNREACHABLE, for work of 0
From 2,4, round a creature at 3,4: 3,3
To pick up what lies at 15,2 takes 14 steps
From 8,4, a wolf goes to 7,4 and a hare to 8,3
From 5,4, the best meal is at 16,1
*/
