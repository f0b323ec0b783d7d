package quiver.hunt;

import java.util.Arrays;
import quiver.index.TileIndex;
import quiver.tiles.Blocks;
import quiver.turns.TurnSystem;
import quiver.world.QuiverSystem;

/**
 * Lists the hunters whose turn falls in this frame. A turn could do all its work in the handler; listing them lets each
 * part of a turn be a small system, with a tight loop and its own line in the frame statistics.
 *
 * <p>The list runs from the top of the map down. Each system then sweeps the map's memory once instead of leaping about
 * in it, which matters as soon as the map is larger than the cache.
 */
@SuppressWarnings("NullAway.Init")
final class Agenda extends QuiverSystem {
    private static final int MILLIS_PER_TURN = 200;

    private final int[] due;
    private final int[] dueBands;
    private final int[] sorted;
    private final int[] sortedRows;
    private int[] bandStarts;
    private int dueCount;
    private int size;
    private TurnSystem turns;
    private TileIndex tiles;
    private Hunters hunters;

    /** A frame is shorter than a turn, so nobody is listed twice. */
    Agenda(int mostHunters) {
        due = new int[mostHunters];
        dueBands = new int[mostHunters];
        sorted = new int[mostHunters];
        sortedRows = new int[mostHunters];
    }

    @Override
    protected void initialize() {
        bandStarts = new int[Blocks.covering(tiles.height()) + 1];
        turns.runInRealTime(MILLIS_PER_TURN);
        turns.onTurn(hunter -> {
            due[dueCount++] = hunter;
            return TurnSystem.NORMAL_COST;
        });
    }

    /** A counting sort, by bands of eight map rows. */
    @Override
    protected void processSystem() {
        size = dueCount;
        dueCount = 0;
        Arrays.fill(bandStarts, 0);
        for (int i = 0; i < size; i++) {
            dueBands[i] = Blocks.of(tiles.y(due[i]));
            bandStarts[dueBands[i] + 1]++;
        }
        for (int band = 1; band < bandStarts.length; band++) {
            bandStarts[band] += bandStarts[band - 1];
        }
        for (int i = 0; i < size; i++) {
            sorted[bandStarts[dueBands[i]]++] = due[i];
        }
        for (int i = 0; i < size; i++) {
            sortedRows[i] = hunters.row(sorted[i]);
        }
    }

    int size() {
        return size;
    }

    int hunter(int index) {
        return sorted[index];
    }

    /** Rows move only after a hunter spawns or dies, and none does between this system and the last that reads it. */
    int row(int index) {
        return sortedRows[index];
    }
}
