package quiver.internal.world.tables;

import com.artemis.Archetype;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import quiver.internal.ids.EntityIds;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.artemis.GameListeners;
import quiver.internal.world.artemis.PausedChanges;
import quiver.internal.world.artemis.ReadOnlyMapper;
import quiver.world.Prefab;

/** Makes room for entities that are yet to be spawned. No rule, listener, id or hash can tell. */
public final class Reservations {
    /** The ring of free ids has a power of two as its length. */
    private static final int MAX_ENTITIES = 1 << 30;

    private final EntityIds ids;
    private final Artemis artemis;
    private final Tables tables;
    private final Spawner spawner;
    private final Map<Prefab, Integer> countByPrefab = new LinkedHashMap<>();
    private boolean artemisIsWaiting;

    public Reservations(EntityIds ids, Artemis artemis, Tables tables, Spawner spawner) {
        this.ids = ids;
        this.artemis = artemis;
        this.tables = tables;
        this.spawner = spawner;
    }

    /** The earlier ones count again, since prefabs share ids, tables and pools. */
    public void reserve(Prefab prefab, int count) {
        if (count < 0) {
            throw new IllegalArgumentException("The number of entities must be zero or more, not " + count + ".");
        }
        if (count > MAX_ENTITIES - total()) {
            throw new IllegalArgumentException("A world can reserve room for " + MAX_ENTITIES + " entities in all, and "
                    + count + " more is too many.");
        }
        spawner.recipeOf(prefab);
        countByPrefab.merge(prefab, count, Math::addExact);
        int total = total();
        ids.reserve(total);
        tables.storage.reserveChanges(ids.generations.aliveCount() + total);
        Map<Recipe, Integer> countByRecipe = new LinkedHashMap<>();
        countByPrefab.forEach((each, entities) -> countByRecipe.merge(spawner.recipeOf(each), entities, Integer::sum));
        tables.reserve(countByRecipe);
        artemis.subscriptions.presizeLists();
        artemisIsWaiting = true;
        sizeArtemisIfDue();
    }

    /**
     * Artemis sizes its pools and lists by use alone, so entities are created and deleted there, with ids that are free
     * and no listener attached. That waits until the game uses Artemis at all.
     */
    public void sizeArtemisIfDue() {
        if (artemisIsWaiting && artemis.entities.isInUse()) {
            artemisIsWaiting = false;
            ids.reserve(total());
            PausedChanges pending = new PausedChanges(artemis);
            try {
                rehearse();
            } finally {
                pending.resume();
            }
        }
    }

    /** Call when Artemis has more to do with the reserved prefabs than it had. */
    public void sizeArtemisAgain() {
        artemisIsWaiting = !countByPrefab.isEmpty();
    }

    private void rehearse() {
        int[] standIns = IntStream.range(0, total()).map(ids.free::peek).toArray();
        int created = 0;
        for (Prefab prefab : List.copyOf(countByPrefab.keySet())) {
            Archetype archetype = spawner.recipeOf(prefab).archetype;
            List<ReadOnlyMapper<?>> markers = tables.ofSystems.publishedFor(spawner.recipeOf(prefab));
            try {
                // One that is spawned with rows alone may be given a component later.
                for (int i = countByPrefab.getOrDefault(prefab, 0); i > 0; i--) {
                    int standIn = standIns[created++];
                    artemis.create(standIn, archetype);
                    for (int marker = 0; marker < markers.size(); marker++) {
                        markers.get(marker).update(standIn, true);
                    }
                    tables.componentBits.prepareFor(standIn);
                }
            } catch (Throwable e) {
                // A component's constructor failed, as it would again.
                countByPrefab.remove(prefab);
                artemis.entities.editedAfterDespawn.add(standIns[created - 1]);
                takeBack(standIns, created);
                throw e;
            }
        }
        takeBack(standIns, created);
    }

    private void takeBack(int[] standIns, int count) {
        GameListeners listeners = new GameListeners(artemis);
        listeners.updateUnheard();
        IntStream.of(standIns).limit(count).forEach(artemis::delete);
        listeners.updateUnheard();
        artemis.guards.stripLateEdits();
        artemis.entities.changed.reserve(ids.generations.aliveCount() + count);
        artemis.purge();
    }

    private int total() {
        return countByPrefab.values().stream().reduce(0, Math::addExact);
    }
}
