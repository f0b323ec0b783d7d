package quiver.render;

/** Writes numbers with a fixed count of decimals, which the JDK cannot do without allocating. */
final class Decimals {
    private static final int MAX_DECIMALS = 9;

    /** The first power of ten that a long cannot be trusted to hold after rounding. */
    private static final double TOO_LONG = 1e18;

    private Decimals() {}

    static void append(StringBuilder text, double number, int decimals) {
        if (decimals < 0 || decimals > MAX_DECIMALS) {
            throw new IllegalArgumentException(
                    "A number has 0 to " + MAX_DECIMALS + " decimals, not " + decimals + ".");
        }
        double magnitude = Math.abs(number);
        if (!Double.isFinite(number)) {
            text.append(Double.isNaN(number) ? "NaN" : number < 0 ? "-Infinity" : "Infinity");
        } else if (magnitude >= TOO_LONG) {
            int exponent = (int) Math.log10(magnitude);
            append(text, number / Math.pow(10, exponent), decimals);
            text.append('e').append(exponent);
        } else {
            long unit = (long) Math.pow(10, decimals);
            long fraction = Math.round((magnitude - Math.floor(magnitude)) * unit);
            long whole = (long) magnitude + fraction / unit;
            fraction %= unit;
            text.append(number < 0 && (whole | fraction) != 0 ? "-" : "").append(whole);
            if (decimals > 0) {
                // The unit's leading 1 keeps the fraction's leading zeros, and then gives way to the point.
                int point = text.length();
                text.append(unit + fraction).setCharAt(point, '.');
            }
        }
    }
}
