package quiver.world;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.ComponentType;
import com.artemis.Entity;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.PooledComponent;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Closes the gaps in Artemis through which a game could corrupt its state. */
final class ArtemisGuards implements EntitySubscription.SubscriptionListener {
    private final QuiverWorld world;
    private final Generations generations;
    private final IntArrayList awaitingPurge = new IntArrayList();
    private final IntOpenHashSet deletedAgain = new IntOpenHashSet();
    private int deletesTakenIn;
    private boolean phantomsDeleted;
    private @Nullable Entity entityZero;

    /** Why the world cannot go on, once Artemis is in a state that it has no way out of. */
    private @Nullable String ruin;

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
    private int prefetched;

    ArtemisGuards(QuiverWorld world, Generations generations) {
        this.world = world;
        this.generations = generations;
        world.getAspectSubscriptionManager().get(Aspect.all()).addSubscriptionListener(this);
    }

    /** After {@code EntityManager.reset()} ids start again from 0, with new objects, even if some are still in use. */
    @SuppressWarnings("ReferenceEquality")
    void checkForReset() {
        Entity issued = world.getEntity(0);
        if (issued != entityZero && (generations.aliveCount() > 0 || hasEntitiesToPurge())) {
            ruin = "EntityManager.reset() was called with ids still in use. Despawn everything and flush() first.";
            checkIntact();
        }
        entityZero = issued;
    }

    /** After Quiver itself has had the ids start again. */
    void acceptReset() {
        entityZero = world.getEntity(0);
    }

    /** Deletes an entity that nobody has heard of. No other may be deleted until the next sync. */
    void deletePhantom(int entity) {
        world.deleteInArtemis(entity);
        phantomsDeleted = true;
    }

    int[] awaitingPurge() {
        return awaitingPurge.toIntArray();
    }

    void deleted(int entity) {
        awaitingPurge.add(entity);
    }

    boolean hasEntitiesToPurge() {
        return !awaitingPurge.isEmpty();
    }

    boolean hasDeletesToTakeIn() {
        return deletesTakenIn < awaitingPurge.size();
    }

    /** Artemis purges only what an entity had when it was deleted; the id's next owner would inherit the rest. */
    void stripBeforePurge() {
        checkForReset();
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        for (int type = 0; type < types.size(); type++) {
            ComponentMapper<?> mapper = world.getMapper(types.get(type).getType());
            if (countHolders(mapper) > 0) {
                for (int i = 0; i < awaitingPurge.size(); i++) {
                    mapper.remove(awaitingPurge.getInt(i));
                }
            }
        }
        prefetchEntities();
        for (int i = 0; i < awaitingPurge.size(); i++) {
            generations.freed(awaitingPurge.getInt(i));
        }
        generations.countPurge();
        awaitingPurge.clear();
        deletesTakenIn = 0;
    }

    // Removal reads each component's class. Reading them first, in a loop that stores nothing, overlaps the cache
    // misses.
    private int countHolders(ComponentMapper<?> mapper) {
        int holders = 0;
        int pooled = 0;
        for (int i = 0; i < awaitingPurge.size(); i++) {
            Object component = mapper.get(awaitingPurge.getInt(i));
            holders += component == null ? 0 : 1;
            pooled += component instanceof PooledComponent ? 1 : 0;
        }
        prefetched = pooled;
        return holders;
    }

    // Artemis reads an id's Entity object when it hands the id out again.
    private void prefetchEntities() {
        int sum = 0;
        for (int i = 0; i < awaitingPurge.size(); i++) {
            sum += world.getEntity(awaitingPurge.getInt(i)).getId();
        }
        prefetched = sum;
    }

    void checkIntact() {
        if (ruin != null) {
            throw new IllegalStateException(ruin);
        }
    }

    /** Artemis stores a composition in a short and fails on an array index once that overflows. */
    void checkForOverflow(RuntimeException failure) {
        for (int entity = 0; entity < generations.idsIssued(); entity++) {
            if (world.compositionId(entity) < 0) {
                ruin = "Artemis allows " + Short.MAX_VALUE + " combinations of components, and entity " + entity
                        + " needs one more. Keep states that combine freely as bits in a table.";
                throw new IllegalStateException(ruin, failure);
            }
        }
    }

    /** When a listener throws, Artemis forgets the changes that later subscriptions have yet to see. */
    void repeatChanges() {
        EntityTransmuter touch = new EntityTransmuterFactory(world).build();
        IntStream.range(0, generations.idsIssued()).filter(generations::isAlive).forEach(touch::transmute);
        for (int i = 0; i < deletesTakenIn; i++) {
            deletedAgain.add(awaitingPurge.getInt(i));
            world.deleteInArtemis(awaitingPurge.getInt(i));
        }
    }

    @Override
    public void inserted(IntBag entities) {
        int highest = entities.get(entities.size() - 1);
        if (!generations.isAlive(highest)) {
            ruin = "A component was added to entity " + highest + ", which was never created.";
        }
    }

    /** Artemis reports every delete to the subscription of all entities, so a repeat is hidden from later listeners. */
    @Override
    public void removed(IntBag entities) {
        deletesTakenIn = awaitingPurge.size();
        if (phantomsDeleted) {
            phantomsDeleted = false;
            entities.setSize(0);
        }
        if (deletedAgain.isEmpty()) {
            return;
        }
        int[] ids = entities.getData();
        int kept = 0;
        for (int i = 0; i < entities.size(); i++) {
            if (!deletedAgain.remove(ids[i])) {
                ids[kept++] = ids[i];
            }
        }
        entities.setSize(kept);
    }
}
