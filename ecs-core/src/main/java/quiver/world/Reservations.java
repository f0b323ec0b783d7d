package quiver.world;

import com.artemis.Archetype;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import quiver.internal.storage.RowStore;

/** Makes room for entities that are yet to be spawned. No rule, listener, id or hash can tell. */
final class Reservations {
    private final QuiverWorld world;
    private final Map<Prefab, Integer> countByPrefab = new LinkedHashMap<>();
    private boolean artemisIsWaiting;

    Reservations(QuiverWorld world) {
        this.world = world;
    }

    /** The earlier ones count again, since prefabs share ids, tables and pools. */
    void reserve(Prefab prefab, int count) {
        if (count < 0) {
            throw new IllegalArgumentException("The number of entities must be zero or more, not " + count + ".");
        }
        world.spawner.recipeOf(prefab);
        countByPrefab.merge(prefab, count, Math::addExact);
        int total = total();
        world.ids.reserve(total);
        world.tables.storage.reserveChanges(world.entityCount() + total);
        Map<RowStore, Integer> rowsByTable = new HashMap<>();
        countByPrefab.forEach((each, entities) -> {
            for (RowStore table : world.spawner.recipeOf(each).tables) {
                rowsByTable.merge(table, entities, Integer::sum);
            }
        });
        rowsByTable.forEach(RowStore::reserve);
        world.tables.ofSystems.reserve(countByPrefab);
        artemisIsWaiting = true;
        sizeArtemisIfIdle();
    }

    /**
     * Artemis sizes its pools and lists by use alone, so entities are created and deleted there, with ids that are free
     * and no listener attached. That would take in the game's own changes unheard, so it waits until there are none.
     */
    void sizeArtemisIfIdle() {
        if (artemisIsWaiting
                && world.entities.isInUse()
                && !world.entities.artemisHasChanges()
                && !world.guards.hasEntitiesToPurge()) {
            artemisIsWaiting = false;
            rehearse();
        }
    }

    /** Call when Artemis has more to do with the reserved prefabs than it had. */
    void sizeArtemisAgain() {
        artemisIsWaiting = !countByPrefab.isEmpty();
    }

    private void rehearse() {
        world.ids.reserve(total());
        int[] ids = IntStream.range(0, total()).map(world.ids.free::peek).toArray();
        int created = 0;
        for (Prefab prefab : List.copyOf(countByPrefab.keySet())) {
            Archetype archetype = world.spawner.recipeOf(prefab).archetype;
            try {
                // One that is spawned with rows alone may be given a component later.
                for (int i = countByPrefab.getOrDefault(prefab, 0); i > 0; i--) {
                    world.createInArtemis(ids[created++], archetype);
                }
            } catch (Throwable e) {
                // A component's constructor failed, as it would again.
                countByPrefab.remove(prefab);
                world.entities.editedAfterDespawn.add(ids[created - 1]);
                takeBack(ids, created);
                throw e;
            }
        }
        takeBack(ids, created);
    }

    private void takeBack(int[] ids, int count) {
        GameListeners listeners = new GameListeners(world);
        listeners.updateUnheard();
        IntStream.of(ids).limit(count).forEach(world::deleteInArtemis);
        listeners.updateUnheard();
        world.guards.stripLateEdits();
        world.entities.changed.reserve(world.entityCount() + count);
        world.purgeInArtemis();
    }

    private int total() {
        return countByPrefab.values().stream().reduce(0, Math::addExact);
    }
}
