package quiver.internal.world.schedule;

import com.artemis.BaseSystem;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quiver.world.RunsAfter;
import quiver.world.Systems;

/** Checks the order of a world's systems against their {@link RunsAfter} marks. */
public final class SystemOrder {
    private final List<BaseSystem> systems;

    /** For each system, the indexes of those that it must follow, ascending. */
    private final int[][] leaders;

    private SystemOrder(List<BaseSystem> systems) {
        this.systems = systems;
        leaders = IntStream.range(0, systems.size()).mapToObj(this::leadersOf).toArray(int[][]::new);
    }

    public static void check(List<BaseSystem> systems) {
        SystemOrder order = new SystemOrder(systems);
        // A cycle comes first, since no advice to move a system would help.
        BitSet visited = new BitSet();
        for (int index = 0; index < systems.size(); index++) {
            order.checkForCycle(index, new IntArrayList(), visited);
        }
        for (int index = 0; index < systems.size(); index++) {
            order.checkPlace(index);
        }
    }

    /** Whether a system is marked to run after another. */
    static boolean follows(BaseSystem system, BaseSystem other) {
        for (Class<?> type = system.getClass(); type != null; type = type.getSuperclass()) {
            for (Class<?> named : namedBy(type)) {
                if (named.isInstance(other)) {
                    return true;
                }
            }
        }
        return false;
    }

    private int[] leadersOf(int index) {
        Class<?> own = systems.get(index).getClass();
        // A system may follow the others of its own family, so it follows itself only if it names its very class.
        return IntStream.range(0, systems.size())
                .filter(other ->
                        other == index ? namedBy(own).contains(own) : follows(systems.get(index), systems.get(other)))
                .toArray();
    }

    private static List<Class<?>> namedBy(Class<?> type) {
        RunsAfter mark = type.getDeclaredAnnotation(RunsAfter.class);
        return mark == null ? List.of() : List.of(mark.value());
    }

    private void checkForCycle(int index, IntArrayList path, BitSet visited) {
        int start = path.indexOf(index);
        if (start >= 0) {
            String through = path.subList(start, path.size())
                    .intStream()
                    .mapToObj(this::name)
                    .collect(Collectors.joining(" after "));
            throw new IllegalArgumentException("The order of systems has a cycle: " + through + " after " + name(index)
                    + ". Remove one of these from a @RunsAfter.");
        }
        if (!visited.get(index)) {
            visited.set(index);
            path.push(index);
            for (int leader : leaders[index]) {
                checkForCycle(leader, path, visited);
            }
            path.popInt();
        }
    }

    private void checkPlace(int index) {
        int last = Arrays.stream(leaders[index]).max().orElse(index);
        if (last > index) {
            throw new IllegalArgumentException(name(index) + " must run after " + name(last)
                    + ", but comes before it. Give " + name(last) + " to with() first.");
        }
    }

    private String name(int index) {
        return Systems.nameOf(systems.get(index));
    }
}
