package quiver.world;

import org.jspecify.annotations.Nullable;

/** Some entities on their way to another world, as a {@link Portable} sees them. It lasts for one move. */
public interface Move {
    /** The moving entities, by their ids in the world that they leave, as a new array. */
    int[] entities();

    boolean includes(int entity);

    /** Within {@link Portable#gather}: takes an entity along, unless it is dead or is going already. */
    void bring(int entity);

    /** Has the levels of the game get a {@link DiedElsewhere} when this entity dies. It may be called within a change too. */
    void watch(long handle);

    /** The other world's service or system of this class. If it has none, the move is refused. */
    <T> T counterpart(Class<T> type);

    /** An error to throw, as in {@code refusal("entity 7 is rooted")}. */
    IllegalArgumentException refusal(String reason);

    /** Has a change made as soon as the new entities exist, before they have components. It is for moving actions. */
    void first(Runnable change);

    /** Has a change made once the new entities have their components, rows and actions. It must not fail. */
    void then(Runnable change);

    /** Within a change: an entity's id in the new world, or {@link QuiverWorld#NO_ENTITY} if it stays behind. */
    int arrived(int entity);

    /**
     * Within a change: a handle as it is in the new world. That is the same value, unless it {@linkplain
     * QuiverWorld#moveTo could name a stranger} there. Then it is the entity's new handle, or {@link Handle#NONE} if that
     * stays behind.
     */
    long handle(long handle);

    /** Within a change given to {@link #then}: a ticket as it is in the new world, or 0 if its action stays behind. */
    long ticket(long ticket);

    /** Records the ticket that an action has been given in the new world. */
    void reissue(long ticket, long newTicket);

    /**
     * Says that a value goes along as it is. If it holds a handle or a ticket that the other world would take for one
     * of its own, the move is refused, with the name of the holder.
     */
    void copiesUnchanged(String holder, @Nullable Object value);
}
