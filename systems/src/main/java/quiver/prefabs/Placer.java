package quiver.prefabs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.index.Large;
import quiver.index.TileIndex;
import quiver.tiles.Compass;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Puts what was rolled for some spawn points on the map. */
final class Placer {
    /** How many steps from its point a member of a group may stand. */
    private static final int REACH = 16;

    private final TileIndex tiles;
    private final @Nullable Terrain terrain;
    private final IntArrayList spawned;

    /** What was rolled for a point. */
    record Group(SpawnPoint point, List<Prefab> members) {}

    private Placer(QuiverWorld world, IntArrayList spawned) {
        tiles = world.service(TileIndex.class);
        terrain = world.hasService(Terrain.class) ? world.service(Terrain.class) : null;
        this.spawned = spawned;
    }

    /** Returns the entities. If anything fails, none is left. */
    static int[] spawn(QuiverWorld world, List<Group> groups, Registry registry) {
        IntArrayList spawned = new IntArrayList();
        Placer placer = new Placer(world, spawned);
        groups.forEach(group -> placer.check(group, registry));
        try {
            // The first of each goes before all the others, so that no group spreads over another's point.
            groups.forEach(group -> placer.place(group, 0, Math.min(1, group.members.size())));
            groups.forEach(group -> placer.place(group, 1, group.members.size()));
        } catch (RuntimeException e) {
            // Off the map they drop no contents.
            spawned.intStream().filter(placer.tiles::isOnMap).forEach(placer.tiles::lift);
            world.delete(spawned.elements(), spawned.size());
            throw e;
        }
        return spawned.toIntArray();
    }

    private void check(Group group, Registry registry) {
        SpawnPoint point = group.point;
        int span = group.members.isEmpty() ? 0 : Large.sizeOf(group.members.get(0)) - 1;
        if (!Tile.isOnMap(point.x(), point.y(), tiles.width() - span, tiles.height() - span)) {
            throw new IllegalArgumentException("The " + point.name() + " at " + point.x() + "," + point.y()
                    + " is not all on the " + tiles.width() + "x" + tiles.height() + " map.");
        }
        for (Prefab member : group.members) {
            if (HasKind.kindOf(member) == 0) {
                throw new IllegalArgumentException(registry.nameOf(member)
                        + " has no kind, so it cannot be on the map. Give it one, such as kind = \"object\".");
            }
        }
    }

    private void place(Group group, int from, int to) {
        SpawnPoint point = group.point;
        int origin = Tile.of(point.x(), point.y());
        IntList around = null;
        for (int i = from; i < to; i++) {
            Prefab member = group.members.get(i);
            boolean isCreature = HasKind.kindOf(member) == Kinds.CREATURE;
            int tile = origin;
            if (i > 0 || (isCreature && !isFree(member, origin, origin, false))) {
                around = around == null ? nearestFirst(origin) : around;
                tile = around.intStream()
                        .filter(each -> isFree(member, each, origin, true))
                        .findFirst()
                        .orElse(isCreature || Large.sizeOf(member) > 1 ? Tile.NONE : origin);
            }
            if (tile != Tile.NONE) {
                spawned.add(tiles.spawnAt(member, Tile.x(tile), Tile.y(tile)));
            }
        }
    }

    /** The tiles that can be reached from one, by a breadth-first search that slips through no diagonal gap. */
    private IntList nearestFirst(int origin) {
        IntArrayList found = IntArrayList.of(origin);
        IntSet seen = new IntOpenHashSet(found);
        for (int steps = 0, next = 0; steps < REACH; steps++) {
            for (int end = found.size(); next < end; next++) {
                for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
                    int x = Tile.x(found.getInt(next)) + Compass.dx(direction);
                    int y = Tile.y(found.getInt(next)) + Compass.dy(direction);
                    boolean isStraight = Compass.dx(direction) == 0 || Compass.dy(direction) == 0;
                    if (isStraight && isGround(x, y, origin) && seen.add(Tile.of(x, y))) {
                        found.add(Tile.of(x, y));
                    }
                }
            }
        }
        return found;
    }

    private boolean isFree(Prefab member, int tile, int origin, boolean needsGround) {
        int size = Large.sizeOf(member);
        for (int y = Tile.y(tile); y < Tile.y(tile) + size; y++) {
            for (int x = Tile.x(tile); x < Tile.x(tile) + size; x++) {
                if ((needsGround && !isGround(x, y, origin)) || tiles.isOccupied(x, y, HasKind.kindOf(member))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A group on ground that cannot be walked on, such as fish in water, keeps to that terrain. */
    private boolean isGround(int x, int y, int origin) {
        boolean isOnMap = Tile.isOnMap(x, y, tiles.width(), tiles.height());
        if (!isOnMap || terrain == null) {
            return isOnMap;
        }
        return terrain.isWalkable(origin)
                ? terrain.isWalkable(x, y)
                : terrain.get(x, y).equals(terrain.get(Tile.x(origin), Tile.y(origin)));
    }
}
