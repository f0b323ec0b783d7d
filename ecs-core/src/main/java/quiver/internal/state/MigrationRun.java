package quiver.internal.state;

import com.artemis.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import quiver.state.StateHasher;

/**
 * One run of a game's migration steps on one object. Steps may change the objects that they get, so a run is not repeated
 * until those are built anew. But one that gets an object of an unfinished {@link Cycle} must be, and may change none.
 */
final class MigrationRun {
    final List<ObjIntConsumer<World>> tasksAfterLoad = new ArrayList<>();

    private final HeapReader heap;
    private final List<BooleanSupplier> unchanged = new ArrayList<>();
    private boolean mustRepeat;

    MigrationRun(HeapReader heap) {
        this.heap = heap;
    }

    /** Notes a stored object that a step is about to get. */
    void handOut(int number, Object value) {
        if (heap.sectionOf(number) == null || heap.makerOf(number).form.isValue(value)) {
            return;
        }
        heap.rebuildAllForReal();
        mustRepeat |= heap.isInUnfinishedCycle(number);
        if (heap.isBuildingCycle()) {
            Form form = heap.makerOf(number).form;
            long numbers = hashOf(form, value);
            @Nullable Object[] parts = form.parts(value);
            unchanged.add(() -> numbers == hashOf(form, value) && Arrays.deepEquals(parts, form.parts(value)));
        }
    }

    /** Whether the result stands for the rest of this pass. Ask when the last step is done. */
    boolean isFinal() {
        if (mustRepeat && !unchanged.stream().allMatch(BooleanSupplier::getAsBoolean)) {
            throw new Misfit("It changes an object that it got, and gets one that leads back to the migrated one. "
                    + "Set a changed copy instead, or make the change in afterLoad().");
        }
        return !mustRepeat;
    }

    private static long hashOf(Form form, Object value) {
        StateHasher hasher = new StateHasher();
        form.hash(value, hasher);
        return hasher.hash();
    }
}
