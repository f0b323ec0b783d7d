package quiver.sight;

/**
 * The weight of each tile around a light of one radius and falloff. The table has a strip, eight tiles wide, for each
 * place that a block can have beside the light, so the weights of any block lie in the order of its bits.
 */
final class Falloff {
    /** A table grows with the square of the radius, so wider lights compute each {@link #weight} instead. */
    static final int MAX_RADIUS = 40;

    final char[] weights;

    /** How far left of or above the light a block that it reaches can start. */
    private final int margin;

    private final int stripLength;

    Falloff(int radius, int power) {
        margin = radius + 7;
        stripLength = 8 * (2 * margin + 1);
        weights = new char[(margin + radius + 1) * stripLength];
        for (int i = 0; i < weights.length; i++) {
            int dx = i / stripLength + i % 8 - margin;
            int dy = i % stripLength / 8 - margin;
            weights[i] = (char) weight(dx, dy, radius, power);
        }
    }

    /** Where the weights of a block start, given the place of its top left tile relative to the light. */
    int startOf(int dx, int dy) {
        return (dx + margin) * stripLength + 8 * (dy + margin);
    }

    /** A square root is rounded the same way on every JDK, and the rest is whole numbers. */
    static int weight(int dx, int dy, int radius, int power) {
        int distance = (int) (Math.sqrt((double) dx * dx + dy * dy) * Channels.WHOLE);
        int nearness = Math.max(Channels.WHOLE - distance / (radius + 1), 0);
        int weight = Channels.WHOLE;
        for (int i = 0; i < power; i++) {
            weight = weight * nearness / Channels.WHOLE;
        }
        return weight;
    }
}
