package quiver.world;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Some entities on their way to another world, as a {@link Portable} sees them. It lasts for one move. */
public final class Move {
    final QuiverWorld from;
    final QuiverWorld to;
    final List<Runnable> firstChanges = new ArrayList<>();
    final List<Runnable> laterChanges = new ArrayList<>();
    private final IntArrayList entities = new IntArrayList();
    private final Int2IntOpenHashMap arrivals = new Int2IntOpenHashMap();
    private final Long2LongOpenHashMap tickets = new Long2LongOpenHashMap();
    private final CopiedNumbers copied = new CopiedNumbers();

    Move(QuiverWorld from, QuiverWorld to) {
        this.from = from;
        this.to = to;
        arrivals.defaultReturnValue(QuiverWorld.NO_ENTITY);
        copied.watchFor(from.generations::issuedHandle);
    }

    /** The moving entities, by their ids in the world that they leave, as a new array. */
    public int[] entities() {
        return entities.toIntArray();
    }

    public boolean includes(int entity) {
        return arrivals.containsKey(entity);
    }

    /** The other world's service or system of this class. If it has none, the move is refused. */
    public <T> T counterpart(Class<T> type) {
        return to.state().parts.members.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findAny()
                .orElseThrow(() -> refusal("the other world has no " + type.getSimpleName() + ". Add one"));
    }

    /** An error to throw, as in {@code refusal("entity 7 is rooted")}. */
    public IllegalArgumentException refusal(String reason) {
        return new IllegalArgumentException("Nothing was moved: " + reason + ".");
    }

    /** Has a change made as soon as the new entities exist, before they have components. It is for moving actions. */
    public void first(Runnable change) {
        firstChanges.add(change);
    }

    /** Has a change made once the new entities have their components, rows and actions. It must not fail. */
    public void then(Runnable change) {
        laterChanges.add(change);
    }

    /** Within a change: an entity's id in the new world, or {@link QuiverWorld#NO_ENTITY} if it stays behind. */
    public int arrived(int entity) {
        return arrivals.get(entity);
    }

    /** Within a change: a handle as it is in the new world, or {@link Handle#NONE} if its entity stays behind. */
    public long handle(long handle) {
        int entity = arrived(from.generations.resolve(handle));
        return entity == QuiverWorld.NO_ENTITY ? Handle.NONE : to.handle(entity);
    }

    /** Within a change given to {@link #then}: a ticket as it is in the new world, or 0 if its action stays behind. */
    public long ticket(long ticket) {
        return tickets.get(ticket);
    }

    /** Records the ticket that an action has been given in the new world. */
    public void reissue(long ticket, long newTicket) {
        tickets.put(ticket, newTicket);
    }

    /**
     * Says that a value goes along as it is. If it holds a handle or a ticket that the other world would take for one
     * of its own, the move is refused, with the name of the holder.
     */
    public void copiesUnchanged(String holder, @Nullable Object value) {
        if (from.generations.key() == to.generations.key()) {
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
                    + "have the seed " + to.seed() + ". Give each level its own seed, or mark a field @EntityHandle "
                    + "or @Ticket");
        });
    }

    int size() {
        return entities.size();
    }

    int entity(int index) {
        return entities.getInt(index);
    }

    /** Takes an entity along, unless it is dead or is going already. */
    void add(int entity) {
        if (from.isAlive(entity) && !includes(entity)) {
            entities.add(entity);
            arrivals.put(entity, QuiverWorld.NO_ENTITY);
        }
    }

    void createArrivals() {
        entities.forEach((int entity) -> arrivals.put(entity, to.create()));
    }
}
