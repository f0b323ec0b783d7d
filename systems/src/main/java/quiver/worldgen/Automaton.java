package quiver.worldgen;

/** The cellular automaton that turns speckle into caves: each tile sides with the majority of the nine around it. */
final class Automaton {
    private Automaton() {}

    /** Runs an even number of passes over the open tiles, 64 at a time. The outermost tiles stay rock. */
    static void smooth(BitGrid open, BitGrid scratch, int passes) {
        for (int pass = 0; pass < passes; pass += 2) {
            step(open, scratch);
            step(scratch, open);
        }
    }

    private static void step(BitGrid from, BitGrid to) {
        long[] words = from.words;
        int stride = from.stride;
        for (int word = stride; word < words.length - stride; word++) {
            long above = words[word - stride];
            long level = words[word];
            long below = words[word + stride];
            long aboveWest = westOf(words, word - stride);
            long aboveEast = eastOf(words, word - stride);
            long levelWest = westOf(words, word);
            long levelEast = eastOf(words, word);
            long belowWest = westOf(words, word + stride);
            long belowEast = eastOf(words, word + stride);
            to.words[word] = fiveOrMore(
                    aboveWest ^ above ^ aboveEast,
                    levelWest ^ level ^ levelEast,
                    belowWest ^ below ^ belowEast,
                    majority(aboveWest, above, aboveEast),
                    majority(levelWest, level, levelEast),
                    majority(belowWest, below, belowEast));
        }
        for (int y = 1; y < to.height - 1; y++) {
            to.clear(0, y);
            to.clear(to.width - 1, y);
        }
    }

    /** Adds three two-bit counts in each of 64 places. */
    private static long fiveOrMore(long ones1, long ones2, long ones3, long twos1, long twos2, long twos3) {
        long one = ones1 ^ ones2 ^ ones3;
        long two = majority(ones1, ones2, ones3);
        long otherTwo = twos1 ^ twos2 ^ twos3;
        long four = majority(twos1, twos2, twos3);
        return (four & (one | two | otherTwo)) | (one & two & otherTwo);
    }

    private static long majority(long a, long b, long c) {
        return (a & b) | (c & (a | b));
    }

    /** For each tile of a word, its neighbour to the west. */
    private static long westOf(long[] words, int word) {
        return words[word] << 1 | (word > 0 ? words[word - 1] >>> (Long.SIZE - 1) : 0);
    }

    private static long eastOf(long[] words, int word) {
        return words[word] >>> 1 | (word + 1 < words.length ? words[word + 1] << (Long.SIZE - 1) : 0);
    }
}
