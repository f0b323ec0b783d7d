package quiver.harness.profile;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import quiver.harness.text.Text;

/** Spells a profile's figures, with no more digits than a reader can use. */
final class Figures {
    private static final List<String> BYTE_UNITS = List.of(" B", " KiB", " MiB", " GiB", " TiB");

    private Figures() {}

    static String time(Number nanos) {
        return Text.duration(threeDigits(nanos.doubleValue()));
    }

    static String bytes(Number bytes) {
        double value = bytes.doubleValue();
        int unit = 0;
        for (; Math.abs(value) >= 1024 && unit < BYTE_UNITS.size() - 1; unit++) {
            value /= 1024;
        }
        return Text.number(unit == 0 ? Math.rint(value) : threeDigits(value)) + BYTE_UNITS.get(unit);
    }

    static String percent(double fraction) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * fraction);
    }

    static String interval(Share share) {
        return String.format(Locale.ROOT, "%.1f to %.1f%%", 100 * share.low(), 100 * share.high());
    }

    /** An interval for the difference between two shares. */
    static String points(double low, double high) {
        return String.format(Locale.ROOT, "%+.1f to %+.1f points", 100 * low, 100 * high);
    }

    static String withoutPackage(String method) {
        return method.substring(method.lastIndexOf('.', method.lastIndexOf('.') - 1) + 1);
    }

    static String count(long count, String noun) {
        return Text.number((double) count) + " " + noun + (count == 1 ? "" : "s");
    }

    private static double threeDigits(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value).round(new MathContext(3)).doubleValue()
                : value;
    }
}
