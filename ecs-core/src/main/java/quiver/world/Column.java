package quiver.world;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import quiver.state.Fields;

/** One primitive array field of a table. */
final class Column {
    private static final int ZEROS = 256;

    private final Table<?> table;
    private final Field field;
    private final Object zeros;
    private final List<Outgrown> outgrown = new ArrayList<>();
    private Object values;

    /** An array that a running loop may still hold, and what it contained when it was replaced. */
    private record Outgrown(Object values, Object snapshot) {}

    Column(Table<?> table, Field field) {
        this.table = table;
        this.field = field;
        field.setAccessible(true);
        zeros = newArray(ZEROS);
        values = zeros;
    }

    /** Replaces the array. If a loop may hold the old one, {@link #recoverLateWrites} must follow. */
    void resize(int rowsInUse, int capacity, boolean mayBeHeld) {
        if (mayBeHeld) {
            outgrown.add(new Outgrown(values, copy(rowsInUse, Array.getLength(values))));
        }
        values = copy(rowsInUse, capacity);
        try {
            field.set(table, values);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot set column " + this + ".", e);
        }
    }

    /** Carries over what was written to outgrown arrays since they were replaced. */
    void recoverLateWrites(Unsettled unsettled) {
        int contested = -1;
        for (Outgrown old : outgrown) {
            int length = Objects.deepEquals(old.values, old.snapshot) ? 0 : Array.getLength(old.values);
            for (int row = 0; row < length; row++) {
                Object original = Array.get(old.snapshot, row);
                if (!Array.get(old.values, row).equals(original)) {
                    contested = Array.get(values, row).equals(original) ? contested : row;
                    System.arraycopy(old.values, row, values, row, 1);
                }
            }
        }
        outgrown.clear();
        if (contested >= 0) {
            unsettled.contestedWrite = this + " grew while an array taken from it was in use, and row " + contested
                    + " was then written through both. Read the field again after spawning, or reserve room first.";
        }
    }

    /** Copies one row over another for each pair of source and destination in {@code moves}, in order. */
    void move(int[] moves, int length) {
        if (values instanceof float[] floats) {
            for (int i = 0; i < length; i += 2) {
                floats[moves[i + 1]] = floats[moves[i]];
            }
        } else if (values instanceof int[] ints) {
            for (int i = 0; i < length; i += 2) {
                ints[moves[i + 1]] = ints[moves[i]];
            }
        } else {
            for (int i = 0; i < length; i += 2) {
                System.arraycopy(values, moves[i], values, moves[i + 1], 1);
            }
        }
    }

    void clear(int fromRow, int toRow) {
        for (int row = fromRow; row < toRow; row += ZEROS) {
            System.arraycopy(zeros, 0, values, row, Math.min(ZEROS, toRow - row));
        }
    }

    Object values() {
        return values;
    }

    Field field() {
        return field;
    }

    /** The name that it is stored under. */
    String name() {
        return Fields.storedName(field);
    }

    @Override
    public String toString() {
        return table + "." + field.getName();
    }

    private Object copy(int rows, int capacity) {
        Object copy = newArray(capacity);
        System.arraycopy(values, 0, copy, 0, rows);
        return copy;
    }

    private Object newArray(int length) {
        return Array.newInstance(field.getType().getComponentType(), length);
    }
}
