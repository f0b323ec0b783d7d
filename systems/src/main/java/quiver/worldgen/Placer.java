package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.Predicate;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/**
 * Fills one level: it stamps vaults into the terrain and picks tiles for stairs, monsters and items, and never gives a
 * tile away twice.
 *
 * <pre>{@code
 * Placer placer = new Placer(terrain, seed);
 * placer.reserve(generator.start());
 * Stamp shrine = placer.stamp(SHRINE);
 * int stairs = placer.farFrom(generator.start(), TileFilter.ALL);
 * int key = placer.freeTile(generator.rooms().get(0));
 * }</pre>
 *
 * <p>A vault is stamped only if all tiles around it that were connected by straight steps still are, and all of its own
 * ground is connected to them. So a connected level stays connected. Each gap in the vault's outer wall must lead
 * somewhere, and one that faces a wall gets a {@linkplain #setTunnels tunnel}.
 *
 * <p>A tile is <i>free</i> if it is walkable, in no vault, and not reserved. Picked tiles are reserved, and so are a
 * vault's spawn points, its start, its doorways, its tunnels and a tile in front of each doorway. No vault covers a
 * reserved tile or another vault. The placer knows nothing of entities, so {@linkplain #reserve(TileFilter) reserve} the
 * tiles of those that are there already.
 *
 * <p>The same terrain, seed and calls give the same level on every JDK. A placer is for building a level, on one thread:
 * it allocates, keeps 2 bits a tile, and is not saved. Make a new one when the terrain is generated again.
 */
public final class Placer {
    /** The limit of {@link #setTunnels}. */
    public static final int MAX_TUNNEL = 64;

    private final Claims level;
    private final Room wholeMap;
    private final Stamper stamper;
    private final TilePicker picker;

    /** A placer for which walkable ground and anything tagged as a closed door connect a level. */
    public Placer(Terrain terrain, long seed) {
        this(terrain, seed, type -> type.hasTag(TerrainType.CLOSED_DOOR_TAG));
    }

    /** @param doors which types connect a level although they are not walkable, such as closed and secret doors */
    public Placer(Terrain terrain, long seed, Predicate<TerrainType> doors) {
        level = new Claims(terrain, type -> type.walkable() || doors.test(type));
        wholeMap = new Room(0, 0, terrain.width(), terrain.height());
        RandomStream random = new RandomStream(seed, "placer");
        stamper = new Stamper(level, random);
        picker = new TilePicker(level, random);
    }

    /** Keeps a {@link Tile} as it is: no vault covers it, and it is not picked. */
    public void reserve(int tile) {
        checkOnMap(tile);
        claim(tile);
    }

    /** Reserves every tile that the filter allows now. */
    public void reserve(TileFilter tiles) {
        for (int y = 0; y < wholeMap.height(); y++) {
            for (int x = 0; x < wholeMap.width(); x++) {
                level.reserved.setIf(x, y, tiles.allows(x, y));
            }
        }
    }

    /**
     * Sets what the tunnels from doorways are made of, and how long they may be. At first they are floor, and up to 8 tiles
     * long. A tunnel goes straight through what cannot be seen through, but never through the edge of the map or a vault.
     *
     * @param longest from 0, for no tunnels, to {@value #MAX_TUNNEL}
     */
    public void setTunnels(TerrainType type, int longest) {
        if (!type.walkable()) {
            throw new IllegalArgumentException("A tunnel must be walkable, but " + type.name() + " is not.");
        }
        if (longest < 0 || longest > MAX_TUNNEL) {
            throw new IllegalArgumentException(
                    "The longest tunnel must be from 0 to " + MAX_TUNNEL + " tiles, not " + longest + ".");
        }
        stamper.tunnelType = type;
        stamper.longestTunnel = longest;
    }

    /**
     * Stamps a vault at a random site, in a random one of its orientations. Ground that is all open or all solid is
     * preferred. The vault keeps off the edge of the map, off doors and the tiles beside them, and off ways that have no
     * detour nearby.
     *
     * <p>While sites are plentiful, the time does not depend on the size of the level. Otherwise the search gives up after
     * a time that is linear in the area, and so may miss a rare site.
     */
    public Stamp stamp(Vault vault) {
        return stamp(vault, TileFilter.ALL);
    }

