package quiver.tiled;

/** A rectangle of cells, which may lie at negative coordinates. Immutable. */
public record Area(int x, int y, int width, int height) {
    public static final Area EMPTY = new Area(0, 0, 0, 0);

    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    /** The last column. */
    public int maxX() {
        return x + width - 1;
    }

    /** The last row. */
    public int maxY() {
        return y + height - 1;
    }

    public Area moved(int dx, int dy) {
        return new Area(x + dx, y + dy, width, height);
    }

    /** The smallest area that holds both. */
    public Area union(Area other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Area(left, top, Math.max(maxX(), other.maxX()) - left + 1, Math.max(maxY(), other.maxY()) - top + 1);
    }
}
