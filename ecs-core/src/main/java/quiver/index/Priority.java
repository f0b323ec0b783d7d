package quiver.index;

import java.util.Arrays;
import java.util.stream.LongStream;

/** An order of preference among kinds: "the creature here, otherwise an object, otherwise a trap". Immutable. */
public final class Priority {
    static final int UNWANTED = Integer.MAX_VALUE;

    final long[] choices;
    final long anyChoice;

    /** For each kind, the place of the first choice that includes it. */
    final int[] rankByKind = new int[Long.SIZE];

    private Priority(long[] choices) {
        this.choices = choices;
        anyChoice = LongStream.of(choices).reduce(0, (a, b) -> a | b);
        Arrays.fill(rankByKind, UNWANTED);
        for (int rank = choices.length - 1; rank >= 0; rank--) {
            for (long rest = choices[rank]; rest != 0; rest &= rest - 1) {
                rankByKind[Long.numberOfTrailingZeros(rest)] = rank;
            }
        }
    }

    /** Each choice is a mask of kinds; the first has the highest priority. */
    public static Priority of(long... choices) {
        return new Priority(choices.clone());
    }
}
