package quiver.walkers;

import static quiver.walkers.WalkerTable.NONE;
import static quiver.walkers.WalkerTable.RANK;
import static quiver.walkers.WalkerTable.STEP_MILLIS;

import java.util.Arrays;
import quiver.internal.storage.IdArrays;

/**
 * The walkers that are on their way, by rank: the one that set out first has rank 0, steps first and has right of way.
 * Their chances are spread over the length of a step in that order, so every frame has its share. A walker that leaves
 * makes a gap, and the gaps are closed once they are an eighth of the list.
 */
final class StepOrder {
    // What a walker is waiting to have searched for.
    static final byte NOTHING = 0;
    static final byte WAY_ROUND = 1;
    static final byte ROUTE = 2;

    /** A smaller crowd is spread as if it were this large, so that one leaving hardly shifts the others. */
    private static final int SPREAD = 64;

    /** Not the table's, which clears the records of an entity that leaves. */
    final IdArrays arrays = new IdArrays();

    private final WalkerTable walkers;
    private final int[] countByRequest = new int[ROUTE + 1];

    // By rank. With its gaps the list is at most twice as long as there are entities.
    private int[] entities = {};
    private int[] dueTimes = {};
    private byte[] requests = {};

    private int length;
    private int gaps;

    /** The rank that a loop over the list will look at next. */
    private int cursor;

    /** The rank that was last served in turn. */
    private int turn;

    StepOrder(WalkerTable walkers) {
        this.walkers = walkers;
        arrays.add(new int[] {NONE, NONE}, grown -> entities = grown);
        arrays.add(new int[2], grown -> dueTimes = grown);
        arrays.add(new byte[2], grown -> requests = grown);
    }

    boolean contains(int walker) {
        return rank(walker) != NONE;
    }

    /** Whether the first, which is in the list, has right of way over the second. */
    boolean outranks(int walker, int other) {
        return !contains(other) || rank(walker) < rank(other);
    }

    /** Puts a walker last, with a chance to step as soon as it may. */
    void add(int walker, long now) {
        if (gaps * 8 > length) {
            closeGaps();
        }
        put(walker, length++);
        scheduleFirst(walker, now);
    }

    void remove(int walker) {
        if (contains(walker)) {
            request(walker, NOTHING);
            entities[rank(walker)] = NONE;
            walkers.set(walker, RANK, NONE);
            gaps++;
            if (gaps * 2 > length) {
                closeGaps();
            }
        }
    }

    void exchange(int walker, int other) {
        int rank = rank(walker);
        int otherRank = rank(other);
        int due = dueTimes[rank];
        byte request = requests[rank];
        move(otherRank, rank);
        put(walker, otherRank);
        dueTimes[otherRank] = due;
        requests[otherRank] = request;
    }

    /** Gives a walker its chance in the present period, or in the next if it has moved in this one. */
    void scheduleFirst(int walker, long now) {
        if (!contains(walker) || walkers.isOnCall(walker)) {
            setDue(walker, 0);
        } else if (walkers.isBusy(walker, now)) {
            scheduleNext(walker, now);
        } else {
            setDue(walker, (int) Math.max(now, chanceAfter(walker, now) - walkers.get(walker, STEP_MILLIS)));
        }
    }

    /** Gives a walker its chance in the period after the one in which this time lies. */
    void scheduleNext(int walker, long time) {
        setDue(walker, (int) chanceAfter(walker, time));
    }

    /** The low bits of the time of its next chance. */
    int due(int walker) {
        return contains(walker) ? dueTimes[rank(walker)] : 0;
    }

    void setDue(int walker, int time) {
        if (contains(walker)) {
            dueTimes[rank(walker)] = time;
        }
    }

    int requestOf(int walker) {
        return contains(walker) ? requests[rank(walker)] : NOTHING;
    }

    void request(int walker, int request) {
        if (contains(walker)) {
            countByRequest[requests[rank(walker)]]--;
            countByRequest[request]++;
            requests[rank(walker)] = (byte) request;
        }
    }

    /** Starts a loop of {@link #nextDue} or {@link #nextWithoutRoute}. The list may change during it. */
    void rewind() {
        cursor = 0;
    }

    /** The next walker whose chance comes before a time, or {@link WalkerTable#NONE}. */
    int nextDue(long time) {
        for (int rank = cursor; rank < length; rank++) {
            if (dueTimes[rank] - (int) time < 0 && entities[rank] != NONE && !walkers.isOnCall(entities[rank])) {
                cursor = rank + 1;
                return entities[rank];
            }
        }
        return NONE;
    }

    int nextWithoutRoute() {
        for (int rank = countByRequest[ROUTE] == 0 ? length : cursor; rank < length; rank++) {
            if (requests[rank] == ROUTE) {
                cursor = rank + 1;
                return entities[rank];
            }
        }
        return NONE;
    }

    /** The next walker with a request that a frame may serve. They take turns, or the first would use up every budget. */
    int nextInTurn() {
        for (int left = countByRequest[WAY_ROUND] + countByRequest[ROUTE] == 0 ? 0 : length; left > 0; left--) {
            turn = turn + 1 < length ? turn + 1 : 0;
            if (requests[turn] == WAY_ROUND || (requests[turn] == ROUTE && !walkers.isOnCall(entities[turn]))) {
                return entities[turn];
            }
        }
        return NONE;
    }

    int turn() {
        return turn;
    }

    /** With the gaps. */
    int length() {
        return length;
    }

    /** Makes an empty list this many gaps long, for {@link #restore} to fill. */
    void restoreLength(int saved, int savedTurn) {
        turn = savedTurn;
        length = saved;
        gaps = saved;
    }

    void restore(int walker, int rank) {
        if (rank != NONE) {
            put(walker, rank);
            gaps--;
        }
    }

    private long chanceAfter(int walker, long time) {
        long phase = (long) walkers.get(walker, STEP_MILLIS) * rank(walker) / Math.max(length, SPREAD);
        return walkers.periodEnd(walker, time) + phase;
    }

    private void closeGaps() {
        int kept = 0;
        int keptBeforeCursor = 0;
        for (int rank = 0; rank < length; rank++) {
            if (entities[rank] != NONE) {
                keptBeforeCursor += rank < cursor ? 1 : 0;
                move(rank, kept++);
            }
        }
        Arrays.fill(entities, kept, length, NONE);
        Arrays.fill(requests, kept, length, NOTHING);
        cursor = keptBeforeCursor;
        turn = length == 0 ? 0 : (int) ((long) turn * kept / length);
        length = kept;
        gaps = 0;
    }

    private void move(int from, int to) {
        put(entities[from], to);
        dueTimes[to] = dueTimes[from];
        requests[to] = requests[from];
    }

    private void put(int walker, int rank) {
        entities[rank] = walker;
        walkers.set(walker, RANK, rank);
    }

    private int rank(int walker) {
        return walkers.get(walker, RANK);
    }
}
