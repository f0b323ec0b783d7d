package quiver.internal.inspect;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import quiver.inspect.Difference;

/** Finds the places that hold one object in one snapshot, and two equal ones in the other. */
final class Sharing {
    final List<Difference> differences = new ArrayList<>();
    private final Int2ObjectMap<Meeting> byFirst = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectMap<Meeting> bySecond = new Int2ObjectOpenHashMap<>();

    /** Where two objects were first found in the same place. */
    private record Meeting(int first, int second, int entity, Line line) {
        String shared() {
            return "shared with " + Printer.escape(line.field()) + (entity < 0 ? "" : " of entity " + entity);
        }
    }

    /** Notes that two objects are in the same place, and returns false if one has had another counterpart. */
    boolean pair(int first, int second, int entity, Line line, Supplier<String> place) {
        Meeting here = new Meeting(first, second, entity, line);
        Meeting ofFirst = byFirst.computeIfAbsent(first, (int key) -> here);
        Meeting ofSecond = bySecond.computeIfAbsent(second, (int key) -> here);
        if (ofFirst.second == second && ofSecond.first == first) {
            return true;
        }
        differences.add(new Difference(
                entity,
                place.get(),
                ofFirst.second == second ? "a separate object" : ofFirst.shared(),
                ofSecond.first == first ? "a separate object" : ofSecond.shared()));
        return false;
    }
}
