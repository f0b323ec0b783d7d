package quiver.render.atlas;

import java.util.Objects;

/**
 * The sprites cut from one image, numbered in reading order.
 *
 * @param first the top left sprite
 */
public record Sheet(int first, int columns, int rows) {
    public int size() {
        return columns * rows;
    }

    /** The sprite at an index in reading order, from 0. */
    public int get(int index) {
        return first + Objects.checkIndex(index, size());
    }

    public int at(int column, int row) {
        return first + Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns);
    }
}
