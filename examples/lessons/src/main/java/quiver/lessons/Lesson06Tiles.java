package quiver.lessons;

import com.artemis.Aspect;
import com.artemis.Component;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.Large;
import quiver.index.TileIndex;
import quiver.index.TileQueries;
import quiver.maps.MapFiles;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Terrain says what each tile is made of. The tile index says who stands there, and answers "who is near". */
public final class Lesson06Tiles {
    private Lesson06Tiles() {}

    public static final class Hostile extends Component {}

    static final Prefab GOBLIN = Prefab.EMPTY.with(Hostile.class);

    public static void main(String[] args) {
        // @start region=terrain
        Terrain terrain = MapFiles.parse("""
                ##########
                #....#...#
                #....+.~~#
                #....#.~~#
                ##########
                """).terrain();
        TerrainType mud = new TerrainType("mud", true, true, true, 3); // costs 3 to walk onto
        terrain.set(6, 3, mud);
        terrain.set(5, 2, TerrainType.OPEN_DOOR); // views, regions and fields follow by themselves
        // @end

        // @start region=index
        TileIndex tiles = new TileIndex(terrain);
        QuiverWorld world = QuiverWorld.builder().service(terrain, tiles).build();
        long trap = Kinds.custom(0); // one of 62 kinds beside CREATURE and OBJECT

        int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 1); // or place() an existing entity
        int key = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 2, 1);
        tiles.spawn(Prefab.EMPTY, trap, 3, 3);
        if (terrain.isWalkable(2, 1)) tiles.move(hero, 2, 1);
        tiles.lift(key); // carried: off the map until its next move()
        // @end
        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 2); // the hero's dog
        tiles.spawn(GOBLIN, Kinds.CREATURE, 4, 3);
        tiles.spawn(GOBLIN, Kinds.CREATURE, 8, 1);
        print(terrain, tiles);

        // A narrowed view of the index has the same queries. Make it once and keep it.
        TileQueries hostiles = tiles.where(Aspect.all(Hostile.class));
        int foe = hostiles.nearestTo(hero, 10, Kinds.CREATURE);
        int x = tiles.x(foe);
        int y = tiles.y(foe);
        System.out.println("A fireball hits the nearest goblin, at " + x + "," + y + ".");

        // @start region=query
        try (Hits hits = tiles.inRadius(x, y, 1, Kinds.CREATURE | trap)) {
            while (hits.next()) world.delete(hits.entity()); // the answer is a copy, so change what you like
        }
        // @end
        print(terrain, tiles);

        // @start region=large
        Prefab ogres = Prefab.EMPTY.with(Large.withSize(2)); // or tiles.setSize(entity, 2)
        int ogre = tiles.spawn(ogres, Kinds.CREATURE, 3, 1); // it covers 3,1 to 4,2
        boolean blocked = tiles.isOccupied(4, 2, Kinds.CREATURE); // true
        boolean inReach = tiles.nearestTo(ogre, 1, Kinds.CREATURE) == hero; // true, from its nearest tile
        // @end
        System.out.println("An ogre blocks the door: " + blocked + ". It can reach the hero: " + inReach + ".");
        print(terrain, tiles);
    }

    private static void print(Terrain terrain, TileIndex tiles) {
        Sketch sketch = new Sketch(terrain);
        try (Hits hits = tiles.all(Kinds.ANY)) {
            while (hits.next()) {
                int entity = hits.entity();
                int size = tiles.size(entity);
                char symbol = size > 1 ? 'O' : tiles.kind(entity) == Kinds.CREATURE ? 'c' : '^';
                for (int i = 0; i < size * size; i++) {
                    sketch.mark(tiles.x(entity) + i % size, tiles.y(entity) + i / size, symbol);
                }
            }
        }
        sketch.print();
    }
}

/* Prints:
##########
#.c..#..c#
#c.....~~#
#..^c#.~~#
##########
A fireball hits the nearest goblin, at 4,3.
##########
#.c..#..c#
#c.....~~#
#....#.~~#
##########
An ogre blocks the door: true. It can reach the hero: true.
##########
#.cOO#..c#
#c.OO..~~#
#....#.~~#
##########
*/
