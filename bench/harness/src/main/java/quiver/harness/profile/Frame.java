package quiver.harness.profile;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/** One frame and its systems' turns. The turns are packed into one array, since an hour of play has millions. */
final class Frame {
    private static final int PART = 0;
    private static final int START = 1;
    private static final int NANOS = 2;
    private static final int CPU = 3;
    private static final int BYTES = 4;
    private static final int STRIDE = 5;

    /** Takes one system's turn. */
    interface TurnVisitor {
        void visit(int part, Span span, long cpuNanos, long bytes);
    }

    final long number;
    long thread;
    long stepNanos;
    long cpuNanos;
    long bytes;
    Span span = new Span(0, 0);
    private long[] turns;
    private int count;

    Frame(long number, int expectedTurns) {
        this.number = number;
        turns = new long[STRIDE * expectedTurns];
    }

    /** False if the recording has some of its systems, but ended before the frame's own event. */
    boolean isComplete() {
        return stepNanos > 0;
    }

    long nanos() {
        return span.nanos();
    }

    void addTurn(int part, Span turn, long turnCpuNanos, long turnBytes) {
        int at = STRIDE * count++;
        if (at == turns.length) {
            turns = Arrays.copyOf(turns, 2 * at + STRIDE);
        }
        turns[at + PART] = part;
        turns[at + START] = turn.start();
        turns[at + NANOS] = turn.nanos();
        turns[at + CPU] = turnCpuNanos;
        turns[at + BYTES] = turnBytes;
    }

    boolean isLate() {
        return nanos() > stepNanos;
    }

    void forEachTurn(TurnVisitor visitor) {
        for (int at = 0; at < STRIDE * count; at += STRIDE) {
            visitor.visit((int) turns[at + PART], spanAt(at), turns[at + CPU], turns[at + BYTES]);
        }
    }

    /** The part that was running, or -1 for the world's own work. */
    int partAt(long time) {
        for (int at = 0; at < STRIDE * count; at += STRIDE) {
            if (time >= turns[at + START] && time < turns[at + START] + turns[at + NANOS]) {
                return (int) turns[at + PART];
            }
        }
        return -1;
    }

    /** By part, with what is left of the frame, which is the world's own, at the last index. So are the next three. */
    long[] nanosByPart(int parts) {
        return divide(at -> turns[at + NANOS], nanos(), parts);
    }

    long[] cpuNanosByPart(int parts) {
        return divide(at -> turns[at + CPU], cpuNanos, parts);
    }

    long[] bytesByPart(int parts) {
        return divide(at -> turns[at + BYTES], bytes, parts);
    }

    long[] overlapByPart(Spans times, int parts) {
        return divide(at -> times.overlap(spanAt(at)), times.overlap(span), parts);
    }

    private Span spanAt(int at) {
        return new Span(turns[at + START], turns[at + START] + turns[at + NANOS]);
    }

    private long[] divide(IntToLongFunction ofTurn, long total, int parts) {
        long[] byPart = new long[parts];
        long left = total;
        for (int at = 0; at < STRIDE * count; at += STRIDE) {
            long amount = ofTurn.applyAsLong(at);
            byPart[(int) turns[at + PART]] += amount;
            left -= amount;
        }
        byPart[parts - 1] = Math.max(0, left);
        return byPart;
    }
}
