package quiver.cli;

import java.util.stream.IntStream;
import quiver.render.atlas.Image;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** Counts, step by step, how long walkers stand still and where. */
final class CrowdJams {
    private static final int WALL = 0xFF23202B;
    private static final int FLOOR = 0xFFEDEAE3;
    private static final int MUD = 0xFFD2C3A2;
    private static final int TRAFFIC = 0xFF4F8FD0;
    private static final int JAM = 0xFFE01818;

    // The shares of the time at which a tile takes on the whole colour.
    private static final double HEAVY_TRAFFIC = 0.6;
    private static final double HEAVY_JAM = 0.25;

    private final Terrain terrain;
    private final RandomErrands errands;
    private final int[] tiles;
    private final int[] waits;

    // By tile, or empty if no picture is wanted.
    private final int[] passes;
    private final int[] stops;

    private int steps;
    private int longestWait;

    CrowdJams(Terrain terrain, RandomErrands errands, boolean forPicture) {
        this.terrain = terrain;
        this.errands = errands;
        tiles = IntStream.range(0, errands.count()).map(errands::tile).toArray();
        waits = new int[tiles.length];
        passes = new int[forPicture ? terrain.width() * terrain.height() : 0];
        stops = new int[passes.length];
    }

    void noteStep() {
        steps++;
        for (int walker = 0; walker < tiles.length; walker++) {
            int tile = errands.tile(walker);
            boolean stood = tile == tiles[walker];
            tiles[walker] = tile;
            waits[walker] = stood ? waits[walker] + 1 : 0;
            longestWait = Math.max(longestWait, waits[walker]);
            if (passes.length > 0) {
                (stood ? stops : passes)[Tile.y(tile) * terrain.width() + Tile.x(tile)]++;
            }
        }
    }

    int longestWait() {
        return longestWait;
    }

    Image picture() {
        return LevelDrawing.picture(terrain, this::colourAt);
    }

    private int colourAt(int x, int y) {
        if (!terrain.isWalkable(x, y)) {
            return WALL;
        }
        int cell = y * terrain.width() + x;
        int ground = terrain.get(x, y).cost() > 1 ? MUD : FLOOR;
        int walked = blend(ground, TRAFFIC, passes[cell] / HEAVY_TRAFFIC / Math.max(steps, 1));
        return blend(walked, JAM, stops[cell] / HEAVY_JAM / Math.max(steps, 1));
    }

    private static int blend(int from, int to, double share) {
        int colour = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int channel = from >>> shift & 0xFF;
            colour |= (int) Math.round(channel + ((to >>> shift & 0xFF) - channel) * Math.min(share, 1)) << shift;
        }
        return colour;
    }
}
