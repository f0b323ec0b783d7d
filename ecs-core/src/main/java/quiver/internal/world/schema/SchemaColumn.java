package quiver.internal.world.schema;

import java.util.function.IntConsumer;
import quiver.internal.state.Primitives;
import quiver.schema.ColumnSchema;
import quiver.schema.Holds;
import quiver.schema.TableSchema;
import quiver.world.QuiverWorld;

/** The checks and conversions of a column of the schema, whatever stores its values. */
abstract class SchemaColumn implements ColumnSchema {
    private final QuiverWorld world;
    private final TableSchema table;
    private final String name;
    private final Class<?> type;
    private final Holds holds;

    SchemaColumn(QuiverWorld world, TableSchema table, String name, Class<?> type, Holds holds) {
        this.world = world;
        this.table = table;
        this.name = name;
        this.type = type;
        this.holds = holds;
    }

    abstract long readLong(int entity);

    abstract void writeLong(int entity, long value);

    double readDouble(int entity) {
        return (double) readLong(entity);
    }

    void writeDouble(int entity, double value) {
        writeLong(entity, (long) value);
    }

    boolean isGrantable() {
        return true;
    }

    /** Throws if the column cannot hold a whole number. */
    void check(long value) {
        checkRange(value, Primitives.min(type), max());
    }

    long max() {
        return Primitives.max(type);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Class<?> type() {
        return type;
    }

    @Override
    public final Holds holds() {
        return holds;
    }

    @Override
    public final long getLong(int entity) {
        checkHasRow(entity);
        if (!Primitives.isWhole(type)) {
            throw new IllegalArgumentException(this + " holds fractions. Read it with getDouble().");
        }
        return readLong(entity);
    }

    @Override
    public final double getDouble(int entity) {
        checkHasRow(entity);
        return readDouble(entity);
    }

    @Override
    public final void set(int entity, long value) {
        if (Primitives.isWhole(type)) {
            checkMayWrite(entity);
            check(value);
            writeLong(entity, value);
        } else {
            set(entity, (double) value);
        }
    }

    @Override
    public final void set(int entity, double value) {
        if (Primitives.isWhole(type)) {
            set(entity, whole(value));
        } else {
            checkMayWrite(entity);
            writeDouble(entity, fraction(value));
        }
    }

    @Override
    public final String toString() {
        return table.name() + "." + name;
    }

    /** Checks a prefab's value, and returns what gives it to each new entity. */
    IntConsumer initialiser(Number value) {
        if (!Primitives.isWhole(type)) {
            return writerOf(0, fraction(value.doubleValue()));
        }
        long whole = value instanceof Long exact ? exact : whole(value.doubleValue());
        check(whole);
        return writerOf(whole, 0);
    }

    /** What writes a checked value. It is in the form that the column holds, which for a system is always whole. */
    IntConsumer writerOf(long whole, double fraction) {
        return entity -> writeLong(entity, whole);
    }

    final void checkRange(long value, long min, long max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(this + " must be from " + min + " to " + max + ", not " + value + ".");
        }
    }

    private long whole(double value) {
        if (value != Math.rint(value) || Math.abs(value) >= 0x1p53) {
            throw new IllegalArgumentException(
                    this + " holds whole numbers, and " + value + " is not exactly one. Give it a long.");
        }
        return (long) value;
    }

    private double fraction(double value) {
        if (type == float.class && Double.isFinite(value) && Float.isInfinite((float) value)) {
            throw new IllegalArgumentException(this + " holds floats, and " + value + " is too large for one.");
        }
        return value;
    }

    private void checkMayWrite(int entity) {
        world.workers().guard().checkMayChange("write a column through the schema");
        checkHasRow(entity);
        if (!isWritable()) {
            throw new IllegalArgumentException(this + " is its system's own, and can only be read.");
        }
    }

    private void checkHasRow(int entity) {
        if (!table.has(entity)) {
            world.checkAlive(entity);
            throw new IllegalArgumentException(
                    "Entity " + entity + " has no row in " + table.name() + ". Test with has().");
        }
    }
}
