package quiver.worldgen;

import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** What all the generators share: a plan to draw on, finding the start and the stairs, and handing the plan over. */
abstract class PlannedLevel implements LevelGenerator {
    private static final int STAIRS_UP_DISTANCE = 3;

    /** On a large map, stairs at the far end would never be found. */
    private static final int FURTHEST_STAIRS_DOWN = 64;

    /** How much further than the nearest walkable tile it is worth looking for one in the open. */
    private static final int DETOUR = 24;

    final Plan plan;
    final Draws draws = new Draws();

    private final boolean startsByABridge;
    private final TileFilter bridge;
    private final TileFilter walkable;
    private final TileFilter inTheOpen;
    private int start = Tile.NONE;
    private int stairsUp = Tile.NONE;
    private int stairsDown = Tile.NONE;

    PlannedLevel(int width, int height, boolean startsByABridge) {
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > Tile.MAX_SIDE) {
            throw new IllegalArgumentException("A generated level must be from " + MIN_SIDE + "x" + MIN_SIDE + " to "
                    + Tile.MAX_SIDE + "x" + Tile.MAX_SIDE + " tiles, not " + width + "x" + height + ".");
        }
        plan = new Plan(width, height);
        this.startsByABridge = startsByABridge;
        bridge = (x, y) -> plan.get(x, y) == Ground.BRIDGE;
        walkable = plan::isWalkable;
        inTheOpen = walkable::allowsAround;
    }

    /** Draws every tile of the plan, leaving at least three walkable and all of those connected. */
    abstract void draw();

    @Override
    public void generate(long seed, Terrain terrain) {
        if (terrain.width() != width() || terrain.height() != height()) {
            throw new IllegalArgumentException("This generator makes " + width() + "x" + height()
                    + " levels, but the terrain is " + terrain.width() + "x" + terrain.height()
                    + ". Make a generator of that size.");
        }
        draws.restart(seed);
        draw();
        choosePlaces();
        plan.copyTo(terrain);
    }

    @Override
    public int width() {
        return plan.width;
    }

    @Override
    public int height() {
        return plan.height;
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public int stairsUp() {
        return stairsUp;
    }

    @Override
    public int stairsDown() {
        return stairsDown;
    }

    /** An array for one row of the map, which any of these noises can fill without allocating. */
    final float[] rowFor(Noise... noises) {
        for (Noise noise : noises) {
            noise.reserve(plan.width);
        }
        return new float[plan.width];
    }

    private void choosePlaces() {
        start = Tile.NONE;
        stairsUp = Tile.NONE;
        int centre = Tile.of(width() / 2, height() / 2);
        int landmark = startsByABridge
                ? search(Tile.x(centre), Tile.y(centre), Math.min(width(), height()) / 3, bridge)
                : Tile.NONE;
        int goal = landmark == Tile.NONE ? centre : landmark;
        start = placeNear(Tile.x(goal), Tile.y(goal));
        stairsUp = placeAround(STAIRS_UP_DISTANCE, STAIRS_UP_DISTANCE);
        stairsDown = placeAround(
                Math.min(width() * 2 / 5, FURTHEST_STAIRS_DOWN), Math.min(height() * 2 / 5, FURTHEST_STAIRS_DOWN));
    }

    /** A place near one corner of a box about the start. */
    private int placeAround(int dx, int dy) {
        int x = Tile.x(start) + (draws.chance(0.5f) ? dx : -dx);
        int y = Tile.y(start) + (draws.chance(0.5f) ? dy : -dy);
        return placeNear(
                plan.contains(x, 0) ? x : Math.max(0, Math.min(2 * Tile.x(start) - x, width() - 1)),
                plan.contains(0, y) ? y : Math.max(0, Math.min(2 * Tile.y(start) - y, height() - 1)));
    }

    private int placeNear(int x, int y) {
        int any = search(x, y, Math.max(width(), height()), walkable);
        int distance = Math.max(Math.abs(Tile.x(any) - x), Math.abs(Tile.y(any) - y));
        int open = search(x, y, distance + DETOUR, inTheOpen);
        return open == Tile.NONE ? any : open;
    }

    /** Looks in growing squares for a tile that is not taken yet. */
    private int search(int centreX, int centreY, int furthest, TileFilter wanted) {
        for (int ring = 0; ring <= furthest; ring++) {
            for (int y = Math.max(centreY - ring, 0); y <= Math.min(centreY + ring, height() - 1); y++) {
                boolean wholeRow = Math.abs(y - centreY) == ring;
                int step = wholeRow ? 1 : 2 * ring;
                int left = wholeRow ? Math.max(centreX - ring, 0) : centreX - ring;
                for (int x = left; x <= Math.min(centreX + ring, width() - 1); x += step) {
                    if (wanted.allows(x, y) && Tile.of(x, y) != start && Tile.of(x, y) != stairsUp) {
                        return Tile.of(x, y);
                    }
                }
            }
        }
        return Tile.NONE;
    }
}
