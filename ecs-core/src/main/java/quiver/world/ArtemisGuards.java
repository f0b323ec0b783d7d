package quiver.world;

import com.artemis.ComponentType;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.stream.IntStream;

/** Closes the gaps in Artemis through which a game could corrupt its state. */
final class ArtemisGuards implements EntitySubscription.SubscriptionListener {
    private final QuiverWorld world;
    private final Generations generations;
    private final IntArrayList awaitingPurge = new IntArrayList();
    private final IntOpenHashSet deletedAgain = new IntOpenHashSet();

    private int deletesTakenIn;

    ArtemisGuards(QuiverWorld world, Generations generations) {
        this.world = world;
        this.generations = generations;
        world.subscriptionManager.all().get(0).addSubscriptionListener(this);
    }

    /** Those of the despawned that Artemis knows, in the order of their despawns. */
    IntArrayList despawned() {
        return awaitingPurge;
    }

    /** How many of the {@link #despawned} the subscriptions have heard of. */
    int deletesTakenIn() {
        return deletesTakenIn;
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

    void stripLateEdits() {
        if (world.entities.editedAfterDespawn.isEmpty()) {
            return;
        }
        IntBag edited = world.entities.editedAfterDespawn.drain();
        for (int i = 0; i < edited.size(); i++) {
            strip(edited.get(i));
        }
        // Stripping them counted as another change to each.
        world.entities.editedAfterDespawn.drain();
    }

    void prepareForPurge() {
        world.compositions.prefetchComponents(awaitingPurge);
        for (int i = 0; i < awaitingPurge.size(); i++) {
            world.entities.forget(awaitingPurge.getInt(i));
        }
        awaitingPurge.clear();
        deletesTakenIn = 0;
    }

    /** Artemis purges only what an entity had when it was deleted; the id's next owner would inherit the rest. */
    private void strip(int entity) {
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        for (int type = 0; type < types.size(); type++) {
            world.getMapper(types.get(type).getType()).remove(entity);
        }
    }

    /** When a listener throws, Artemis forgets the changes that later subscriptions have yet to see. */
    void repeatChanges() {
        EntityTransmuter touch = new EntityTransmuterFactory(world).build();
        IntStream.range(0, generations.idsIssued())
                .filter(entity -> generations.isAlive(entity) && world.entities.knows(entity))
                .forEach(touch::transmute);
        for (int i = 0; i < deletesTakenIn; i++) {
            deletedAgain.add(awaitingPurge.getInt(i));
            world.repeatDeleteInArtemis(awaitingPurge.getInt(i));
        }
    }

    @Override
    public void inserted(IntBag entities) {}

    /** Artemis reports every delete to the subscription of all entities, so a repeat is hidden from later listeners. */
    @Override
    public void removed(IntBag entities) {
        deletesTakenIn = awaitingPurge.size();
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
