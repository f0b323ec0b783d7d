package quiver.turns;

import java.util.Arrays;
import java.util.stream.IntStream;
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

    private int[] marks = {};
    private int waiters;

    void cover(int entities) {
        marks = Arrays.copyOf(marks, entities);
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

    void copy(int entity, ActorMarks to, int arrived) {
        to.set(arrived, marks[entity]);
    }

    void forget(int entity) {
        set(entity, 0);
    }

    void save(StateWriter out) {
        int[] marked = IntStream.range(0, marks.length)
                .filter(entity -> marks[entity] != 0)
                .toArray();
        if (marked.length > 0) {
            out.section("marks")
                    .putArray("entities", marked)
                    .putArray(
                            "waited",
                            IntStream.of(marked)
                                    .map(entity -> marks[entity] & WAITED)
                                    .toArray())
                    .putArray("freezes", IntStream.of(marked).map(this::freezes).toArray())
                    .putArray(
                            "speeds",
                            IntStream.of(marked).map(this::thawedSpeed).toArray());
        }
    }

    void load(StateReader turns, int[] sortedActors) {
        if (!turns.has("marks")) {
            return;
        }
        StateReader in = turns.section("marks");
        int[] marked = in.getEntities("entities");
        in.require(
                IntStream.of(marked).allMatch(entity -> Arrays.binarySearch(sortedActors, entity) >= 0),
                "entities",
                "are not all actors");
        int[] waited = in.getInts("waited", marked.length, 0, WAITED);
        int[] freezes = in.getInts("freezes", marked.length, 0, MAX_FREEZES);
        int[] speeds = in.getInts("speeds", marked.length, 0, TurnSystem.MAX_SPEED);
        in.then(() -> IntStream.range(0, marked.length).forEach(i -> {
            set(marked[i], waited[i]);
            setFreezes(marked[i], freezes[i], speeds[i]);
        }));
    }

    private void set(int entity, int mark) {
        waiters += (mark & WAITED) - (marks[entity] & WAITED);
        marks[entity] = mark;
    }
}
