package quiver.world;

import com.artemis.ComponentMapper;
import java.lang.reflect.Array;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import quiver.internal.listeners.Failures;
import quiver.internal.state.Catalog;
import quiver.internal.state.StoredState;
import quiver.internal.storage.Column;
import quiver.state.Restoration;

/** Carries out one {@link Move}: it copies and checks everything, and only then changes either world. */
final class Mover {
    private final Move move;
    private final QuiverWorld from;
    private final QuiverWorld to;
    private final MoveLinks links;
    private final Catalog catalog;

    private Mover(QuiverWorld from, QuiverWorld to) {
        this.from = from;
        this.to = to;
        move = new Move(from, to);
        links = new MoveLinks(move);
        catalog = from.state().catalog().forCopying(links);
    }

    @SuppressWarnings("ReferenceEquality")
    static long[] move(QuiverWorld from, QuiverWorld to, long[] handles) {
        if (from == to) {
            throw new IllegalArgumentException("Nothing was moved: the entities are in that world already.");
        }
        return new Mover(from, to).run(handles);
    }

    private long[] run(long[] handles) {
        LongStream.of(handles).forEach(handle -> move.add(from.require(handle)));
        // Copying an entity finds what it carries, which joins the end of the list.
        for (int i = 0; i < move.size(); i++) {
            copyComponents(new int[] {move.entity(i)});
            packRows(move.entity(i));
        }
        Restoration components = packComponents();
        from.flags.pack(move, to.flags);
        from.state().managers.pack(move, to.state().managers);
        from.tables.ofSystems.pack(move);
        for (Object member : from.state().parts.members) {
            if (member instanceof Portable portable) {
                portable.pack(move);
            }
        }
        move.checkUnchangedCopies();
        boolean wasRearrangingHere = from.setRearranging(true);
        boolean wasRearrangingThere = to.setRearranging(true);
        try {
            move.createArrivals();
            move.firstChanges.forEach(Runnable::run);
            components.apply();
            move.laterChanges.forEach(Runnable::run);
            long[] arrived = LongStream.of(handles).map(move::handle).toArray();
            despawnAll();
            return arrived;
        } finally {
            from.setRearranging(wasRearrangingHere);
            to.setRearranging(wasRearrangingThere);
        }
    }

    private StoredState copyComponents(int[] entities) {
        return StoredState.of(catalog, out -> from.state().components.save(entities, Map.of(), false, out));
    }

    private Restoration packComponents() {
        int[] entities = move.entities();
        for (ComponentMapper<?> mapper : from.state().components.mappers().values()) {
            if (IntStream.of(entities).anyMatch(mapper::has)) {
                to.getMapper(mapper.getType().getType());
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
        for (TableBinding binding : from.tables.bindings()) {
            if (!binding.table.has(entity) || !TableState.isSaved(binding)) {
                continue;
            }
            TableBinding there = to.tables.bindingOf(binding.table.getClass());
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

    // A listener that throws must not leave the later entities in both worlds.
    private void despawnAll() {
        Failures failures = new Failures();
        for (int i = 0; i < move.size(); i++) {
            int entity = move.entity(i);
            failures.guard(() -> from.delete(entity));
        }
        failures.throwAny();
    }
}
