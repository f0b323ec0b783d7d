package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** What all the generators share: a plan to draw on, finding the start and other places, and handing the plan over. */
abstract class PlannedLevel implements LevelGenerator {
    private static final int EXPECTED_PLACES = 17;

    /** How much further than the nearest walkable tile it is worth looking for one in the open. */
    private static final int DETOUR = 24;

    final Plan plan;
    final LevelRandom random = new LevelRandom();

    private final boolean startsByABridge;
    private final TileFilter bridge;
    private final TileFilter walkable;
    private final TileFilter inTheOpen;
    private final List<TerrainType> palette = new ArrayList<>(Ground.TYPES);
    private final IntOpenHashSet taken = new IntOpenHashSet(EXPECTED_PLACES);
    private int start = Tile.NONE;
    private @Nullable List<Room> rooms = List.of();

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

    /** The rooms of the plan that was drawn last. */
    List<Room> findRooms() {
        return Clearings.of(plan);
    }

    @Override
    public void generate(long seed, Terrain terrain) {
        if (terrain.width() != width() || terrain.height() != height()) {
            throw new IllegalArgumentException("This generator makes " + width() + "x" + height()
                    + " levels, but the terrain is " + terrain.width() + "x" + terrain.height()
                    + ". Make a generator of that size.");
        }
        random.restart(seed);
        draw();
        rooms = null;
        chooseStart();
        terrain.replace(palette, plan.cells);
    }

    @Override
    public void use(Ground ground, TerrainType type) {
        if (!type.walkable() && ground.type().walkable()) {
            throw new IllegalArgumentException(ground
                    + " joins the parts of a level, so its type must be walkable, but " + type.name() + " is not.");
        }
        palette.set(Plan.code(ground), type);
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
    public int nextPlace(int dx, int dy) {
        if (Math.min(dx, dy) < 0 || Math.max(dx, dy) > Tile.MAX_SIDE) {
            throw new IllegalArgumentException("A place's distances from the start must be from 0 to " + Tile.MAX_SIDE
                    + ", not " + dx + " and " + dy + ".");
        }
        return start == Tile.NONE ? Tile.NONE : placeAround(dx, dy);
    }

    @Override
    public List<Room> rooms() {
        if (rooms == null) {
            rooms = findRooms();
        }
        return rooms;
    }

    /** An array for one row of the map, which any of these noises can fill without allocating. */
    final float[] rowFor(Noise... noises) {
        for (Noise noise : noises) {
            noise.reserve(plan.width);
        }
        return new float[plan.width];
    }

    private void chooseStart() {
        taken.clear();
        int centre = Tile.of(width() / 2, height() / 2);
        int landmark = startsByABridge
                ? search(Tile.x(centre), Tile.y(centre), Math.min(width(), height()) / 3, bridge)
                : Tile.NONE;
        int goal = landmark == Tile.NONE ? centre : landmark;
        start = placeNear(Tile.x(goal), Tile.y(goal));
    }

    /** A place near one corner of a box about the start. */
    private int placeAround(int dx, int dy) {
        int x = Tile.x(start) + (random.chance(0.5f) ? dx : -dx);
        int y = Tile.y(start) + (random.chance(0.5f) ? dy : -dy);
        return placeNear(
                plan.contains(x, 0) ? x : Math.max(0, Math.min(2 * Tile.x(start) - x, width() - 1)),
                plan.contains(0, y) ? y : Math.max(0, Math.min(2 * Tile.y(start) - y, height() - 1)));
    }

    private int placeNear(int x, int y) {
        int any = search(x, y, Math.max(width(), height()), walkable);
        if (any == Tile.NONE) {
            return Tile.NONE;
        }
        int distance = Math.max(Math.abs(Tile.x(any) - x), Math.abs(Tile.y(any) - y));
        int open = search(x, y, distance + DETOUR, inTheOpen);
        int place = open == Tile.NONE ? any : open;
        taken.add(place);
        return place;
    }

    /** Looks in growing squares for a tile that is not taken yet. */
    private int search(int centreX, int centreY, int furthest, TileFilter wanted) {
        for (int ring = 0; ring <= furthest; ring++) {
            for (int y = Math.max(centreY - ring, 0); y <= Math.min(centreY + ring, height() - 1); y++) {
                boolean wholeRow = Math.abs(y - centreY) == ring;
                int step = wholeRow ? 1 : 2 * ring;
                int left = wholeRow ? Math.max(centreX - ring, 0) : centreX - ring;
                for (int x = left; x <= Math.min(centreX + ring, width() - 1); x += step) {
                    if (wanted.allows(x, y) && !taken.contains(Tile.of(x, y))) {
                        return Tile.of(x, y);
                    }
                }
            }
        }
        return Tile.NONE;
    }
}
