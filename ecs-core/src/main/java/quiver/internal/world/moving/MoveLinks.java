package quiver.internal.world.moving;

import com.artemis.Entity;
import com.artemis.annotations.EntityId;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import quiver.internal.state.Catalog;
import quiver.internal.state.Links;
import quiver.internal.world.references.ReferenceMarks;
import quiver.world.Carried;
import quiver.world.EntityHandle;
import quiver.world.Ticket;

/** Finds what moving entities carry, and makes what their fields refer to right for the new world. */
final class MoveLinks implements Links {
    private final PlannedMove move;
    private final Catalog here;
    private final Catalog there;

    MoveLinks(PlannedMove move) {
        this.move = move;
        here = move.from.state().catalog();
        there = move.to.state().catalog();
    }

    /** A catalog that copies components with these links. */
    Catalog forCopying() {
        return here.forCopying(this);
    }

    @Override
    public @Nullable Link linkTo(Object value) {
        return here.linkTo(value);
    }

    @Override
    public @Nullable Object standIn(Link link) {
        Object constant = constant(link);
        return constant != null ? constant : move.from.state().links.standIn(link);
    }

    @Override
    public @Nullable Object follow(Link link) {
        Object constant = constant(link);
        return constant != null
                ? constant
                : move.to.state().links.follow(new Link(link.name(), move.arrived(link.entity())));
    }

    @Override
    public boolean isAlive(int entity) {
        return move.includes(entity);
    }

    @Override
    public void stored(Field field, @Nullable Object value) {
        boolean carried = field.isAnnotationPresent(Carried.class);
        boolean ids = field.isAnnotationPresent(EntityId.class);
        if (carried || translationOf(field) != null) {
            map(field, value, number -> {
                if (carried) {
                    move.bring(ids ? (int) number : move.from.world().resolve(number));
                }
                return number;
            });
        } else {
            move.copiesUnchanged(nameOf(field), value);
        }
    }

    @Override
    public boolean translates() {
        return true;
    }

    @Override
    public @Nullable Object translate(Field field, @Nullable Object value) {
        LongUnaryOperator translation = translationOf(field);
        return translation == null ? value : map(field, value, translation);
    }

    /** What the game registered by name is good in any world. Services, systems and action types are not. */
    private @Nullable Object constant(Link link) {
        Object constant = link.entity() == NO_ENTITY ? there.constant(link.name()) : null;
        return constant != null ? constant : move.from.settings().named().get(link.name());
    }

    private @Nullable LongUnaryOperator translationOf(Field field) {
        if (field.isAnnotationPresent(EntityId.class)) {
            return entity -> move.arrived((int) entity);
        }
        if (field.isAnnotationPresent(EntityHandle.class) || field.isAnnotationPresent(Carried.class)) {
            return move::handle;
        }
        return field.isAnnotationPresent(Ticket.class) ? move::ticket : null;
    }

    /** A copy with every number changed. */
    private @Nullable Object map(Field field, @Nullable Object value, LongUnaryOperator change) {
        // These are links, which are followed to the new world like any other.
        if (value == null || value instanceof Entity || value instanceof Bag) {
            return value;
        }
        Object copy = field.isAnnotationPresent(EntityId.class)
                ? mapInts(value, id -> (int) change.applyAsLong(id))
                : mapLongs(value, change);
        if (copy == null) {
            throw move.refusal(nameOf(field) + " is marked as holding handles, tickets or ids, and its type cannot. "
                    + ReferenceMarks.TYPES);
        }
        return copy;
    }

    private static String nameOf(Field field) {
        return field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }

    private static @Nullable Object mapLongs(Object value, LongUnaryOperator change) {
        if (value instanceof Long single) {
            return change.applyAsLong(single);
        }
        if (value instanceof long[] array) {
            return LongStream.of(array).map(change).toArray();
        }
        if (value instanceof LongArrayList list) {
            return LongArrayList.toList(list.longStream().map(change));
        }
        return value instanceof ArrayList<?> list && list.stream().allMatch(Long.class::isInstance)
                ? new ArrayList<>(list.stream()
                        .map(each -> change.applyAsLong((Long) each))
                        .toList())
                : null;
    }

    private static @Nullable Object mapInts(Object value, IntUnaryOperator change) {
        if (value instanceof Integer single) {
            return change.applyAsInt(single);
        }
        if (value instanceof int[] array) {
            return IntStream.of(array).map(change).toArray();
        }
        if (value instanceof IntBag bag) {
            IntBag copy = new IntBag();
            IntStream.range(0, bag.size()).map(bag::get).map(change).forEach(copy::add);
            return copy;
        }
        return value instanceof IntArrayList list
                ? IntArrayList.toList(list.intStream().map(change))
                : null;
    }
}
