package quiver.paths;

import java.util.Arrays;
import java.util.stream.IntStream;
import quiver.internal.listeners.WeakListeners;
import quiver.internal.tiles.TerrainUsers;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/**
 * Steps between distant tiles of one terrain, such as stairs, teleporters and drops, for the rules that {@linkplain
 * MoveRule#withPortals take them}. A portal is one step of a route, and costs what is given here, whatever the tiles cost.
 * A creature that stands on one need not take it, and can take it only if it can stand at both ends.
 *
 * <p>Routes, regions and fields follow its changes. It is saved if it is a service of the world. A change takes time in
 * proportion to the number of portals.
 *
 * <p>It takes 2 bits a tile and 24 bytes a portal, and each map that uses it keeps a graph of the regions that it
 * joins. After a portal or a tile near one changes, the next question about two different regions may go over all
 * portals. A reset of the world empties it, and a parallel loop may not change it.
 */
@SavedAs("portals")
public final class Portals implements Stateful {
    /** The most one-way portals that it holds. */
    public static final int MAX_PORTALS = 65_536;

    private static final WeakListeners.News<WalkMap> PORTAL_CHANGED = WalkMap::portalChanged;

    final Terrain terrain;
    final WeakListeners<WalkMap> followers = new WeakListeners<>();

    /** By entrance, and the same portals by exit. */
    final PortalList leaving;

    final PortalList arriving;

    public Portals(Terrain terrain) {
        this.terrain = terrain;
        leaving = new PortalList(terrain);
        arriving = new PortalList(terrain);
    }

    /** Adds a portal each way, at a cost from 1 to {@value TerrainType#MAX_COST}. It replaces any between those tiles. */
    public void addTwoWay(int x, int y, int otherX, int otherY, int cost) {
        checkNew(x, y, otherX, otherY, cost, 2);
        put(Tile.of(x, y), Tile.of(otherX, otherY), cost);
        put(Tile.of(otherX, otherY), Tile.of(x, y), cost);
    }

    /** Adds a portal that leads one way only. */
    public void addOneWay(int fromX, int fromY, int toX, int toY, int cost) {
        checkNew(fromX, fromY, toX, toY, cost, 1);
        put(Tile.of(fromX, fromY), Tile.of(toX, toY), cost);
    }

    /** Removes the portals between two tiles, both ways, and returns whether there was one. */
    public boolean remove(int x, int y, int otherX, int otherY) {
        TerrainUsers.of(terrain).checkMayChange("change portals");
        boolean there = removeOneWay(Tile.of(x, y), Tile.of(otherX, otherY));
        boolean back = removeOneWay(Tile.of(otherX, otherY), Tile.of(x, y));
        return there || back;
    }

    /** Removes every portal, as for a new level. */
    public void clear() {
        TerrainUsers.of(terrain).checkMayChange("change portals");
        for (int last = count() - 1; last >= 0; last--) {
            removeOneWay(leaving.near(last), leaving.far(last));
        }
    }

    /** The {@link Tile} to which a portal leads from x,y, or {@link Tile#NONE}. Of several, the first in reading order. */
    public int exitFrom(int x, int y) {
        int tile = Tile.of(x, y);
        int portal = terrain.contains(x, y) ? leaving.first(tile) : PortalList.NONE;
        return portal == PortalList.NONE ? Tile.NONE : leaving.far(portal);
    }

    /** How many portals there are. One that leads both ways counts twice. */
    public int count() {
        return leaving.size();
    }

    @Override
    public void save(StateWriter out) {
        out.putArray("entrances", IntStream.range(0, count()).map(leaving::near).toArray())
                .putArray("exits", IntStream.range(0, count()).map(leaving::far).toArray())
                .putArray(
                        "costs", IntStream.range(0, count()).map(leaving::cost).toArray());
    }

    @Override
    public void load(StateReader in) {
        int count = in.length("entrances");
        in.require(count <= MAX_PORTALS, "entrances", "are too many");
        int[] entrances = storedTiles(in, "entrances", count);
        int[] exits = storedTiles(in, "exits", count);
        int[] costs = in.getInts("costs", count, 1, TerrainType.MAX_COST);
        in.then(() -> {
            for (int i = 0; i < count; i++) {
                put(entrances[i], exits[i], costs[i]);
            }
        });
    }

    @Override
    public void reset() {
        clear();
    }

    private int[] storedTiles(StateReader in, String name, int count) {
        int[] tiles = in.getArray(name, int[].class, count);
        in.require(
                Arrays.stream(tiles).allMatch(tile -> terrain.contains(Tile.x(tile), Tile.y(tile))),
                name,
                "are off the map");
        return tiles;
    }

    private void checkNew(int fromX, int fromY, int toX, int toY, int cost, int added) {
        TerrainUsers.of(terrain).checkMayChange("change portals");
        Tile.checkOnMap(fromX, fromY, terrain.width(), terrain.height());
        Tile.checkOnMap(toX, toY, terrain.width(), terrain.height());
        if (fromX == toX && fromY == toY) {
            throw new IllegalArgumentException("A portal at " + fromX + "," + fromY + " must lead to another tile.");
        }
        if (cost < 1 || cost > TerrainType.MAX_COST) {
            throw new IllegalArgumentException(
                    "The cost of a portal must be from 1 to " + TerrainType.MAX_COST + ", not " + cost + ".");
        }
        if (count() + added > MAX_PORTALS) {
            throw new IllegalStateException(
                    "A terrain can have " + MAX_PORTALS + " one-way portals. Remove some first.");
        }
    }

    private void put(int from, int to, int cost) {
        TerrainUsers.of(terrain).finishLoops();
        leaving.put(from, to, cost);
        arriving.put(to, from, cost);
        followers.tell(PORTAL_CHANGED, from, to);
    }

    private boolean removeOneWay(int from, int to) {
        TerrainUsers.of(terrain).finishLoops();
        if (!leaving.remove(from, to)) {
            return false;
        }
        arriving.remove(to, from);
        followers.tell(PORTAL_CHANGED, from, to);
        return true;
    }
}