    /** The same, covering only tiles that the filter allows. */
    public Stamp stamp(Vault vault, TileFilter where) {
        return stamper.stampWithin(vault, wholeMap, where);
    }

    /** The same, within a room. */
    public Stamp stamp(Vault vault, Room room) {
        return stamper.stampWithin(vault, checked(room), TileFilter.ALL);
    }

    /**
     * Stamps a vault with the top left corner of its rectangle, once oriented, at x,y. It may cover doors and the edge of
     * the map, and any detour will do. The whole level is searched for one only if none is near.
     */
    public Stamp stampAt(Vault vault, int x, int y, Orientation orientation) {
        return stamper.stampAt(vault, x, y, orientation);
    }

    /**
     * Picks and reserves a free {@link Tile} that the filter allows, each as likely as any other, or returns
     * {@link Tile#NONE}. It takes constant time while such tiles are common, and otherwise one pass over the map.
     */
    public int freeTile(TileFilter where) {
        return freeTile(wholeMap, where);
    }

    /** The same, anywhere in a room. */
    public int freeTile(Room room) {
        return freeTile(room, TileFilter.ALL);
    }

    /** The same, where the filter allows in a room. */
    public int freeTile(Room room, TileFilter where) {
        return claim(picker.any(checked(room), free(where)));
    }

    /** Picks and reserves a walkable tile inside a vault that is not reserved yet, or returns {@link Tile#NONE}. */
    public int freeTile(Stamp stamp) {
        TileFilter wanted = (x, y) -> stamp.covers(x, y) && level.terrain.isWalkable(x, y) && !level.reserved.get(x, y);
        return claim(picker.any(checked(stamp.room()), wanted));
    }

    /**
     * Picks and reserves the free, allowed tile that takes the most straight steps to reach from one, or returns
     * {@link Tile#NONE} if none can be reached. It takes one pass over the level.
     */
    public int farFrom(int tile, TileFilter where) {
        checkOnMap(tile);
        return claim(picker.farthest(new int[] {tile}, free(where)));
    }

    /**
     * Picks and reserves free, allowed tiles that are a long walk from each other, such as for stairs. The first is the
     * farthest from a random tile, and each of the others is the farthest from those before it. All can be reached from
     * each other, and there are fewer than asked for only if no more can. Each takes one pass over the level.
     */
    public int[] farApart(int count, TileFilter where) {
        if (count < 0) {
            throw new IllegalArgumentException("The number of tiles must be 0 or more, not " + count + ".");
        }
        int any = count == 0 ? Tile.NONE : picker.any(wholeMap, free(where));
        if (any == Tile.NONE) {
            return new int[0];
        }
        int farthest = farFrom(any, where);
        IntArrayList picked = IntArrayList.of(farthest == Tile.NONE ? claim(any) : farthest);
        while (picked.size() < count) {
            int next = claim(picker.farthest(picked.toIntArray(), free(where)));
            if (next == Tile.NONE) {
                break;
            }
            picked.add(next);
        }
        return picked.toIntArray();
    }

    private TileFilter free(TileFilter where) {
        return (x, y) -> level.isFree(x, y) && where.allows(x, y);
    }

    private int claim(int tile) {
        level.reserve(tile);
        return tile;
    }

    private void checkOnMap(int tile) {
        if (tile == Tile.NONE) {
            throw new IllegalArgumentException("The tile is Tile.NONE. Check that the call which gave it found one.");
        }
        Tile.checkOnMap(Tile.x(tile), Tile.y(tile), wholeMap.width(), wholeMap.height());
    }

    private Room checked(Room room) {
        if (!wholeMap.contains(room.x() + room.width() - 1, room.y() + room.height() - 1)) {
            throw new IllegalArgumentException("The room of " + room.width() + "x" + room.height() + " at " + room.x()
                    + "," + room.y() + " reaches off this " + wholeMap.width() + "x" + wholeMap.height() + " level.");
        }
        return room;
    }
}
