package quiver.bench.actions;

import java.util.SplittableRandom;
import quiver.bench.Dice;

/** A fixed number of pending actions. Each carries a payload, from which its successor and that one's delay follow. */
abstract class Timers {
    static final int BATCH = 1024;
    static final int FRAME_MILLIS = 16;
    static final int LONGEST_DELAY = 1000;

    /** The end of the current frame. */
    long now;

    private long[] tickets = {};
    private long checksum;
    private long firingsOwed;
    private long dice;

    static Timers of(String contender, int pending) {
        Timers timers = switch (contender) {
            case "quiver" -> new QueueTimers(pending);
            case "bare" -> new BareTimers();
            case "fastutilHeap" -> new HeapTimers(pending);
            case "agronaFineWheel" -> new WheelTimers(pending, 2);
            case "agronaCoarseWheel" -> new WheelTimers(pending, 32);
            default -> throw new IllegalArgumentException("No contender is named " + contender + ".");
        };
        timers.tickets = new SplittableRandom(1)
                .longs(pending)
                .map(timers::scheduleAfter)
                .toArray();
        return timers;
    }

    /** Runs frames until a batch has fired. What fires beyond that is credited to the next batch. */
    final long fireBatch() {
        for (firingsOwed += BATCH; firingsOwed > 0; ) {
            now += FRAME_MILLIS;
            fireDue();
        }
        return checksum;
    }

    /** Returns how many were still pending, which is all of them as long as no time has passed. */
    final long cancelBatch() {
        long cancelled = 0;
        for (int i = 0; i < BATCH; i++) {
            dice = Dice.roll(dice);
            int index = Dice.below(dice, tickets.length);
            cancelled += cancel(tickets[index]) ? 1 : 0;
            tickets[index] = scheduleAfter(Long.rotateLeft(dice, 20));
        }
        return cancelled;
    }

    final void fired(long payload) {
        firingsOwed--;
        checksum += payload ^ now;
        scheduleAfter(payload);
    }

    abstract long schedule(long due, long payload);

    abstract boolean cancel(long ticket);

    abstract void fireDue();

    private long scheduleAfter(long previousPayload) {
        long payload = Dice.roll(previousPayload);
        return schedule(now + 1 + Dice.below(payload, LONGEST_DELAY), payload);
    }
}
