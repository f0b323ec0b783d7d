package quiver.lessons;

import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.sight.Explored;
import quiver.sight.Line;
import quiver.sight.LineOfSight;
import quiver.sight.Opacity;
import quiver.sight.Party;
import quiver.sight.Range;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Who sees what. A view follows its entity and the terrain, so there is nothing to refresh. */
public final class Lesson09Sight {
    private Lesson09Sight() {}

    public static void main(String[] args) {
        Terrain terrain = MapFiles.parse("""
                ###################
                #......#..........#
                #..#...+..........#
                #......#..........#
                ###################
                """).terrain();
        TileIndex tiles = new TileIndex(terrain);
        // @start region=look
        SightSystem sight = new SightSystem();
        QuiverWorld world =
                QuiverWorld.builder().service(terrain, tiles).with(sight).build();
        int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 2);
        int goblin = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 12, 2);

        sight.add(hero, 8); // a radius
        boolean spotted = sight.nearestVisible(hero, Kinds.CREATURE) == goblin;
        // @end

        // @start region=party
        Party party = sight.party("heroes");
        party.add(hero);
        Explored explored = new Explored(terrain);
        explored.follow(party);
        // @end
        world.process();
        System.out.println("The hero sees the goblin: " + spotted);
        print(terrain, party, explored, tiles.tile(hero));

        // A delta holds only what changed, which is all that a picture needs to redraw.
        // @start region=deltas
        party.changes().subscribe(delta -> {
            System.out.println(
                    delta.entered().size() + " tiles enter, and " + delta.left().size() + " leave.");
        });
        // @end
        terrain.set(7, 2, TerrainType.OPEN_DOOR);
        tiles.move(hero, 6, 2);
        world.process();
        System.out.println("The hero sees the goblin: " + sight.sees(hero, goblin));
        print(terrain, party, explored, tiles.tile(hero));

        // Single lines need no viewer. They agree with views on every tile.
        // @start region=line
        if (LineOfSight.sees(sight.opacity(), 6, 2, 14, 3, 9)) {
            long line = LineOfSight.aim(sight.opacity(), 6, 2, 14, 3);
            for (int step = 1; step <= Line.length(line); step++) {
                System.out.print((6 + Line.dx(line, step)) + "," + (2 + Line.dy(line, step)) + " ");
            }
        }
        // @end
        System.out.println("is the line of fire.");

        // @start region=cone
        sight.add(goblin, 10);
        sight.setRange(goblin, Range.SQUARE);
        sight.setCone(goblin, 90); // degrees from edge to edge
        sight.face(goblin, 1, 0); // east
        // @end
        System.out.println("Facing east, the goblin sees the hero: " + sight.sees(goblin, hero));
        sight.face(goblin, -1, 0);
        System.out.println("Facing west: " + sight.sees(goblin, hero));

        // @start region=smoke
        sight.opacity().setSmoke(9, 2, 3); // sight through this tile is 3 shorter
        int boulder = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 10, 1);
        sight.setOpacity(boulder, Opacity.SOLID);
        // @end
        System.out.println("Through smoke, the hero sees the goblin: " + sight.sees(hero, goblin));
        System.out.println("The goblin, whose radius is greater, sees him: " + sight.sees(goblin, hero));
        tiles.move(boulder, 10, 2);
        System.out.println("With the boulder between them: " + sight.sees(goblin, hero));
    }

    /** Remembered tiles are dashes, and unknown ones are question marks. */
    private static void print(Terrain terrain, Party party, Explored explored, int hero) {
        Sketch sketch = new Sketch(terrain);
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                if (!party.view().contains(x, y)) sketch.mark(x, y, explored.contains(x, y) ? '-' : '?');
            }
        }
        sketch.mark(hero, '@');
        sketch.print();
    }
}

/* Prints:
The hero sees the goblin: false
########???????????
#.....?????????????
#@.#???????????????
#.....?????????????
########???????????
35 tiles enter, and 3 leave.
The hero sees the goblin: true
########??####?????
#......#......?????
---#..@........????
#......#......?????
########??####?????
7,2 8,2 9,2 10,3 11,3 12,3 13,3 14,3 is the line of fire.
Facing east, the goblin sees the hero: false
Facing west: true
0 tiles enter, and 11 leave.
Through smoke, the hero sees the goblin: false
The goblin, whose radius is greater, sees him: true
With the boulder between them: false
*/
