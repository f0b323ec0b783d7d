package quiver.internal.world.moving;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import quiver.world.Handle;
import quiver.world.Move;
import quiver.world.QuiverWorld;

/** Who is moving, where each arrives, and the changes that will take them there. */
public final class PlannedMove implements Move {
    final Side from;
    final Side to;
    final List<Runnable> firstChanges = new ArrayList<>();
    final List<Runnable> laterChanges = new ArrayList<>();
    final List<Runnable> lastChanges = new ArrayList<>();
    private final LongArrayList watched = new LongArrayList();
    private final List<LongConsumer> watchers = new ArrayList<>();
    private final IntArrayList entities = new IntArrayList();
    private final Int2IntOpenHashMap arrivals = new Int2IntOpenHashMap();
    private final Long2LongOpenHashMap tickets = new Long2LongOpenHashMap();
    private final CopiedNumbers copied = new CopiedNumbers();
    private boolean gathered;
    private boolean keepsOldHandles;

    PlannedMove(Side from, Side to) {
        this.from = from;
        this.to = to;
        arrivals.defaultReturnValue(QuiverWorld.NO_ENTITY);
        copied.watchFor(from.generations()::issuedHandle);
    }

    @Override
    public int[] entities() {
        return entities.toIntArray();
    }

    @Override
    public boolean includes(int entity) {
        return arrivals.containsKey(entity);
    }

    @Override
    public void bring(int entity) {
        if (from.world().isAlive(entity) && !includes(entity)) {
            if (gathered) {
                throw refusal("entity " + entity + " was brought too late. Call bring() from Portable.gather()");
            }
            entities.add(entity);
            arrivals.put(entity, QuiverWorld.NO_ENTITY);
        }
    }

    @Override
    public void watch(long handle) {
        watched.add(handle);
    }

    /** Hands over each handle that is given to {@link #watch}, once the move is certain and before any despawn. */
    public void onWatch(LongConsumer watcher) {
        watchers.add(watcher);
    }

    /** Says that all the handles of format 1 in the game are from one world, so that each names one entity everywhere. */
    public void keepOldHandles() {
        keepsOldHandles = true;
    }

    /** Hands over the new handle of each entity that was on a tile or in a holder, and that arrives in neither. */
    public void onDisplaced(LongConsumer receiver) {
        int[] placed =
                entities.intStream().filter(from.tables().ofSystems::hasPlace).toArray();
        last(() -> {
            for (int entity : placed) {
                int arrival = arrived(entity);
                if (to.world().isAlive(arrival) && !to.tables().ofSystems.hasPlace(arrival)) {
                    receiver.accept(to.world().handle(arrival));
                }
            }
        });
    }

    void tellWatchers() {
        watchers.forEach(watched::forEach);
    }

    /** Has a change made once the entities have been despawned in the world that they leave. */
    public void last(Runnable change) {
        lastChanges.add(change);
    }

    @Override
    public <T> T counterpart(Class<T> type) {
        return to.state().parts.members.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findAny()
                .orElseThrow(() -> refusal("the other world has no " + type.getSimpleName() + ". Add one"));
    }

    @Override
    public IllegalArgumentException refusal(String reason) {
        return new IllegalArgumentException("Nothing was moved: " + reason + ".");
    }

    @Override
    public void first(Runnable change) {
        firstChanges.add(change);
    }

    @Override
    public void then(Runnable change) {
        laterChanges.add(change);
    }

    @Override
    public int arrived(int entity) {
        return arrivals.get(entity);
    }

    @Override
    public long handle(long handle) {
        int entity = arrived(from.generations().resolve(handle));
        if (entity != QuiverWorld.NO_ENTITY) {
            return to.world().handle(entity);
        }
        return isAmbiguous(handle) ? Handle.NONE : handle;
    }

    @Override
    public long ticket(long ticket) {
        return tickets.get(ticket);
    }

    @Override
    public void reissue(long ticket, long newTicket) {
        tickets.put(ticket, newTicket);
    }

    @Override
    public void copiesUnchanged(String holder, @Nullable Object value) {
        if (isBetweenTwins()) {
            copied.add(holder, value);
        }
    }

    /** Says which numbers are tickets of the world that is being left, pending or not. */
    public void recogniseTickets(LongPredicate issued) {
        copied.watchFor(issued);
    }

    void checkUnchangedCopies() {
        copied.firstHolderOfIssued().ifPresent(holder -> {
            throw refusal(holder + " holds a handle or a ticket that the other world would take for its own, as both "
                    + "have the seed " + to.world().seed()
                    + ". Give each level its own seed or name, or mark a field @EntityHandle "
                    + "or @Ticket");
        });
    }

    int size() {
        return entities.size();
    }

    int entity(int index) {
        return entities.getInt(index);
    }

    void finishGathering() {
        gathered = true;
    }

    void createArrivals() {
        entities.forEach((int entity) -> {
            long handle = from.generations().handle(entity);
            int arrival = to.world().create();
            arrivals.put(entity, arrival);
            if (!isAmbiguous(handle) && !to.generations().isTaken(handle)) {
                to.generations().immigrants.add(arrival, handle);
            }
        });
    }

    /** Whether a handle could name a stranger in the other world. Those of format 1 are positive, and have no key. */
    private boolean isAmbiguous(long handle) {
        return handle > 0
                ? !keepsOldHandles
                : isBetweenTwins() && from.generations().issuedHandle(handle);
    }

    private boolean isBetweenTwins() {
        return from.generations().key() == to.generations().key();
    }
}
