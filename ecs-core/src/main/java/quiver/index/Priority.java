package quiver.index;

import java.util.stream.LongStream;

/** An order of preference among kinds: "the creature here, otherwise an object, otherwise a trap". Immutable. */
public final class Priority {
    final long[] choices;
    final long anyChoice;

    private Priority(long[] choices) {
        this.choices = choices;
        anyChoice = LongStream.of(choices).reduce(0, (a, b) -> a | b);
    }

    /** Each choice is a mask of kinds; the first is the most wanted. */
    public static Priority of(long... choices) {
        return new Priority(choices.clone());
    }
}
