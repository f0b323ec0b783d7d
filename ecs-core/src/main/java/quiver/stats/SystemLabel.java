package quiver.stats;

import com.artemis.BaseSystem;
import java.util.List;
import quiver.world.QuiverWorld;
import quiver.world.Systems;

/** What statistics, budgets and profiles know a system by. Immutable. */
public record SystemLabel(String name, String group, boolean debugOnly) {
    /** The labels of a world's systems, in running order, as a new list. */
    public static List<SystemLabel> allOf(QuiverWorld world) {
        return world.systems().stream().map(SystemLabel::of).toList();
    }

    private static SystemLabel of(BaseSystem system) {
        return new SystemLabel(Systems.nameOf(system), Systems.groupOf(system), Systems.isDebugOnly(system));
    }
}
