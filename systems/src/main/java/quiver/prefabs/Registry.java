package quiver.prefabs;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.world.Prefab;

/**
 * The one object that stands for each name through all reloads, which is what games hold and saves name. A reload works
 * on a copy, so one that fails leaves nothing behind. A name that the files have dropped stays, for those who hold it.
 */
record Registry(Names<Slot> prefabs, Names<SpawnTable> tables, Map<Prefab, String> nameByPrefab) {
    /** Holds the latest version of a prefab, which {@link #follower} follows. */
    static final class Slot implements Supplier<Prefab> {
        final Prefab follower = Prefab.following(this);

        @Nullable
        Prefab latest;

        /** Why the worlds so far could not hold it. */
        @Nullable
        String refusal;

        @Override
        public Prefab get() {
            if (latest == null) {
                throw refusal != null
                        ? new PrefabException(refusal)
                        : new IllegalStateException(
                                "No world has these prefabs yet. Build one with(prefabs) before using them.");
            }
            return latest;
        }
    }

    Registry(Names<Prefab> coded) {
        this(new Names<>(), new Names<>(), new HashMap<>());
        coded.names().forEach(name -> nameByPrefab.putIfAbsent(coded.find(name), name));
    }

    Registry copy() {
        return new Registry(prefabs.copy(), tables.copy(), new HashMap<>(nameByPrefab));
    }

    Slot slot(String name) {
        Slot slot = prefabs.find(name);
        if (slot == null) {
            slot = new Slot();
            prefabs.put(name, slot);
            nameByPrefab.put(slot.follower, name);
        }
        return slot;
    }

    SpawnTable table(String name) {
        SpawnTable table = tables.find(name);
        if (table == null) {
            table = new SpawnTable(name);
            tables.put(name, table);
        }
        return table;
    }

    String nameOf(Prefab prefab) {
        String name = nameByPrefab.get(prefab);
        if (name == null) {
            throw new IllegalArgumentException(
                    "A saved field holds a prefab that has no name. Give it one with PrefabsBuilder.prefab().");
        }
        return name;
    }
}
