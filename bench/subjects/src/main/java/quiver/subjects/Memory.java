package quiver.subjects;

import java.util.SplittableRandom;

/** Follows one random cycle through 64 MB, a cache line at a step. */
public class Memory extends Subject {
    private static final int LINES = 1 << 20;
    private static final int INTS_IN_A_LINE = 16;

    private final int[] next = new int[LINES * INTS_IN_A_LINE];
    private int place;

    public Memory() {
        super(60);
        SplittableRandom random = new SplittableRandom(1);
        // Splicing each line in after a random earlier one keeps them all on a single cycle.
        for (int line = 1; line < LINES; line++) {
            int earlier = random.nextInt(line) * INTS_IN_A_LINE;
            next[line * INTS_IN_A_LINE] = next[earlier];
            next[earlier] = line * INTS_IN_A_LINE;
        }
    }

    @Override
    long take(int count) {
        int at = place;
        for (int step = 0; step < count; step++) {
            at = next[at];
        }
        place = at;
        return at;
    }
}
