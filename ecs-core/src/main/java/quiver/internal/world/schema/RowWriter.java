package quiver.internal.world.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import quiver.internal.state.Primitives;
import quiver.internal.storage.Column;
import quiver.world.Table;

/** Writes a prefab's values into an entity's row of a game's table, which it looks up once for all of them. */
public final class RowWriter implements IntConsumer {
    private final Table<?> table;
    private final Cell[] cells;

    /** The value is in the form that its column holds. */
    record Cell(Column column, long whole, double fraction) {
        void write(int row) {
            Object values = column.values();
            if (values instanceof int[] ints) {
                ints[row] = (int) whole;
            } else if (values instanceof float[] || values instanceof double[]) {
                Primitives.setDouble(values, row, fraction);
            } else {
                Primitives.setLong(values, row, whole);
            }
        }
    }

    RowWriter(Table<?> table, Cell... cells) {
        this.table = table;
        this.cells = cells;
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
        for (Cell cell : cells) {
            cell.write(row);
        }
    }
}
