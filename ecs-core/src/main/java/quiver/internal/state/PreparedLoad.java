package quiver.internal.state;

import com.artemis.World;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import quiver.state.Restoration;
import quiver.state.SaveException;
import quiver.state.StoredFields;

/** The one implementation of {@link Restoration}. */
public final class PreparedLoad implements Restoration {
    private static final int MOST_NAMES_SHOWN = 20;

    final Catalog catalog;
    final HeapReader heap;
    private final String source;
    private final int storedVersion;
    private final Runnable reading;
    private final List<Runnable> changes = new ArrayList<>();
    private final Map<String, List<Consumer<World>>> tasksAfterLoad = new LinkedHashMap<>();
    private final List<Runnable> checksOnceBuilt = new ArrayList<>();
    private final Set<String> dropped = new LinkedHashSet<>();
    private final IdentityHashMap<Section, Set<String>> namesRead = new IdentityHashMap<>();
    private final Consumer<Changes> frame;
    private boolean applied;

    /** The changes, as the world that makes them sees them. Each is run through a guard, which may catch its failure. */
    public final class Changes {
        private Changes() {}

        public void run(Consumer<Runnable> guard) {
            applied = true;
            heap.beginForReal();
            runAll(guard);
        }

        /** Whether some objects cannot be right until they are built again, with all else in place. */
        public boolean needRepeating() {
            return heap.needsRepeat();
        }

        /** Reads the snapshot again and makes those changes. Objects that were built are refilled in place. */
        public void repeat(Consumer<Runnable> guard) {
            heap.beginRepeat();
            guard.accept(reading);
            runAll(guard);
        }

        /** Runs what migrations left for last. */
        public void finish(World world, Consumer<Runnable> guard) {
            tasksAfterLoad.values().stream()
                    .flatMap(List::stream)
                    .forEach(task -> guard.accept(() -> task.accept(world)));
        }

        private void runAll(Consumer<Runnable> guard) {
            changes.forEach(guard);
            changes.clear();
        }
    }

    PreparedLoad(
            Section root,
            String source,
            Catalog catalog,
            HeapReader.Pass pass,
            Consumer<SnapshotReader> reader,
            Consumer<Changes> frame) {
        this.frame = frame;
        this.source = source;
        this.catalog = catalog;
        SnapshotReader in = new SnapshotReader(root, "", this);
        storedVersion = in.has(StoredState.GAME_VERSION)
                ? in.getInt(StoredState.GAME_VERSION, Rules.FIRST_VERSION, Integer.MAX_VALUE)
                : Rules.FIRST_VERSION;
        if (storedVersion > catalog.rules.version()) {
            throw error("it is from version " + storedVersion + " of the game, and these SaveRules are for version "
                    + catalog.rules.version() + ".");
        }
        heap = new HeapReader(in.section(StoredState.OBJECTS), catalog, pass);
        reading = () -> reader.accept(in.section(StoredState.STATE));
        reading.run();
        checksOnceBuilt.forEach(Runnable::run);
        refuseUnintendedDrops();
    }

    @Override
    public List<String> dropped() {
        return List.copyOf(dropped);
    }

    @Override
    public List<String> apply() {
        if (applied) {
            throw new IllegalStateException("This restoration has been applied. Prepare another.");
        }
        frame.accept(new Changes());
        return dropped();
    }

    void add(Runnable change) {
        changes.add(change);
    }

    /** An object's latest tasks replace its earlier ones, which hold objects that have been built again since. */
    void afterLoad(String object, List<Consumer<World>> tasks) {
        if (tasks.isEmpty()) {
            tasksAfterLoad.remove(object);
        } else {
            tasksAfterLoad.put(object, tasks);
        }
    }

    /** For a record that copies what it is given, which is exact only if nothing else refers to that. */
    void requireOnceBuilt(BooleanSupplier isUnshared, Field field) {
        checksOnceBuilt.add(() -> {
            if (!isUnshared.getAsBoolean()) {
                throw new SaveException(
                        Fields.describe(field) + " cannot be stored: its record's constructor copies it, "
                                + "so what else refers to it would no longer share it after a load.");
            }
        });
    }

    List<Consumer<StoredFields>> stepsFor(Class<?> type) {
        return catalog.rules.stepsFor(type, storedVersion);
    }

    Set<String> namesReadIn(Section section) {
        return namesRead.computeIfAbsent(section, key -> new HashSet<>());
    }

    void drop(String what) {
        dropped.add(what);
    }

    SaveException error(String problem) {
        return new SaveException("Cannot load " + source + ": " + problem);
    }

    private void refuseUnintendedDrops() {
        List<String> lost = dropped.stream()
                .filter(name -> !catalog.rules.allowsDropping(name))
                .toList();
        if (!lost.isEmpty()) {
            String more = lost.size() > MOST_NAMES_SHOWN ? " and " + (lost.size() - MOST_NAMES_SHOWN) + " more" : "";
            throw error("the game has no place for "
                    + lost.stream().limit(MOST_NAMES_SHOWN).collect(Collectors.joining("\", \"", "\"", "\"")) + more
                    + ". Mark what was renamed @SavedAs, migrate it, or name it in SaveRules.withDropped().");
        }
    }
}
