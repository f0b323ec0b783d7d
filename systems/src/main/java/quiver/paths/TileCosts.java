package quiver.paths;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.TerrainUsers;
import quiver.sight.Explored;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

/**
 * What a rule makes each position cost, as a byte and as a bit that says whether it can be entered at all. The bytes lie
 * in rows with a blocked ring around the map, so a neighbour's <i>cell</i> is a fixed distance from a tile's.
 */
final class TileCosts {
    private static final VarHandle FOUR_CELLS =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    final BitLayer passable;

    /** How far apart the cells of two rows are. */
    final int stride;

    private final Terrain terrain;
    private final MoveRule rule;
    private final ExtraCosts[] extras;
    private final @Nullable Explored known;
    private final byte[] cells;
    private final int[] costsByType = new int[Terrain.MAX_TYPES];
    private final int[] tilesByCost = new int[TerrainType.MAX_COST + 1];
    private long total;
    private int least;
    private boolean uniform;

    TileCosts(Terrain terrain, MoveRule rule) {
        this.terrain = terrain;
        this.rule = rule;
        extras = rule.extraCosts().toArray(ExtraCosts[]::new);
        known = rule.knownTiles();
        passable = new BitLayer(terrain.width(), terrain.height(), TerrainUsers.of(terrain));
        stride = terrain.width() + 2;
        cells = new byte[stride * (terrain.height() + 2)];
        recomputeAll();
    }

    /** The cell of a tile on the map or beside it. */
    int cell(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    int cellCount() {
        return cells.length;
    }

    /** The cost of a tile on the map or beside it, or {@link MoveRule#BLOCKED}. */
    int at(int x, int y) {
        return ofCell(cell(x, y));
    }

    /** The same for a passable tile. A uniform map saves the read, which on a large one misses the cache. */
    int ofPassable(int x, int y) {
        return uniform ? least : at(x, y);
    }

    int ofCell(int cell) {
        return Byte.toUnsignedInt(cells[cell]);
    }

    /** The costs of a cell's eight neighbours, a byte each in reading order from the lowest. */
    long around(int cell) {
        long above = (int) FOUR_CELLS.get(cells, cell - stride - 1) & 0xFFFFFF;
        long below = Integer.toUnsignedLong((int) FOUR_CELLS.get(cells, cell + stride - 2)) >>> 8;
        return above | (long) ofCell(cell - 1) << 24 | (long) ofCell(cell + 1) << 32 | below << 40;
    }

    /** The sum of all tiles' costs. */
    long total() {
        return total;
    }

    int least() {
        return least;
    }

    /** How many passable tiles cost more than the least. */
    int costlyTiles() {
        return passable.count() - tilesByCost[least];
    }

    /** Whether all passable tiles cost the same. */
    boolean isUniform() {
        return uniform;
    }

    /** Takes note of the type that a tile now has, which may be new to the terrain. */
    void noteType(int x, int y, TerrainType type) {
        costsByType[terrain.paletteIndex(x, y)] = rule.costOf(type);
    }

    /** Works out the cost of one position again, and returns what it was before. */
    int recompute(int x, int y) {
        int before = at(x, y);
        int cost = ofPosition(x, y);
        if (cost != before) {
            cells[cell(x, y)] = (byte) cost;
            passable.set(x, y, cost != MoveRule.BLOCKED);
            tilesByCost[before]--;
            tilesByCost[cost]++;
            total += cost - before;
            findLeast();
        }
        return before;
    }

    void recomputeAll() {
        for (int type = 0; type < terrain.palette().size(); type++) {
            costsByType[type] = rule.costOf(terrain.palette().get(type));
        }
        for (int y = 0; y < terrain.height(); y++) {
            fillRow(y);
        }
        for (int grown = 1; grown < rule.size(); grown++) {
            widen(1);
            widen(stride);
        }
        Arrays.fill(tilesByCost, 0);
        for (int y = 0; y < terrain.height(); y += 8) {
            for (int x = 0; x < terrain.width(); x += 8) {
                countBlock(x, y);
            }
        }
        total = 0;
        for (int cost = 1; cost < tilesByCost.length; cost++) {
            total += (long) cost * tilesByCost[cost];
        }
        findLeast();
    }

    private void fillRow(int y) {
        int first = cell(0, y);
        int width = terrain.width();
        if (known == null && extras.length == 0) {
            terrain.copyPaletteIndexes(y, cells, first);
            for (int cell = first; cell < first + width; cell++) {
                cells[cell] = (byte) costsByType[cells[cell] & 0xFF];
            }
        } else {
            for (int x = 0; x < width; x++) {
                cells[first + x] = (byte) ofTile(x, y);
            }
        }
    }

    /** Makes each position cover the next one that way too. */
    private void widen(int toNext) {
        for (int cell = stride; cell < cells.length - stride; cell++) {
            cells[cell] = (byte) ofBoth(ofCell(cell), ofCell(cell + toNext));
        }
    }

    private void countBlock(int left, int top) {
        long tiles = 0;
        int columns = Math.min(8, terrain.width() - left);
        int rows = Math.min(8, terrain.height() - top);
        for (int row = 0, first = cell(left, top); row < rows; row++, first += stride) {
            tiles |= (long) countRun(first, columns) << (8 * row);
        }
        passable.setBlock(left, top, tiles);
    }

    /** Counts the costs of up to 8 cells in a row, and returns a bit for each that is passable. */
    private int countRun(int first, int length) {
        int bits = 0;
        for (int i = 0; i < length; i++) {
            int cost = cells[first + i] & 0xFF;
            tilesByCost[cost]++;
            bits |= (-cost >>> 31) << i;
        }
        return bits;
    }

    private int ofPosition(int left, int top) {
        if (!terrain.contains(left + rule.size() - 1, top + rule.size() - 1)) {
            return MoveRule.BLOCKED;
        }
        int cost = 1;
        for (int y = top; y < top + rule.size(); y++) {
            for (int x = left; x < left + rule.size(); x++) {
                cost = ofBoth(cost, ofTile(x, y));
            }
        }
        return cost;
    }

    private int ofTile(int x, int y) {
        if (known != null && !known.contains(x, y)) {
            return MoveRule.BLOCKED;
        }
        int cost = known != null && rule.isAsLastSeen() && known.isOutdated(x, y)
                ? rule.costOf(known.terrainAt(x, y))
                : costsByType[terrain.paletteIndex(x, y)];
        for (int i = 0; i < extras.length && cost != MoveRule.BLOCKED; i++) {
            cost = Math.min(cost + extras[i].get(x, y), TerrainType.MAX_COST);
        }
        return cost;
    }

    private void findLeast() {
        least = 1;
        while (least < TerrainType.MAX_COST && tilesByCost[least] == 0) {
            least++;
        }
        uniform = tilesByCost[least] == passable.count();
    }

    private static int ofBoth(int cost, int other) {
        return cost == MoveRule.BLOCKED || other == MoveRule.BLOCKED ? MoveRule.BLOCKED : Math.max(cost, other);
    }
}
