package quiver.internal.world.schedule;

import com.artemis.BaseSystem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.tables.TableHooks;
import quiver.world.ParallelSystem;
import quiver.world.QuiverWorld;
import quiver.world.SystemGroup;
import quiver.world.Systems;

/** Groups a world's declared systems into stages, without changing their order. */
final class Stages {
    private Stages() {}

    /** The stage of each system, or null for one that declares nothing. */
    static @Nullable Stage[] of(QuiverWorld world, List<Object> services, Artemis artemis, TableHooks hooks) {
        List<BaseSystem> systems = world.systems();
        @Nullable Stage[] stages = new Stage[systems.size()];
        if (systems.stream().noneMatch(Declaration::isMadeBy)) {
            return stages;
        }
        SharedData data = new SharedData(world, services, artemis);
        List<Declaration> open = new ArrayList<>();
        for (int index = 0; index <= systems.size(); index++) {
            Declaration next = null;
            if (index < systems.size() && Declaration.isMadeBy(systems.get(index))) {
                checkMayDeclare(systems.get(index), hooks);
                next = new Declaration(systems.get(index), data);
            }
            if (!open.isEmpty() && (next == null || !mayJoin(next, open))) {
                int first = index - open.size();
                Arrays.fill(stages, first, index, new Stage(first, open, data, world.workers()));
                open = new ArrayList<>();
            }
            if (next != null) {
                open.add(next);
            }
        }
        return stages;
    }

    private static boolean mayJoin(Declaration next, List<Declaration> stage) {
        return stage.stream()
                .noneMatch(member -> member.conflictsWith(next) || SystemOrder.follows(next.system, member.system));
    }

    private static void checkMayDeclare(BaseSystem system, TableHooks hooks) {
        String start = Systems.nameOf(system) + " cannot run beside other systems, since ";
        if (system instanceof ParallelSystem) {
            throw new IllegalArgumentException(start
                    + "it shares its own rows among the threads. Remove @Reads and @Writes, or extend PackedSystem.");
        }
        if (Systems.groupOf(system).equals(SystemGroup.RENDERING)) {
            throw new IllegalArgumentException(
                    start + "drawing stays on the world's thread. Remove @Reads and @Writes.");
        }
        if (hooks.movesRows(system)) {
            throw new IllegalArgumentException(start + "its tables are copied for process(int count)."
                    + " Override process(int from, int to) instead.");
        }
    }
}
