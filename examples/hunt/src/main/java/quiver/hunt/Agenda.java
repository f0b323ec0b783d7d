package quiver.hunt;

import java.util.Arrays;
import quiver.index.TileIndex;
import quiver.tiles.Blocks;
import quiver.tiles.Tile;
import quiver.turns.TurnSystem;
import quiver.world.QuiverSystem;

/**
 * Lists the hunters whose turn falls in this frame. A turn could do all its work in the handler; listing them lets each
 * part of a turn be a small system, with a tight loop and its own line in the frame statistics.
 *
 * <p>The list is in the order of the map's blocks. Each system then sweeps the map's memory once instead of leaping
 * about in it, which matters as soon as the map is larger than the cache.
 */
@SuppressWarnings("NullAway.Init")
final class Agenda extends QuiverSystem {
    static final int MILLIS_PER_TURN = 200;

    /** An entry is a {@link Tile} in its high half and a hunter in its low half. */
    private static final int X_SHIFT = Integer.SIZE;

    private static final int Y_SHIFT = X_SHIFT + Integer.numberOfTrailingZeros(Tile.of(0, 1));
    private static final int BLOCK_SHIFT = 3;
    private static final int BLOCK_MASK = Tile.MAX_SIDE / 8 - 1;

    private final int[] due;
    private final int[] rows;
    private final long[] entries;
    private final long[] spare;
    private int[] starts;
    private int dueCount;
    private int size;

    private TurnSystem turns;
    private TileIndex tiles;
    private Hunters hunters;
    private Hero hero;
    private HeroTurns heroTurns;

    /** A frame is shorter than a turn, so nobody is listed twice. */
    Agenda(int mostHunters) {
        due = new int[mostHunters];
        rows = new int[mostHunters];
        entries = new long[mostHunters];
        spare = new long[mostHunters];
    }

    @Override
    protected void initialize() {
        starts = new int[Blocks.covering(Math.max(tiles.width(), tiles.height())) + 1];
        turns.runInRealTime(MILLIS_PER_TURN);
        turns.onTurn(actor -> {
            if (actor == hero.entity()) {
                return heroTurns.takeTurn();
            }
            due[dueCount++] = actor;
            return TurnSystem.NORMAL_COST;
        });
    }

    @Override
    protected void processSystem() {
        size = dueCount;
        dueCount = 0;
        for (int i = 0; i < size; i++) {
            entries[i] = (long) tiles.tile(due[i]) << X_SHIFT | due[i];
        }
        sortByBlock(entries, spare, X_SHIFT);
        sortByBlock(spare, entries, Y_SHIFT);
        for (int i = 0; i < size; i++) {
            rows[i] = hunters.row(hunter(i));
        }
    }

    int size() {
        return size;
    }

    int hunter(int index) {
        return (int) entries[index];
    }

    /** Rows move only after a hunter spawns or dies, and none does between this system and the last that reads it. */
    int row(int index) {
        return rows[index];
    }

    /** A stable counting sort by one coordinate. */
    private void sortByBlock(long[] from, long[] to, int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < size; i++) {
            starts[block(from[i], shift) + 1]++;
        }
        for (int block = 1; block < starts.length; block++) {
            starts[block] += starts[block - 1];
        }
        for (int i = 0; i < size; i++) {
            to[starts[block(from[i], shift)]++] = from[i];
        }
    }

    private static int block(long entry, int shift) {
        return (int) (entry >>> (shift + BLOCK_SHIFT)) & BLOCK_MASK;
    }
}
