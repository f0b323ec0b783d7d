package quiver.cli;

import org.jspecify.annotations.Nullable;

/** Refuses an option whose number is out of range. Null stands for an option that was not given, and passes. */
final class OptionRanges {
    private OptionRanges() {}

    static void checkAtLeast(String option, @Nullable Integer value, int least) {
        if (value != null && value < least) {
            throw outOfRange(option, value, least + " or more");
        }
    }

    static void checkBetween(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw outOfRange(option, value, "from " + least + " to " + most);
        }
    }

    private static IllegalArgumentException outOfRange(String option, int value, String range) {
        return new IllegalArgumentException(option + " must be " + range + ", not " + value + ".");
    }
}
