package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import quiver.prefabs.SpawnPoint;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.OrientedVault.Doorway;

/** A vault at one place in a level, with the tunnels that it needs there. Only {@link #stamp} changes anything. */
final class VaultSite {
    final Claims level;
    final OrientedVault vault;
    final int left;
    final int top;
    final IntArrayList tunnels = new IntArrayList();

    VaultSite(Claims level, OrientedVault vault, int left, int top) {
        this.level = level;
        this.vault = vault;
        this.left = left;
        this.top = top;
    }

    boolean covers(int x, int y) {
        return vault.isDrawn(x - left, y - top);
    }

    /** Leaves the tunnels out. */
    boolean willBePassable(int x, int y) {
        return covers(x, y) ? vault.isPassable(x - left, y - top) : level.isPassable(x, y);
    }

    /** Plans a tunnel from each doorway that faces a wall, and returns whether all doorways then lead somewhere. */
    boolean planTunnels(int longest) {
        for (Doorway doorway : vault.doorways) {
            if (tileInFront(doorway) == Tile.NONE && !planTunnel(doorway, longest)) {
                return false;
            }
        }
        return true;
    }

    Stamp stamp(TerrainType tunnelType) {
        checkPalette(tunnelType);
        for (int tile : vault.tiles) {
            level.terrain.set(left + Tile.x(tile), top + Tile.y(tile), vault.typeAt(tile));
            level.inVaults.set(left + Tile.x(tile), top + Tile.y(tile));
        }
        for (int tile : tunnels) {
            level.terrain.set(Tile.x(tile), Tile.y(tile), tunnelType);
            level.reserve(tile);
        }
        IntSortedSet doors = new IntRBTreeSet();
        for (Doorway doorway : vault.doorways) {
            level.reserve(tileInFront(doorway));
            for (int along = 0; along < doorway.length(); along++) {
                doors.add(Tile.of(left + doorway.xAt(along), top + doorway.yAt(along)));
            }
        }
        doors.forEach(level::reserve);
        Room room = new Room(left, top, vault.width, vault.height, List.copyOf(doors));
        Stamp stamp = new Stamp(vault, room);
        for (Vault.Thing thing : vault.source.things) {
            SpawnPoint point = stamp.inLevel(thing);
            for (int i = 0; i < thing.size() * thing.size(); i++) {
                level.reserved.set(point.x() + i % thing.size(), point.y() + i / thing.size());
            }
        }
        level.reserve(stamp.start());
        return stamp;
    }

    /** The first passable tile that a doorway opens on, or {@link Tile#NONE}. */
    private int tileInFront(Doorway doorway) {
        for (int along = 0; along < doorway.length(); along++) {
            int x = left + doorway.xAt(along) + doorway.outX();
            int y = top + doorway.yAt(along) + doorway.outY();
            if (level.isPassable(x, y)) {
                return Tile.of(x, y);
            }
        }
        return Tile.NONE;
    }

    /** Goes straight out until it is beside open ground. */
    private boolean planTunnel(Doorway doorway, int longest) {
        int x = left + doorway.xAt(doorway.length() / 2);
        int y = top + doorway.yAt(doorway.length() / 2);
        TileFilter open = (nextX, nextY) -> !covers(nextX, nextY) && level.isPassable(nextX, nextY);
        for (int length = 0; length < longest; length++) {
            x += doorway.outX();
            y += doorway.outY();
            if (!canDig(x, y)) {
                return false;
            }
            tunnels.add(Tile.of(x, y));
            if (Sides.any(x, y, open)) {
                return true;
            }
        }
        return false;
    }

    /** Water and chasms are not dug, nor is the frame of a door or the wall around the level. */
    private boolean canDig(int x, int y) {
        return level.isInner(x, y)
                && !covers(x, y)
                && !level.isClaimed(x, y)
                && !level.terrain.isTransparent(x, y)
                && !Sides.any(x, y, level::isDoor);
    }

    /** The terrain would refuse one type too many only when part of the vault was in. */
    private void checkPalette(TerrainType tunnelType) {
        Set<TerrainType> added = new HashSet<>(tunnels.isEmpty() ? List.of() : List.of(tunnelType));
        for (int tile : vault.tiles) {
            added.add(vault.typeAt(tile));
        }
        level.terrain.palette().forEach(added::remove);
        if (level.terrain.palette().size() + added.size() > Terrain.MAX_TYPES) {
            throw new IllegalArgumentException("A map can use " + Terrain.MAX_TYPES + " terrain types. This one has "
                    + level.terrain.palette().size() + ", and the vault would add " + added.size() + ".");
        }
    }
}
