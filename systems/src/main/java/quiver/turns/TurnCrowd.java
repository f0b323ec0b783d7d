package quiver.turns;

import org.jspecify.annotations.Nullable;
import quiver.index.Crowd;
import quiver.index.TileIndex;
import quiver.internal.ids.IdBits;
import quiver.world.QuiverWorld;

/** The actors who take this step's turn together. It lasts for one step, so it is not saved. */
final class TurnCrowd {
    private final IdBits members = new IdBits();

    /** Null until it is first needed, so that a game without one pays nothing. */
    private @Nullable Crowd crowd;

    private @Nullable QuiverWorld world;

    void attach(QuiverWorld world) {
        this.world = world;
    }

    Crowd crowd() {
        return crowd != null ? crowd : makeCrowd();
    }

    boolean contains(int actor) {
        return members.contains(actor);
    }

    void add(int actor) {
        crowd().add(actor);
        members.add(actor);
    }

    /** It stays in the {@link Crowd} until that is next sorted, and then goes if it has left the map. */
    void remove(int actor) {
        members.remove(actor);
    }

    void clear() {
        if (crowd != null) {
            crowd.clear();
            members.clear();
        }
    }

    void sort() {
        if (crowd != null && crowd.size() > 0) {
            crowd.sortByPlace();
        }
    }

    private Crowd makeCrowd() {
        if (world == null) {
            throw new IllegalStateException("This TurnSystem has no world. Add it to one with WorldBuilder.with().");
        }
        Crowd made = new Crowd(world.service(TileIndex.class));
        world.trackCapacity(ids -> {
            made.reserve(ids);
            members.cover(ids);
        });
        crowd = made;
        return made;
    }
}
