package quiver.sight;

import java.util.List;

/** How distance is measured, which gives a radius its shape. */
public enum Range {
    /** The tiles where dx² + dy² is at most radius². */
    CIRCLE(0),

    /** The tiles within so many steps in eight directions. */
    SQUARE(1),

    /** The tiles within so many steps in four directions. */
    DIAMOND(2);

    static final List<Range> BY_NUMBER = List.of(values());

    /** What stands for it in columns and saves. It is also its place among the values. */
    final int number;

    Range(int number) {
        this.number = number;
    }

    /** Whether a tile this far from the centre is within the radius. A negative radius holds no tile. */
    public boolean contains(int dx, int dy, int radius) {
        long across = Math.abs((long) dx);
        long down = Math.abs((long) dy);
        if (across > radius || down > radius) {
            return false;
        }
        return this == CIRCLE ? LineOfSight.isWithin(across, down, radius) : this == SQUARE || across + down <= radius;
    }

    /** How far the range extends to each side, on a line at most the radius from its centre. */
    int halfWidth(int radius, int depth) {
        if (this == CIRCLE) {
            return (int) Math.sqrt(radius * radius - depth * depth);
        }
        return this == SQUARE ? radius : radius - depth;
    }
}
