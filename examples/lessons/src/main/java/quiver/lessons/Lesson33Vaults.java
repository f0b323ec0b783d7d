package quiver.lessons;

import java.io.IOException;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.Legend;
import quiver.prefabs.Prefabs;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;
import quiver.worldgen.LevelGenerator;
import quiver.worldgen.LevelKind;
import quiver.worldgen.Orientation;
import quiver.worldgen.Placer;
import quiver.worldgen.Room;
import quiver.worldgen.Stamp;
import quiver.worldgen.TileFilter;
import quiver.worldgen.Vault;

/** A generated level gets two shrines that were drawn by hand, stairs that are far apart, and a coin in each room. */
public final class Lesson33Vaults {
    private static final String THINGS = """
            [guard]
            kind = "creature"

            [coin]
            kind = "object"
            """;

    private Lesson33Vaults() {}

    public static void main(String[] args) throws IOException {
        long seed = 2;
        LevelGenerator generator = LevelKind.ROOMS.generator(64, 23);
        Terrain terrain = generator.generate(seed);
        Prefabs prefabs = Prefabs.builder().text("things.toml", THINGS).read();
        TileIndex tiles = new TileIndex(terrain);
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain)
                .service(tiles)
                .with(prefabs)
                .build();

        // @start region=draw
        Legend legend = Vault.LEGEND.withSpawn('g', "guard", TerrainType.FLOOR);
        Vault shrine = Vault.parse("""
                 #####
                ##~.~##
                #..g..+
                ##~.~##
                 #####
                """, legend); // or Vault.read(file, legend)
        // @end

        // @start region=stamp
        Placer placer = new Placer(terrain, seed);
        placer.reserve(generator.start());
        Stamp stamp = placer.stamp(shrine);
        if (stamp.isPlaced()) prefabs.spawn(world, stamp.spawnPoints());
        // @end
        System.out.println(stamp);

        // A vault can be kept from turning. One that is refused says why, and has no spawn points.
        Stamp upright = placer.stamp(shrine.only(Orientation.AS_DRAWN, Orientation.MIRRORED));
        prefabs.spawn(world, upright.spawnPoints());
        System.out.println(upright);
        System.out.println(placer.stampAt(shrine, 60, 0, Orientation.AS_DRAWN));

        // @start region=pick
        int[] stairs = placer.farApart(2, TileFilter.inTheOpen(terrain));
        for (Room room : generator.rooms()) {
            int tile = placer.freeTile(room);
            if (tile != Tile.NONE) prefabs.spawn(world, "coin", Tile.x(tile), Tile.y(tile));
        }
        // @end

        Sketch sketch = new Sketch(terrain);
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                if (tiles.isOccupied(x, y, Kinds.OBJECT)) sketch.mark(x, y, '$');
                if (tiles.isOccupied(x, y, Kinds.CREATURE)) sketch.mark(x, y, 'g');
            }
        }
        sketch.mark(generator.start(), '@');
        sketch.mark(stairs[0], '<');
        sketch.mark(stairs[1], '>');
        sketch.print();
        Room first = generator.rooms().get(0);
        System.out.println("The first room is " + first.width() + "x" + first.height() + ". Doors: "
                + first.doors().size());
    }
}

/* Prints:
PLACED: the vault was placed at 20,6, MIRRORED_TURNED_LEFT.
PLACED: the vault was placed at 56,11, MIRRORED.
NO_ROOM: the vault does not fit on the tiles that it may cover.
################################################################
###########################.........#####...#######.........####
###########################.........#####..$#######.........####
###################..........~~~~~..#####...#######..~~~~~..####
###################.#######..~~~~~..#####.#+#######..~~~~~..####
###.......#########.......#..~~~~~..#####.#.#######$.~~~~~..####
###.#.#.#.#########.#####.#..~~~~~..#####.#.#######..~~~~~..####
###.......#########.##.##.#..~~~~~..+.......#######..~~~~~..####
###.<.....#########.#~.~#.#..~~~~~..#####.#########.........####
###.......+.........#.g.#.#..~~~~~..#####.###.....+.........####
###.......###########~.~#.#..~~~~~..#####.###.#########+########
###.....$.############.##.#..~~~~~..#####.###.#########.########
###.......############+##.#..~~~~~..#####.###+#########.##~.~###
###.......+.....######.##.#..~~~~~..#####.#...#########.+..g..##
###.......#.....######.##+#.......$.#####.#...#########.##~.~###
###.......#.....#####.....+.........#####.#...#.......+.########
###.#.#.#.#.....#####...@.###+###########.#...#.>.....##########
###.......#$............$.###.###########.#...#......$##########
###########.....#####.....###.###########.#...#.......##########
###########.....#####.....###.###########.#...#.......##########
#############################.###########.#...#######.##########
#############################.............+..$+.......##########
################################################################
The first room is 7x13. Doors: 2
*/
