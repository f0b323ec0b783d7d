package quiver.internal.storage;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One primitive array field of a table. */
public final class Column {
    private static final int ZEROS = 256;

    private final Object table;
    private final Field field;
    private final Object zeros;
    private final Object oneValue;
    private final List<Outgrown> outgrown = new ArrayList<>();
    private Object values;

    /** Where {@link SegmentedTable} copies rows to. Its rows from {@code spareEnd} on are zero. */
    private Object spare;

    private int spareEnd;

    /** An array that a running loop may still hold, and what it contained when it was replaced. */
    private record Outgrown(Object values, Object snapshot) {}

    public Column(Object table, Field field) {
        this.table = table;
        this.field = field;
        field.setAccessible(true);
        zeros = newArray(ZEROS);
        oneValue = newArray(1);
        values = zeros;
        spare = newArray(0);
    }

    public Object values() {
        return values;
    }

    public Field field() {
        return field;
    }

    /** The values of these rows, as a new array. Writes to outgrown arrays count, as they will after the next sync. */
    public Object valuesIn(int[] rows) {
        Object source = values;
        if (!outgrown.isEmpty()) {
            source = copy(Array.getLength(values), Array.getLength(values));
            carryLateWritesTo(source);
        }
        Object copy = newArray(rows.length);
        for (int from = 0, to = 1; from < rows.length; from = to++) {
            while (to < rows.length && rows[to] == rows[to - 1] + 1) {
                to++;
            }
            System.arraycopy(source, rows[from], copy, from, to - from);
        }
        return copy;
    }

    /** Puts the elements of an array into these rows. */
    public void setValuesIn(int[] rows, Object array) {
        for (int from = 0, to = 1; from < rows.length; from = to++) {
            while (to < rows.length && rows[to] == rows[to - 1] + 1) {
                to++;
            }
            System.arraycopy(array, from, values, rows[from], to - from);
        }
    }

    @Override
    public String toString() {
        return table + "." + field.getName();
    }

    /** Replaces the array. If a loop may hold the old one, {@link #recoverLateWrites} must follow. */
    void resize(int rowsInUse, int capacity, boolean mayBeHeld) {
        if (mayBeHeld) {
            outgrown.add(new Outgrown(values, copy(rowsInUse, Array.getLength(values))));
        }
        setValues(copy(rowsInUse, capacity));
    }

    /** Carries over what was written to outgrown arrays since they were replaced. Describes any write that was lost. */
    @Nullable
    String recoverLateWrites() {
        int contested = carryLateWritesTo(values);
        outgrown.clear();
        return contested < 0
                ? null
                : this + " grew while an array taken from it was in use, and row " + contested
                        + " was then written through both. Read the field again after spawning, or reserve room first.";
    }

    /** Copies one row over another for each pair of source and destination, in order. */
    void move(int[] pairs, int length) {
        if (values instanceof float[] floats) {
            for (int i = 0; i < length; i += 2) {
                floats[pairs[i + 1]] = floats[pairs[i]];
            }
        } else if (values instanceof int[] ints) {
            for (int i = 0; i < length; i += 2) {
                ints[pairs[i + 1]] = ints[pairs[i]];
            }
        } else if (values instanceof long[] longs) {
            for (int i = 0; i < length; i += 2) {
                longs[pairs[i + 1]] = longs[pairs[i]];
            }
        } else if (values instanceof byte[] bytes) {
            for (int i = 0; i < length; i += 2) {
                bytes[pairs[i + 1]] = bytes[pairs[i]];
            }
        } else {
            for (int i = 0; i < length; i += 2) {
                System.arraycopy(values, pairs[i], values, pairs[i + 1], 1);
            }
        }
    }

    void swap(int[] pairs, int length) {
        if (values instanceof float[] floats) {
            for (int i = 0; i < length; i += 2) {
                float first = floats[pairs[i]];
                floats[pairs[i]] = floats[pairs[i + 1]];
                floats[pairs[i + 1]] = first;
            }
        } else if (values instanceof int[] ints) {
            for (int i = 0; i < length; i += 2) {
                int first = ints[pairs[i]];
                ints[pairs[i]] = ints[pairs[i + 1]];
                ints[pairs[i + 1]] = first;
            }
        } else {
            for (int i = 0; i < length; i += 2) {
                System.arraycopy(values, pairs[i], oneValue, 0, 1);
                System.arraycopy(values, pairs[i + 1], values, pairs[i], 1);
                System.arraycopy(oneValue, 0, values, pairs[i + 1], 1);
            }
        }
    }

    void clear(int fromRow, int toRow) {
        for (int row = fromRow; row < toRow; row += ZEROS) {
            System.arraycopy(zeros, 0, values, row, Math.min(ZEROS, toRow - row));
        }
    }

    void copyToSpare(int from, int to, int rows) {
        if (Array.getLength(spare) != Array.getLength(values)) {
            spare = newArray(Array.getLength(values));
            spareEnd = 0;
        }
        System.arraycopy(values, from, spare, to, rows);
    }

    void swapWithSpare(int oldEnd, int newEnd) {
        Object old = values;
        setValues(spare);
        clear(newEnd, spareEnd);
        spare = old;
        spareEnd = oldEnd;
    }

    /** Returns a row that was written in both arrays, or -1. */
    private int carryLateWritesTo(Object target) {
        int contested = -1;
        for (Outgrown old : outgrown) {
            int length = Objects.deepEquals(old.values, old.snapshot) ? 0 : Array.getLength(old.values);
            for (int row = 0; row < length; row++) {
                Object original = Array.get(old.snapshot, row);
                if (!Array.get(old.values, row).equals(original)) {
                    contested = Array.get(target, row).equals(original) ? contested : row;
                    System.arraycopy(old.values, row, target, row, 1);
                }
            }
        }
        return contested;
    }

    private void setValues(Object array) {
        values = array;
        try {
            field.set(table, values);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot set column " + this + ".", e);
        }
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
