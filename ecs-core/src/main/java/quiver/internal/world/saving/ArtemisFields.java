package quiver.internal.world.saving;

import com.artemis.BaseSystem;
import com.artemis.managers.PlayerManager;
import com.artemis.managers.TeamManager;
import com.artemis.managers.UuidEntityManager;
import com.artemis.systems.DelayedEntityProcessingSystem;
import com.artemis.systems.DelayedIteratingSystem;
import com.artemis.systems.IntervalEntitySystem;
import com.artemis.systems.IntervalSystem;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import quiver.internal.state.Fields;
import quiver.internal.world.schedule.Simulation;

/** The private fields in which Artemis' own systems keep state. It offers no way to set them but reflection. */
final class ArtemisFields {
    private static final Map<Class<?>, List<String>> NAMES = Map.of(
            IntervalSystem.class, List.of("acc", "intervalDelta"),
            IntervalEntitySystem.class, List.of("acc", "intervalDelta"),
            DelayedIteratingSystem.class, List.of("acc", "delay", "running"),
            DelayedEntityProcessingSystem.class, List.of("acc", "delay", "running"),
            PlayerManager.class, List.of("playerByEntity", "entitiesByPlayer"),
            TeamManager.class, List.of("playersByTeam", "teamByPlayer"),
            UuidEntityManager.class, List.of("uuidToEntity", "entityToUuid"));

    private ArtemisFields() {}

    /** Those of a service or a system. The timers of one that only draws are no part of the state. */
    static List<Field> of(Object member) {
        if (!(member instanceof BaseSystem system && Simulation.includes(system))) {
            return List.of();
        }
        return Fields.declaredBelow(member.getClass(), BaseSystem.class).stream()
                .filter(field ->
                        NAMES.getOrDefault(field.getDeclaringClass(), List.of()).contains(field.getName()))
                .toList();
    }
}
