package quiver.internal.world.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.state.Primitives;
import quiver.internal.storage.Column;
import quiver.world.Table;

/** Writes a prefab's values into an entity's row of a game's table, which it looks up once for all of them. */
public final class RowWriter implements IntConsumer {
    private final Table<?> table;
    private final Cell[] cells;

    // Ints and floats are most of what prefabs give. A short chain is walked faster than a counted loop starts.
    private final @Nullable Link ints;
    private final @Nullable Link floats;
    private final @Nullable Link others;

    private record Link(
            Column column,
            int whole,
            float fraction,
            Cell cell,
            @Nullable Link next) {}

    /** The value is in the form that its column holds. */
    record Cell(Column column, long whole, double fraction) {
        void write(int row) {
            Object values = column.values();
            if (values instanceof float[] || values instanceof double[]) {
                Primitives.setDouble(values, row, fraction);
            } else {
                Primitives.setLong(values, row, whole);
            }
        }
    }

    RowWriter(Table<?> table, Cell... cells) {
        this.table = table;
        this.cells = cells;
        ints = chainOf(values -> values instanceof int[]);
        floats = chainOf(values -> values instanceof float[]);
        others = chainOf(values -> !(values instanceof int[] || values instanceof float[]));
    }

    /** The same initialisers, with each run of writers to one table made into one. */
    @SuppressWarnings("ReferenceEquality")
    public static IntConsumer[] joinRuns(List<IntConsumer> initialisers) {
        List<IntConsumer> joined = new ArrayList<>();
        for (IntConsumer initialiser : initialisers) {
            int last = joined.size() - 1;
            if (last >= 0
                    && joined.get(last) instanceof RowWriter first
                    && initialiser instanceof RowWriter second
                    && first.table == second.table) {
                Cell[] cells =
                        Stream.of(first.cells, second.cells).flatMap(Stream::of).toArray(Cell[]::new);
                joined.set(last, new RowWriter(first.table, cells));
            } else {
                joined.add(initialiser);
            }
        }
        return joined.toArray(IntConsumer[]::new);
    }

    @Override
    public void accept(int entity) {
        int row = table.row(entity);
        for (Link link = ints; link != null; link = link.next) {
            ((int[]) link.column.values())[row] = link.whole;
        }
        for (Link link = floats; link != null; link = link.next) {
            ((float[]) link.column.values())[row] = link.fraction;
        }
        for (Link link = others; link != null; link = link.next) {
            link.cell.write(row);
        }
    }

    private @Nullable Link chainOf(Predicate<Object> isWantedArray) {
        Link chain = null;
        for (int i = cells.length - 1; i >= 0; i--) {
            Cell cell = cells[i];
            if (isWantedArray.test(cell.column.values())) {
                chain = new Link(cell.column, (int) cell.whole, (float) cell.fraction, cell, chain);
            }
        }
        return chain;
    }
}
