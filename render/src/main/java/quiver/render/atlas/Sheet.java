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

    /** The sprite that a constant names, for an enum that lists the sheet's cells in reading order. */
    @SuppressWarnings("EnumOrdinal")
    public int get(Enum<?> cell) {
        return get(cell.ordinal());
    }

    public int at(int column, int row) {
        return first + Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns);
    }
}
