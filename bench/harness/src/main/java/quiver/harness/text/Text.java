package quiver.harness.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells figures and outside text the same way in every locale and format. */
public final class Text {
    private static final String ABSENT = "-";
    private static final MathContext FOUR_DIGITS = new MathContext(4);
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}\\x{FFFE}\\x{FFFF}]");
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private Text() {}

    /** Four significant digits, or the whole part if that is longer; a dash for NaN. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? ABSENT : Double.toString(value);
        }
        return Math.abs(value) >= 1000
                ? String.format(Locale.ROOT, "%,.0f", value)
                : BigDecimal.valueOf(value)
                        .round(FOUR_DIGITS)
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** A signed percentage; a dash unless it is finite. */
    public static String percent(double percent) {
        return Double.isFinite(percent) ? String.format(Locale.ROOT, "%+,.1f%%", percent) : ABSENT;
    }

    /** A time in the unit that suits it. */
    public static String duration(double nanos) {
        double value = nanos;
        for (String unit : List.of(" ns", " us", " ms")) {
            if (Math.abs(value) < 1000) {
                return number(value) + unit;
            }
            value /= 1000;
        }
        return number(value) + " s";
    }

    /** One line, with anything that would steer a terminal or break XML written as a Java escape. */
    public static String printable(String text) {
        return UNPRINTABLE
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        String.format("\\u%04x", (int) found.group().charAt(0))));
    }

    /** A Markdown code span. Unlike escaped text, it is also safe from autolinks, mentions and emoji. */
    public static String markdownCode(String text) {
        if (text.isEmpty()) {
            return "";
        }
        int longestRun = BACKTICKS
                .matcher(text)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(longestRun + 1);
        String padding = longestRun > 0 || text.startsWith(" ") ? " " : "";
        return fence + padding + printable(text) + padding + fence;
    }
}
