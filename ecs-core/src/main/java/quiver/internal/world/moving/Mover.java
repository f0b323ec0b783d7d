package quiver.internal.world.moving;

import com.artemis.ComponentMapper;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import quiver.internal.listeners.Failures;
import quiver.internal.state.Catalog;
import quiver.internal.state.StoredState;
import quiver.internal.storage.Column;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.internal.world.saving.TableState;
import quiver.internal.world.tables.TableBinding;
import quiver.state.Restoration;
import quiver.world.Move;
import quiver.world.Portable;

/** Carries out one {@link Move}: it copies and checks everything, and only then changes either world. */
public final class Mover {
    private final PlannedMove move;
    private final Side from;
    private final Side to;
    private final MoveLinks links;
    private final Catalog catalog;

    private Mover(Side from, Side to) {
        this.from = from;
        this.to = to;
        move = new PlannedMove(from, to);
        links = new MoveLinks(move);
        catalog = links.forCopying();
    }

    @SuppressWarnings("ReferenceEquality")
    public static long[] move(Side from, Side to, Portable flags, long[] handles) {
        if (from.world() == to.world()) {
            throw new IllegalArgumentException("Nothing was moved: the entities are in that world already.");
        }
        return new Mover(from, to).run(flags, handles);
    }

    private long[] run(Portable flags, long[] handles) {
        LongStream.of(handles).forEach(handle -> move.bring(from.world().require(handle)));
        List<Portable> portables = portablesOf(from);
        // Copying entities finds what they carry, which joins the end of the list and is copied in the next round.
        for (int done = 0; done < move.size(); ) {
            int[] round = IntStream.range(done, move.size()).map(move::entity).toArray();
            copyComponents(round);
            for (int entity : round) {
                packRows(entity);
                portables.forEach(portable -> portable.gather(move, entity));
            }
            done += round.length;
        }
        move.finishGathering();
        Restoration components = packComponents();
        flags.pack(move);
        from.state().managers.pack(move, to.state().managers);
        packSystemTables();
        portables.forEach(portable -> portable.pack(move));
        portablesOf(to).forEach(portable -> portable.receive(move));
        move.checkUnchangedCopies();
        boolean wasRearrangingHere = from.phase().setRearranging(true);
        boolean wasRearrangingThere = to.phase().setRearranging(true);
        try {
            move.createArrivals();
            move.firstChanges.forEach(Runnable::run);
            components.apply();
            move.laterChanges.forEach(Runnable::run);
            long[] arrived = LongStream.of(handles).map(move::handle).toArray();
            move.tellWatchers();
            despawnAll();
            return arrived;
        } finally {
            from.phase().setRearranging(wasRearrangingHere);
            to.phase().setRearranging(wasRearrangingThere);
        }
    }

    private static List<Portable> portablesOf(Side side) {
        return side.state().parts.members.stream()
                .filter(Portable.class::isInstance)
                .map(Portable.class::cast)
                .toList();
    }

    private StoredState copyComponents(int[] entities) {
        return StoredState.of(catalog, out -> from.state().components.save(entities, Map.of(), false, out));
    }

    private Restoration packComponents() {
        int[] entities = move.entities();
        for (ComponentMapper<?> mapper : from.state().components.mappers().values()) {
            if (IntStream.of(entities).anyMatch(mapper::has)) {
                to.world().getMapper(mapper.getType().getType());
            }
        }
        to.state().links.refresh();
        return copyComponents(entities)
                .prepare(
                        catalog,
                        in -> to.state()
                                .components
                                .load(in, move::arrived, true)
                                .forEach(in::then));
    }

    private void packRows(int entity) {
        for (TableBinding binding : from.tables().bindings()) {
            if (!binding.table.has(entity) || !TableState.isSaved(binding)) {
                continue;
            }
            TableBinding there = to.tables().bindingOf(binding.table.getClass());
            int row = binding.table.row(entity);
            move.then(() -> there.table.add(move.arrived(entity)));
            for (int i = 0; i < binding.store.columns().size(); i++) {
                Column column = binding.store.columns().get(i);
                Column target = there.store.columns().get(i);
                Object value = Array.get(column.values(), row);
                links.stored(column.field(), value);
                move.then(() -> {
                    int newRow = there.table.row(move.arrived(entity));
                    Array.set(target.values(), newRow, links.translate(column.field(), value));
                });
            }
        }
    }

    /** Has each column that can be restored go along, with its handles and tickets made right for the other world. */
    private void packSystemTables() {
        for (RecordTable table : from.tables().ofSystems.all()) {
            int[] entities = IntStream.of(move.entities()).filter(table::has).toArray();
            List<RecordColumn> columns = table.columns();
            for (int i = 0; entities.length > 0 && i < columns.size(); i++) {
                if (columns.get(i).restorer() != null) {
                    move.counterpart(table.owner);
                    RecordTable there = to.tables().ofSystems.withMarker(table.marker);
                    packColumn(entities, columns.get(i), there.columns().get(i));
                }
            }
        }
    }

    private void packColumn(int[] entities, RecordColumn column, RecordColumn target) {
        RecordColumn.Setter restorer = Objects.requireNonNull(target.restorer());
        long[] values = IntStream.of(entities).mapToLong(column.getter).toArray();
        move.then(() -> {
            for (int i = 0; i < entities.length; i++) {
                long translated = switch (column.holds()) {
                    case HANDLES -> move.handle(values[i]);
                    case TICKETS -> move.ticket(values[i]);
                    case ENTITY_IDS -> move.arrived((int) values[i]);
                    case NUMBERS, TILES -> values[i];
                };
                restorer.set(move.arrived(entities[i]), translated);
            }
        });
    }

    // A listener that throws must not leave the later entities in both worlds.
    private void despawnAll() {
        Failures failures = new Failures();
        for (int i = 0; i < move.size(); i++) {
            int entity = move.entity(i);
            failures.guard(() -> from.world().delete(entity));
        }
        move.lastChanges.forEach(Runnable::run);
        failures.throwAny();
    }
}
