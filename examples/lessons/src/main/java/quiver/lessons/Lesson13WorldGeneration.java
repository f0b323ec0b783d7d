package quiver.lessons;

import java.util.List;
import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.LevelGenerator;
import quiver.worldgen.LevelKind;
import quiver.worldgen.Noise;
import quiver.worldgen.PoissonDisk;
import quiver.worldgen.Scatter;
import quiver.worldgen.TileFilter;
import quiver.worldgen.Voronoi;

/** A whole level from a seed, and the parts with which to furnish it. A seed gives the same level on every JDK. */
public final class Lesson13WorldGeneration {
    private Lesson13WorldGeneration() {}

    public static void main(String[] args) {
        int width = 64;
        int height = 20;
        long seed = 7;

        // @start region=level
        LevelGenerator generator = LevelKind.OVERWORLD.generator(width, height);
        Terrain terrain = generator.generate(1);
        generator.generate(seed, terrain); // another level, in place, with no allocation
        int start = generator.start(); // a Tile; nextPlace(dx, dy) picks others
        // @end
        Sketch sketch = new Sketch(terrain);

        // Scattering comes in patches, as plants do.
        ShapeTemplate stump = ShapeTemplate.of(Shape.circle(0, 0, 0.4f));
        Colliders colliders = new Colliders();
        // @start region=scatter
        Scatter scenery = new Scatter(width, height, 0.03, 16); // density, patch size
        scenery.place(seed, TileFilter.inTheOpen(terrain), colliders, List.of(stump));
        scenery.place(seed + 1, terrain::isWalkable, (x, y) -> sketch.mark(x, y, '"'));
        // @end

        // Poisson-disk points are random but never close, which suits camps and treasure.
        // @start region=poisson
        PoissonDisk camps = new PoissonDisk(width, height);
        camps.setMask(terrain::isWalkable); // optional; it is read now
        camps.sample(16, seed); // or camps.spread(count, 16, seed)
        for (int i = 0; i < camps.size(); i++) sketch.mark(camps.x(i), camps.y(i), (char) ('A' + i));
        // @end
        sketch.mark(start, '@');
        sketch.print();

        // @start region=voronoi
        Voronoi regions = new Voronoi(width, height);
        regions.build(camps); // or build(Tile.of(3, 4), Tile.of(40, 9))
        int home = regions.regionAt(Tile.x(start), Tile.y(start));
        for (int i = 0; i < regions.neighbourCount(home); i++) trade(home, regions.neighbour(home, i));
        // @end

        float[] heights = new float[width * height];
        // @start region=noise
        Noise hills = new Noise(64, 4, seed); // wavelength in tiles, octaves
        float one = hills.at(10, 3); // from -1 to 1
        hills.fill(heights, 0, 0, width, height); // a rectangle of tiles; fillRow does one row
        // @end
        System.out.println("Noise at 10,3 is " + one + " singly and " + heights[3 * width + 10] + " in bulk.");
        System.out.println(colliders.size() + " stumps stand in the open.");
    }

    private static void trade(int region, int neighbour) {
        System.out.println("Camp " + (char) ('A' + region) + " borders on camp " + (char) ('A' + neighbour) + ".");
    }
}

/* Prints:
..................G.....~~~~~~~~~~~~#."#"..#."........D.......##
B.#............~......~~~~~~~~~~~~~~~#F...##..###........".....#
..........#.".~~~....~~~~~~~~~~~~~~~~.......######..............
.......#.....~~~~...~~~~~~~~~~~~~~~~~....~~~#..##..........."..#
....#......~~~~~~...~~~~~~~~~~~~~~~~~~..~~~~~#.###............##
.......##.~~~~~~~...~~~~~~~~~~~...#.....~~~~~.....#...."......##
......#....~~~~~~~~~#~~~~~~~~~###.....".~~~~~...~.............##
......"...~~~~~~~~~~~.~~~~~~~~.##..#.#..~~~~~...~.#.#.........##
.....#.#.....~~~~~..~.~~~~~~~.....###....~~~.#.~~..##.........##
...".#........~~~~....~~~~~~~..##..###.......#"~~.............##
..............~~......".~~~~~....#........"....~..###..........#
...."......#...........#......#.#..@.......~~....###............
...................#.......#..#.##".......~~~~~..####...........
...............................###....#..~~~~~..###.............
........"..."...............#..##..##....~~~~~..................
###".............".........###.##........~~~~~.#.#...##.........
##..............C...........#..."#......."~~~..#"..........."...
##...."......"................####.......A......................
##...##....".....""..........######.......#."##."#..#...........
#.."####.......#####........#########"...####.....#..........E..
Camp A borders on camp C.
Camp A borders on camp D.
Camp A borders on camp E.
Camp A borders on camp F.
Noise at 10,3 is 0.01844548 singly and 0.01844548 in bulk.
8 stumps stand in the open.
*/
