package quiver.internal.world;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quiver.parallel.Workers;
import quiver.state.SaveRules;

/** What a world was built with. */
public record Settings(
        int capacity,
        int stepsPerSecond,
        long seed,
        String name,
        Workers workers,
        boolean ownsWorkers,
        List<Object> services,
        Map<String, Object> named,
        List<Class<?>> savedTypes,
        List<Object> borrowed,
        Set<String> flags,
        SaveRules saveRules) {

    public List<Object> ownedServices() {
        return services.stream().filter(service -> !borrowed.contains(service)).toList();
    }

    /** The service of exactly this class. */
    public @Nullable Object service(Class<?> type) {
        for (int i = 0; i < services.size(); i++) {
            if (services.get(i).getClass() == type) {
                return services.get(i);
            }
        }
        return null;
    }
}
