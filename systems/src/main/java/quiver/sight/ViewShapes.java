package quiver.sight;

import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.StoredColumns;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** The columns that shape a viewer's sight besides its radius. A save holds them only for viewers that use any. */
final class ViewShapes {
    private static final String SECTION = "shapes";

    private final Viewers viewers;
    private final RecordColumn.Setter giveSight;
    private final StoredColumns stored = new StoredColumns();

    ViewShapes(Viewers viewers, RecordColumn.Setter giveSight) {
        this.viewers = viewers;
        this.giveSight = giveSight;
        add("range", 0, Range.BY_NUMBER.size() - 1, viewer -> viewers.range(viewer).number, this::setRange);
        add("cone", 1, Cone.ALL_ROUND, viewers::cone, (viewer, degrees) -> viewers.setCone(viewer, (int) degrees));
        addKept("facing", Integer.MIN_VALUE, Integer.MAX_VALUE, viewers::facing, this::restoreFacing);
        addKept("filtered", 0, 1, viewer -> viewers.has(viewer, ViewerTable.FILTERED) ? 1 : 0, this::restoreFiltered);
    }

    void save(int[] entities, StateWriter out) {
        int[] shaped = IntStream.of(entities).filter(viewers::hasShapeToSave).toArray();
        if (shaped.length > 0) {
            stored.save(shaped, out.section(SECTION));
        }
    }

    /** Reads and checks, and returns what restores the shapes once the viewers are there. */
    Runnable read(StateReader in, int[] entities) {
        if (!in.has(SECTION)) {
            return () -> {};
        }
        StateReader section = in.section(SECTION);
        StoredColumns.Loaded loaded = stored.read(section);
        SightState.viewersIn(section, "entities", entities);
        int[] facings = section.getInts("facing", loaded.entities.length, Integer.MIN_VALUE, Integer.MAX_VALUE);
        section.checked("facing", () -> {
            IntStream.of(facings).forEach(ViewShapes::checkFacing);
            return facings;
        });
        return loaded::restore;
    }

    /** A prefab may give this column before the radius. */
    private void add(String name, int min, int max, IntToLongFunction getter, RecordColumn.Setter setter) {
        addKept(name, min, max, getter, setter).grantedBy((entity, value) -> {
            if (!viewers.contains(entity)) {
                giveSight.set(entity, 0);
            }
            setter.set(entity, value);
        });
    }

    private RecordColumn addKept(String name, int min, int max, IntToLongFunction getter, RecordColumn.Setter setter) {
        RecordColumn column =
                new RecordColumn(name, int.class, getter).within(min, max).restoredBy(setter);
        stored.with(name, column);
        return viewers.table.addColumn(column);
    }

    private void setRange(int viewer, long number) {
        viewers.setRange(viewer, Range.BY_NUMBER.get((int) number));
    }

    private void restoreFacing(int viewer, long facing) {
        viewers.face(viewer, ViewerTable.dxOf((int) facing), ViewerTable.dyOf((int) facing));
    }

    private void restoreFiltered(int viewer, long filtered) {
        viewers.setFiltered(viewer, filtered != 0);
    }

    private static void checkFacing(long facing) {
        Cone.checkFacing(ViewerTable.dxOf((int) facing), ViewerTable.dyOf((int) facing));
    }
}
