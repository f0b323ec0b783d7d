package quiver.render.debug;

/** One line of the cost table: a run of the parts of {@link RecentCosts}, summed up over the recent pictures. */
final class CostRow {
    private static final double NANOS_PER_MILLI = 1e6;

    final String name;
    final int colour;
    double meanMillis;
    double maxMillis;

    /** A picture's mean, rounded up so that rare garbage is not shown as none. */
    long bytes;

    private final int[] parts;

    CostRow(String name, int colour, int... parts) {
        this.name = name;
        this.colour = colour;
        this.parts = parts;
    }

    void update(RecentCosts costs) {
        double totalMillis = 0;
        long totalBytes = 0;
        maxMillis = 0;
        for (int age = 0; age < costs.pictures(); age++) {
            double millis = millis(costs, age);
            totalMillis += millis;
            maxMillis = Math.max(maxMillis, millis);
            for (int part : parts) {
                totalBytes += costs.bytes(part, age);
            }
        }
        int pictures = Math.max(1, costs.pictures());
        meanMillis = totalMillis / pictures;
        bytes = (totalBytes + pictures - 1) / pictures;
    }

    double millis(RecentCosts costs, int age) {
        long nanos = 0;
        for (int part : parts) {
            nanos += costs.nanos(part, age);
        }
        return (double) nanos / NANOS_PER_MILLI;
    }
}
