package quiver.ambience;

import java.util.Arrays;
import java.util.Objects;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/**
 * What one listener hears of a map. Sound takes the shortest way round walls, fades with the length of that way, and
 * arrives from the direction of its last stretch. A closed door muffles it.
 *
 * <pre>{@code
 * hearing.moveTo(x, y);
 * hearing.hear(TerrainType.WATER, arrival);   // all the water in earshot
 * hearing.hear(12, 7, arrival);               // something that happens on one tile
 * }</pre>
 *
 * <p>Answers are always up to date. The first after the listener has moved, or after a tile that it hears has changed,
 * costs the square of the earshot, whatever the map's size and contents. The others take constant time. Nothing
 * allocates, and anything may be changed between calls.
 *
 * <p>The way is the shortest eight-way path over tiles that carry sound, and does not squeeze between two solid
 * corners. Walls and doors can be heard themselves. A tile's energy halves at 3 tiles along that way, then follows the
 * inverse square, and fades to nothing at the earshot. Tiles add up, each from its own direction and near ones partly
 * from all round.
 *
 * <p>A closed door passes an eighth of the energy (-9 dB) and little treble, and any open way round is heard as well.
 * Closed doors that are short cuts add at most two passes over the tiles behind them.
 */
public final class Hearing implements AutoCloseable {
    public static final int DEFAULT_EARSHOT = 24;
    public static final int MAX_EARSHOT = 64;

    private final Terrain terrain;
    private final int earshot;
    private final Window window;
    private final Routes routes;
    private final Flood flood;
    private final Arrival[] arrivalOfType = new Arrival[Window.NO_TYPE + 1];
    private final TerrainListener watcher = new Watcher();
    private int listener = Tile.NONE;
    private boolean stale;
    private long updates;
    private int typesHeard;

    private final class Watcher implements TerrainListener {
        @Override
        public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
            stale = stale || (window.contains(x, y) && routes.reach(window.cell(x, y)));
        }

        @Override
        public void terrainReplaced() {
            stale = true;
        }
    }

    public Hearing(Terrain terrain) {
        this(terrain, DEFAULT_EARSHOT);
    }

    /** A listener that is not yet on the map, for which sound fades to nothing over {@code earshot} tiles. */
    public Hearing(Terrain terrain, int earshot) {
        if (earshot < 1 || earshot > MAX_EARSHOT) {
            throw new IllegalArgumentException(
                    "The earshot must be from 1 to " + MAX_EARSHOT + " tiles, not " + earshot + ".");
        }
        this.terrain = terrain;
        this.earshot = earshot;
        window = new Window(terrain, earshot);
        routes = new Routes(window.passages.length, earshot);
        flood = new Flood(window, routes, earshot);
        Arrays.setAll(arrivalOfType, index -> new Arrival());
        terrain.addWeakListener(watcher);
    }

    /** Makes a type muffle sound, as {@link TerrainType#CLOSED_DOOR} does. */
    public void muffleBehind(TerrainType type) {
        window.addDoor(Objects.requireNonNull(type, "type"));
        stale = true;
    }

    /** Moves the listener. Off the map it hears nothing. */
    public void moveTo(int x, int y) {
        int tile = terrain.contains(x, y) ? Tile.of(x, y) : Tile.NONE;
        stale |= tile != listener;
        listener = tile;
    }

    /** Whether a tile is near enough to be heard if nothing is in the way. It never causes an update. */
    public boolean isInEarshot(int x, int y) {
        if (listener == Tile.NONE || !terrain.contains(x, y)) {
            return false;
        }
        int dx = x - Tile.x(listener);
        int dy = y - Tile.y(listener);
        // Diagonal steps are a little short, hence the extra tile.
        return dx * dx + dy * dy < (earshot + 1) * (earshot + 1);
    }

    /** Replaces the arrival with the sound of all the tiles of a type, and returns it. */
    public Arrival hear(TerrainType type, Arrival into) {
        update();
        into.clear();
        for (int index = 0; index < typesHeard; index++) {
            if (terrain.palette().get(index).equals(type)) {
                into.add(arrivalOfType[index], 1);
            }
        }
        return into;
    }

    /** Replaces the arrival with the sound of one tile, which may be a wall or a door, and returns it. */
    public Arrival hear(int x, int y, Arrival into) {
        into.clear();
        if (isInEarshot(x, y)) {
            update();
            routes.mixCell(window.cell(x, y), into);
        }
        return into;
    }

    /** Brings the answers up to date, and returns how many times they have been computed. */
    public long update() {
        if (stale) {
            stale = false;
            updates++;
            listen();
        }
        return updates;
    }

    /** Stops following the terrain. */
    @Override
    public void close() {
        terrain.removeListener(watcher);
    }

    private void listen() {
        typesHeard = terrain.palette().size();
        for (int index = 0; index < typesHeard; index++) {
            arrivalOfType[index].clear();
        }
        if (listener == Tile.NONE) {
            routes.clear();
            return;
        }
        window.centreOn(Tile.x(listener), Tile.y(listener));
        flood.run();
        for (int route = 0; route < routes.count; route++) {
            routes.mixRoute(route, arrivalOfType[window.types[routes.cells[route]]]);
        }
    }
}
