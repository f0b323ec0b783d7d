package quiver.turns;

import java.util.BitSet;
import java.util.stream.IntStream;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.internal.storage.StoredColumns;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** What few actors have and no ordinary turn reads: whether one has ever waited, and whether it is frozen. */
final class ActorMarks {
    static final int MAX_FREEZES = 0xFFFF;

    /*
     * An int an entity:  | freezes : 16 | speed to thaw to : 14 | has waited : 1 |
     */
    private static final int WAITED = 1;
    private static final int SPEED_SHIFT = 1;
    private static final int SPEED_MASK = (1 << 14) - 1;
    private static final int FREEZES_SHIFT = 15;

    private final StoredColumns stored = new StoredColumns();
    private int[] marks = {};
    private int waiters;

    /** Adds its array and its columns to the table of actors. */
    ActorMarks(RecordTable actors) {
        actors.arrays.add(new int[1], grown -> marks = grown);
        RecordColumn waited = new RecordColumn("hasWaited", int.class, entity -> marks[entity] & WAITED)
                .within(0, WAITED)
                .restoredBy((entity, value) -> set(entity, (marks[entity] & ~WAITED) | (int) value));
        RecordColumn freezes = new RecordColumn("freezes", int.class, this::freezes)
                .within(0, MAX_FREEZES)
                .restoredBy((entity, value) -> setFreezes(entity, (int) value, thawedSpeed(entity)));
        RecordColumn thawedSpeed = new RecordColumn("thawedSpeed", int.class, this::thawedSpeed)
                .within(0, TurnSystem.MAX_SPEED)
                .restoredBy((entity, value) -> setFreezes(entity, freezes(entity), (int) value));
        stored.with("waited", actors.addColumn(waited))
                .with("freezes", actors.addColumn(freezes))
                .with("speeds", actors.addColumn(thawedSpeed));
    }

    boolean anyHasWaited() {
        return waiters > 0;
    }

    boolean hasWaited(int entity) {
        return (marks[entity] & WAITED) != 0;
    }

    void markWaited(int entity) {
        set(entity, marks[entity] | WAITED);
    }

    int freezes(int entity) {
        return marks[entity] >>> FREEZES_SHIFT;
    }

    int thawedSpeed(int entity) {
        return marks[entity] >>> SPEED_SHIFT & SPEED_MASK;
    }

    void setFreezes(int entity, int freezes, int thawedSpeed) {
        int frozen = freezes == 0 ? 0 : freezes << FREEZES_SHIFT | thawedSpeed << SPEED_SHIFT;
        set(entity, frozen | (marks[entity] & WAITED));
    }

    void forget(int entity) {
        set(entity, 0);
    }

    void save(StateWriter out) {
        int[] marked = IntStream.range(0, marks.length)
                .filter(entity -> marks[entity] != 0)
                .toArray();
        if (marked.length > 0) {
            stored.save(marked, out.section("marks"));
        }
    }

    void load(StateReader turns, BitSet actorIds) {
        if (!turns.has("marks")) {
            return;
        }
        StateReader in = turns.section("marks");
        StoredColumns.Loaded loaded = stored.read(in);
        in.require(IntStream.of(loaded.entities).allMatch(actorIds::get), "entities", "are not all actors");
        in.then(loaded::restore);
    }

    private void set(int entity, int mark) {
        waiters += (mark & WAITED) - (marks[entity] & WAITED);
        marks[entity] = mark;
    }
}
