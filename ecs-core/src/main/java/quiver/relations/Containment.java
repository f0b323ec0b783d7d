package quiver.relations;

import static quiver.world.QuiverWorld.NO_ENTITY;

import com.artemis.utils.IntBag;
import java.util.Objects;
import quiver.index.OnMap;
import quiver.index.TileIndex;
import quiver.internal.storage.RecordTable;
import quiver.internal.storage.RecordTables;
import quiver.state.SavedAs;
import quiver.world.QuiverWorld;

/**
 * What is inside what: the relation from an item to its holder. Contents are off the map, may hold others in turn, cannot
 * form a cycle, and move to another world with their holder. Add it to a world after the {@link TileIndex}.
 *
 * <p>An item is in one place. Putting it into a holder lifts it off the map, and putting it on a tile takes it out of its
 * holder. So does moving it to another world without its holder. {@link #unlink(int)} leaves it nowhere.
 */
@SavedAs("containment")
public final class Containment extends Relation {
    /** The contents of a despawned holder are {@linkplain OnTargetDespawn#DROP dropped}. */
    public Containment() {
        this(OnTargetDespawn.DROP);
    }

    /** With what the despawn of a holder does to its contents, which is {@code DROP} or {@code DESPAWN}. */
    public Containment(OnTargetDespawn effect) {
        super(RelationRules.markingSources(Contained.class)
                .markingTargets(HasContents.class)
                .withoutCycles()
                .travelsAlong()
                .onTargetDespawn(effect));
        if (effect == OnTargetDespawn.UNLINK) {
            throw new IllegalArgumentException(
                    "UNLINK would leave contents alive where nobody can find them. Use DROP or DESPAWN.");
        }
    }

    /** Puts an item last into a holder, from the map or from another holder. A cycle is an error, and changes nothing. */
    public void put(int item, int holder) {
        link(item, holder);
    }

    /** The entity that an item is directly inside, or {@link QuiverWorld#NO_ENTITY}. */
    public int holder(int item) {
        return target(item);
    }

    /** Replaces the bag's contents with what is directly inside a holder, as {@link #sources} does. */
    public IntBag contents(int holder, IntBag into) {
        return sources(holder, into);
    }

    /** Replaces the bag's contents with all that is inside a holder at any depth, the shallower first, and returns it. */
    public IntBag allContents(int holder, IntBag into) {
        contents(holder, into);
        for (int next = 0; next < into.size(); next++) {
            int item = into.get(next);
            for (int i = 0; i < sourceCount(item); i++) {
                into.add(source(item, i));
            }
        }
        return into;
    }

    /** The outermost holder of an entity, or the entity itself if it is inside none. It takes a step for each holder. */
    public int outermost(int entity) {
        int outer = entity;
        while (holder(outer) != NO_ENTITY) {
            outer = holder(outer);
        }
        return outer;
    }

    @Override
    boolean isContainment() {
        return true;
    }

    @Override
    void afterAttaching(Links links) {
        RecordTables tables = links.world.service(RecordTables.class);
        Objects.requireNonNull(tables.find(Contained.class)).givesPlace = true;
        RecordTable places = tables.find(OnMap.class);
        if (places != null) {
            links.liftsFrom = links.world.service(TileIndex.class);
            places.addRowListener(entity -> {
                if (places.has(entity) && holder(entity) != NO_ENTITY) {
                    unlink(entity);
                }
            });
        }
    }

    @Override
    IllegalArgumentException refusal(int item, int holder) {
        return new IllegalArgumentException("Entity " + item + " cannot be put into "
                + (item == holder
                        ? "itself."
                        : holder + ", which is inside it. Take that out first, or use tryLink()."));
    }
}
