package quiver.lessons;

import java.util.Locale;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.Legend;
import quiver.maps.MapFiles;
import quiver.paths.DistanceField;
import quiver.paths.ExtraCosts;
import quiver.paths.Goal;
import quiver.paths.MoveRule;
import quiver.paths.Outcome;
import quiver.paths.Pathfinder;
import quiver.paths.Portals;
import quiver.paths.Regions;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.sight.Explored;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Five sorts of creature share one terrain, each with a rule of its own. Then a hero explores it. */
public final class Lesson27Movement {
    // @start region=tags
    static final TerrainType FORD = new TerrainType("ford", true, true, true, 2).withTags(TerrainType.WATER_TAG);
    // @end

    private static final Legend LEGEND = Legend.ASCII.with('=', FORD);

    private final Terrain terrain = MapFiles.parse("""
            ###########################
            #.....#....~~~.....#......#
            #.....+....===.....#......#
            #.....#....===.....#..##..#
            #.....#....~~~.....#...#..#
            #..........~~~.....#...#..#
            #.....#....~~~.....#####..#
            #..........~~~.....#......#
            #..........~~~.....#......#
            ###########################
            """, LEGEND).terrain();
    private final TileIndex tiles = new TileIndex(terrain);
    private final Portals stairs = new Portals(terrain);
    private final ExtraCosts danger = new ExtraCosts(terrain);
    private final FogOfWar fog = new FogOfWar(terrain);
    private final QuiverWorld world = QuiverWorld.builder()
            .service(terrain, tiles, stairs, danger, fog)
            .with(new SightSystem())
            .build();

    private Lesson27Movement() {}

    public static void main(String[] args) {
        Lesson27Movement lesson = new Lesson27Movement();
        lesson.crossTheRiver();
        lesson.avoidDanger();
        lesson.takeTheStairs();
        lesson.explore();
    }

    private void crossTheRiver() {
        // @start region=rules
        WalkMap walkers = new WalkMap(terrain, MoveRule.WALKING);
        WalkMap doorOpeners = new WalkMap(terrain, MoveRule.OPENING_DOORS);
        WalkMap fliers = new WalkMap(terrain, MoveRule.FLYING);
        WalkMap swimmers = new WalkMap(terrain, MoveRule.SWIMMING);
        WalkMap ogres = new WalkMap(terrain, MoveRule.WALKING.withSize(2));
        // @end
        travel("A walker", walkers, spawn(1, 2), 17, 7);
        travel("A door-opener", doorOpeners, spawn(1, 2), 17, 7);
        travel("A flier", fliers, spawn(1, 2), 17, 7);
        travel("A swimmer", swimmers, spawn(12, 8), 12, 1);

        int ogre = spawn(1, 2);
        tiles.setSize(ogre, 2);
        travel("An ogre", ogres, ogre, 17, 7).print();
    }

    private void avoidDanger() {
        // @start region=danger
        WalkMap cowards = new WalkMap(terrain, MoveRule.WALKING.withExtraCosts(danger));
        danger.set(6, 5, 20); // a trap in the narrow gap
        // @end
        travel("A coward", cowards, spawn(1, 2), 17, 7);
    }

    private void takeTheStairs() {
        // @start region=portals
        stairs.addTwoWay(18, 8, 20, 8, 1); // between the river bank and the cellar, at a cost of 1
        WalkMap climbers = new WalkMap(terrain, MoveRule.WALKING.withPortals(stairs));
        // @end
        DistanceField toCellar = new DistanceField(climbers);
        toCellar.setGoal(20, 5);
        int next = toCellar.stepToward(18, 8);
        System.out.println("From 18,8, the way to the cellar leads to " + Tile.x(next) + "," + Tile.y(next) + ".");

        Regions regions = climbers.regions();
        int cellar = regions.idAt(20, 5);
        TileSet mainland = regions.tiles(regions.largest(), new TileSet());
        System.out.println("There are " + regions.count() + " regions. The largest has " + mainland.size()
                + " tiles, and the cellar " + regions.size(cellar) + ".");
    }

    private void explore() {
        int hero = spawn(1, 2);
        fog.addViewer(hero, 4);
        world.process();
        int steps = 0;
        // @start region=explore
        Explored known = fog.explored();
        MoveRule rule = MoveRule.OPENING_DOORS.withPortals(stairs).withKnownTilesOnly(known);
        Pathfinder finder = new Pathfinder(new WalkMap(terrain, rule));
        Goal unknown = new Goal().anyTile(known::bordersUnknown);
        Route route = new Route();

        while (finder.find(tiles.x(hero), tiles.y(hero), unknown, route) == Outcome.FOUND && route.steps() > 0) {
            tiles.move(hero, route.firstStep());
            world.process(); // the hero looks around
            steps++;
        }
        // @end
        System.out.println("The hero knows " + known.count() + " tiles after " + steps + " steps.");
    }

    private int spawn(int x, int y) {
        return tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, x, y);
    }

    /** Walks a creature to a tile, and returns a sketch of its way. */
    private Sketch travel(String who, WalkMap map, int creature, int toX, int toY) {
        Sketch sketch = new Sketch(terrain, LEGEND);
        Route route = new Route();
        Outcome outcome = new Pathfinder(map).find(tiles.x(creature), tiles.y(creature), toX, toY, route);
        for (int step = 0; step < route.steps(); step++) {
            tiles.move(creature, route.x(step), route.y(step));
            sketch.mark(route.tile(step), 'o');
        }
        System.out.printf(
                Locale.ROOT, "%s: %s, %d steps at a cost of %.1f%n", who, outcome, route.steps(), route.cost());
        world.delete(creature);
        return sketch;
    }
}

/* Prints:
A walker: FOUND, 17 steps at a cost of 23.3
A door-opener: FOUND, 17 steps at a cost of 22.7
A flier: FOUND, 16 steps at a cost of 18.1
A swimmer: FOUND, 7 steps at a cost of 9.0
An ogre: FOUND, 23 steps at a cost of 30.3
###########################
#.....#....~~~.....#......#
#.....+..oooooo....#......#
#.o...#..o.===.o...#..##..#
#..o..#..o.~~~..o..#...#..#
#...o....o.~~~...o.#...#..#
#...o.#.o..~~~...o.#####..#
#...oooo...~~~...o.#......#
#..........~~~.....#......#
###########################
A coward: FOUND, 19 steps at a cost of 26.1
From 18,8, the way to the cellar leads to 20,8.
There are 2 regions. The largest has 121 tiles, and the cellar 40.
The hero knows 199 tiles after 28 steps.
*/
