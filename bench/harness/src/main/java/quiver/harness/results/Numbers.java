package quiver.harness.results;

import java.math.BigDecimal;
import java.util.Locale;

/** Numbers as JMH writes them: in the locale of the run, never grouped, with words for what is not finite. */
final class Numbers {
    private Numbers() {}

    static double decimal(String what, String text) {
        return switch (text.strip().toUpperCase(Locale.ROOT)) {
            case "NAN" -> Double.NaN;
            case "+INF", "INFINITY" -> Double.POSITIVE_INFINITY;
            case "-INF", "-INFINITY" -> Double.NEGATIVE_INFINITY;
            default -> finite(what, text);
        };
    }

    static int threads(String text) {
        double threads = decimal("thread count", text);
        if (threads < 1 || threads != (int) threads) {
            throw new IllegalArgumentException("the thread count '" + text + "' is not a positive whole number");
        }
        return (int) threads;
    }

    private static double finite(String what, String text) {
        try {
            return new BigDecimal(text.strip().replace(',', '.').replace('٫', '.')).doubleValue();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    "the " + what + " '" + text + "' is not a plain number, without grouping or a unit", e);
        }
    }
}
