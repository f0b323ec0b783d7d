package quiver.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import quiver.internal.parallel.SafeToRead;
import quiver.tiles.TileSet;
import quiver.world.QuiverWorld;

/**
 * The questions that can be put to a {@link TileIndex}, or to a narrowed view of one. {@code kinds} is a mask of
 * {@link Kinds}. No query allocates in steady state, and a tile off the map is simply empty. A query for one entity
 * gives {@link QuiverWorld#NO_ENTITY} if there is none.
 *
 * <p>Entities on a tile are ordered by kind, lowest bit first, and within a kind from the latest arrival. Areas are
 * listed in {@linkplain TileSet#forEach tile set order}, at the cost of the entities found plus the area's 8x8
 * blocks, or plus the entities of those kinds if they are fewer.
 *
 * <p>A {@linkplain TileIndex#size large} entity is on each of its tiles. An area lists it once, at the first of its
 * tiles there, and distances are between nearest tiles.
 *
 * <p>Any number of threads may query at once while nothing changes the index or the world.
 */
@SafeToRead
public sealed class TileQueries permits TileIndex {
    final Piles piles;
    final KindLists kindLists;
    final HitsPool hitsPool;

    private final PileSearch pile;
    private final AreaSearch area;
    private final NearestSearch nearest;

    TileQueries(Piles piles, KindLists kindLists, HitsPool hitsPool, @Nullable IntPredicate filter) {
        this.piles = piles;
        this.kindLists = kindLists;
        this.hitsPool = hitsPool;
        pile = new PileSearch(piles, filter);
        area = new AreaSearch(pile, kindLists);
        nearest = new NearestSearch(pile, kindLists);
    }

    /** A live view of the entities that also pass a test. Make it once. The test may query; changes are refused. */
    public final TileQueries where(IntPredicate test) {
        return narrowedBy(entity -> passes(test, entity));
    }

    /** The first entity of these kinds on a tile. */
    public final int first(int x, int y, long kinds) {
        checkRows(y, y);
        int cell = piles.cell(x, y, kinds);
        return pile.isPlain ? piles.first(cell, kinds) : pile.first(cell, kinds, Piles.NONE);
    }

    /** The first entity on a tile of the highest-priority kind that is there. */
    public final int first(int x, int y, Priority priority) {
        checkRows(y, y);
        int cell = piles.cell(x, y, priority.anyChoice);
        return pile.isPlain ? piles.first(cell, priority) : pile.first(cell, priority);
    }

    public final boolean isOccupied(int x, int y, long kinds) {
        return first(x, y, kinds) != QuiverWorld.NO_ENTITY;
    }

    public final Hits onTile(int x, int y, long kinds) {
        checkRows(y, y);
        Hits hits = hitsPool.borrow();
        pile.collect(piles.cell(x, y, kinds), kinds, hits);
        return withPartsMerged(hits);
    }

    /** Everything of these kinds on the map, kind by kind, at a cost proportional to their number, whatever the map's size. */
    public final Hits all(long kinds) {
        Hits hits = hitsPool.borrow();
        for (long rest = kindLists.present(kinds); rest != 0; rest &= rest - 1) {
            IntArrayList ofKind = kindLists.ofLowest(rest);
            for (int i = 0; i < ofKind.size(); i++) {
                if (pile.accepts(ofKind.getInt(i))) {
                    hits.add(ofKind.getInt(i));
                }
            }
        }
        return hits;
    }

    /** How many entities {@link #all} would find. Without narrowing, this takes constant time. */
    public final int count(long kinds) {
        if (pile.filter == null) {
            return kindLists.count(kinds);
        }
        int count = 0;
        for (long rest = kindLists.present(kinds); rest != 0; rest &= rest - 1) {
            IntArrayList ofKind = kindLists.ofLowest(rest);
            for (int i = 0; i < ofKind.size(); i++) {
                count += pile.accepts(ofKind.getInt(i)) ? 1 : 0;
            }
        }
        return count;
    }

    /** Those in the rectangle whose top left tile is x,y. */
    public final Hits inRectangle(int x, int y, int width, int height, long kinds) {
        checkRows(y, (long) y + height - 1);
        Hits hits = hitsPool.borrow();
        area.collect(x, y, (long) x + width - 1, (long) y + height - 1, x, y, AreaSearch.UNLIMITED, kinds, hits);
        return withPartsMerged(hits);
    }

    /** Those on tiles where dx² + dy² is at most radius². */
    public final Hits inRadius(int x, int y, int radius, long kinds) {
        long reach = radius;
        checkRows(y - reach, y + reach);
        Hits hits = hitsPool.borrow();
        area.collect(x - reach, y - reach, x + reach, y + reach, x, y, reach * reach, kinds, hits);
        return withPartsMerged(hits);
    }

    /** Those on the tiles of a set, such as a view. */
    public final Hits in(TileSet tiles, long kinds) {
        checkRows(tiles);
        Hits hits = hitsPool.borrow();
        area.collect(tiles, kinds, hits);
        return withPartsMerged(hits);
    }

    /** The nearest within a radius of a tile of the map. Of equally near tiles, the first in reading order wins. */
    public final int nearest(int x, int y, int radius, long kinds) {
        checkRows((long) y - radius, (long) y + radius);
        return piles.contains(x, y) && radius >= 0 ? nearest.within(radius, x, y, kinds, Piles.NONE) : Piles.NONE;
    }

    /** The nearest within a radius of an entity on the map, other than that entity. */
    public final int nearestTo(int entity, int radius, long kinds) {
        if (!piles.isOnMap(entity) || radius < 0) {
            return Piles.NONE;
        }
        int y = piles.y(entity);
        checkRows((long) y - radius, (long) y + piles.size(entity) - 1 + radius);
        return nearest.within(radius, piles.x(entity), y, kinds, entity);
    }

    /** The nearest to an entity on the map, other than that entity, among those on the tiles of a set. */
    public final int nearestTo(int entity, TileSet tiles, long kinds) {
        if (!piles.isOnMap(entity)) {
            return Piles.NONE;
        }
        int y = piles.y(entity);
        checkRows(y, y);
        checkRows(tiles);
        return nearest.in(tiles, piles.x(entity), y, kinds, entity);
    }

    final TileQueries narrowedBy(IntPredicate test) {
        return new TileQueries(piles, kindLists, hitsPool, pile.filter == null ? test : pile.filter.and(test));
    }

    /** Call this once any entity may be large. A narrowed view expects parts from the start. */
    final void expectParts() {
        pile.isPlain = false;
    }

    private Hits withPartsMerged(Hits hits) {
        if (piles.hasParts()) {
            hits.mergeParts(piles);
        }
        return hits;
    }

    /** Only the writer counts its tests. Any other caller is refused changes already. */
    private boolean passes(IntPredicate test, int entity) {
        if (!piles.guard.isWriter()) {
            return test.test(entity);
        }
        piles.testsRunning++;
        try {
            return test.test(entity);
        } finally {
            piles.testsRunning--;
        }
    }

    private void checkRows(long top, long bottom) {
        CrowdLimits limits = piles.limits;
        if (limits != null) {
            limits.checkRows(top, bottom);
        }
    }

    private void checkRows(TileSet tiles) {
        CrowdLimits limits = piles.limits;
        if (limits != null) {
            limits.checkRows(tiles);
        }
    }
}
