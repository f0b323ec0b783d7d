package quiver.internal.world.saving;

import com.artemis.BaseSystem;
import java.util.List;
import java.util.stream.Stream;
import quiver.internal.state.Catalog;
import quiver.internal.world.schedule.Simulation;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.world.QuiverWorld;

/** Saves and loads which of a world's logic systems are off. */
final class SystemSwitches {
    private static final String DISABLED = "disabled";
    private static final String ENABLED = "enabled";

    private final QuiverWorld world;

    SystemSwitches(QuiverWorld world) {
        this.world = world;
    }

    void save(StateWriter out) {
        out.put(DISABLED, namesOf(logic().filter(system -> !system.isEnabled())));
        if (!out.isForHash()) {
            out.put(ENABLED, namesOf(logic().filter(BaseSystem::isEnabled)));
        }
    }

    /** A system that is newer than the file stays as it is. A file that lists only those that are off has all others on. */
    void load(StateReader in) {
        List<String> disabled = in.getTexts(DISABLED);
        List<String> known = namesOf(world.systems().stream());
        List<String> enabled = in.has(ENABLED) ? in.getTexts(ENABLED) : known;
        disabled.stream().filter(name -> !known.contains(name)).forEach(name -> in.drop(DISABLED + "/" + name));
        in.then(() -> logic().forEach(system -> {
            String name = nameOf(system);
            system.setEnabled(!disabled.contains(name) && (enabled.contains(name) || system.isEnabled()));
        }));
    }

    private Stream<BaseSystem> logic() {
        return world.systems().stream().filter(Simulation::includes);
    }

    private static List<String> namesOf(Stream<BaseSystem> systems) {
        return systems.map(SystemSwitches::nameOf).sorted().toList();
    }

    private static String nameOf(BaseSystem system) {
        return Catalog.storedName(system.getClass());
    }
}
