package quiver.internal.world.artemis;

import com.artemis.ComponentType;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import quiver.internal.ids.Generations;

/** Closes the gaps in Artemis through which a game could corrupt its state. */
public final class ArtemisGuards implements EntitySubscription.SubscriptionListener {
    private final World world;
    private final Generations generations;
    private final ArtemisEntities known;
    private final Compositions compositions;
    private final IntArrayList awaitingPurge = new IntArrayList();
    private final IntOpenHashSet deletedAgain = new IntOpenHashSet();

    private int deletesTakenIn;

    ArtemisGuards(World world, Generations generations, ArtemisEntities known, Compositions compositions) {
        this.world = world;
        this.generations = generations;
        this.known = known;
        this.compositions = compositions;
    }

    /** Those of the despawned that Artemis knows, in the order of their despawns. */
    public IntArrayList despawned() {
        return awaitingPurge;
    }

    /** How many of the {@link #despawned} the subscriptions have heard of. */
    public int deletesTakenIn() {
        return deletesTakenIn;
    }

    void deleted(int entity) {
        awaitingPurge.add(entity);
    }

    public boolean hasEntitiesToPurge() {
        return !awaitingPurge.isEmpty();
    }

    public boolean hasDeletesToTakeIn() {
        return deletesTakenIn < awaitingPurge.size();
    }

    public void stripLateEdits() {
        if (known.editedAfterDespawn.isEmpty()) {
            return;
        }
        IntBag edited = known.editedAfterDespawn.drain();
        for (int i = 0; i < edited.size(); i++) {
            strip(edited.get(i));
        }
        // Stripping them counted as another change to each.
        known.editedAfterDespawn.drain();
    }

    /** Forgets the despawned for a while. Returns the task that brings them back, once any others have been purged. */
    Runnable hideDeletes() {
        IntArrayList hidden = awaitingPurge.clone();
        int takenIn = deletesTakenIn;
        int[] edited = known.editedAfterDespawn.toArray();
        awaitingPurge.clear();
        deletesTakenIn = 0;
        known.editedAfterDespawn.drain();
        return () -> {
            awaitingPurge.addAll(hidden);
            deletesTakenIn = takenIn;
            known.editedAfterDespawn.addAll(edited, edited.length);
        };
    }

    void prepareForPurge() {
        compositions.prefetchComponents(awaitingPurge);
        for (int i = 0; i < awaitingPurge.size(); i++) {
            known.forget(awaitingPurge.getInt(i));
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
    void repeatChanges(IntConsumer repeatDelete) {
        EntityTransmuter touch = new EntityTransmuterFactory(world).build();
        IntStream.range(0, generations.idsIssued())
                .filter(entity -> generations.isAlive(entity) && known.knows(entity))
                .forEach(touch::transmute);
        for (int i = 0; i < deletesTakenIn; i++) {
            deletedAgain.add(awaitingPurge.getInt(i));
            repeatDelete.accept(awaitingPurge.getInt(i));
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
