package quiver.internal.storage;

import java.util.function.IntToLongFunction;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import quiver.internal.state.Primitives;
import quiver.schema.Holds;

/** One whole number of a {@link RecordTable}. Its owner says how to read and write it, so any layout will do. */
public final class RecordColumn {
    public final String name;
    public final Class<?> type;
    public final IntToLongFunction getter;

    private Holds holds = Holds.NUMBERS;
    private long min;
    private long max;
    private LongConsumer check = value -> {};
    private @Nullable Setter restorer;
    private @Nullable Setter writer;
    private boolean isGrantable;

    public interface Setter {
        void set(int entity, long value);
    }

    public RecordColumn(String name, Class<?> type, IntToLongFunction getter) {
        this.name = name;
        this.type = type;
        this.getter = getter;
        min = Primitives.min(type);
        max = Primitives.max(type);
    }

    public RecordColumn holding(Holds holds) {
        this.holds = holds;
        return this;
    }

    public RecordColumn within(long min, long max) {
        this.min = min;
        this.max = max;
        return this;
    }

    /** Has a game's values pass a check that throws, besides the range. */
    public RecordColumn checkedBy(LongConsumer check) {
        this.check = check;
        return this;
    }

    /** Says how a load, or a move from another world, puts a value in place. */
    public RecordColumn restoredBy(Setter restorer) {
        this.restorer = restorer;
        return this;
    }

    /** Lets a game change the value of an entity that has a row. */
    public RecordColumn writtenBy(Setter writer) {
        this.writer = writer;
        return this;
    }

    /** As {@link #writtenBy}, with a writer that also adds the row, so that a prefab can grant the value. */
    public RecordColumn grantedBy(Setter writer) {
        isGrantable = true;
        return writtenBy(writer);
    }

    public Holds holds() {
        return holds;
    }

    public long min() {
        return min;
    }

    public long max() {
        return max;
    }

    public void check(long value) {
        check.accept(value);
    }

    public @Nullable Setter restorer() {
        return restorer;
    }

    public @Nullable Setter writer() {
        return writer;
    }

    public boolean isGrantable() {
        return isGrantable;
    }
}
