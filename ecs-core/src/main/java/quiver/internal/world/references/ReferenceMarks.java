package quiver.internal.world.references;

import com.artemis.Entity;
import com.artemis.annotations.EntityId;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import quiver.schema.PackedTile;
import quiver.state.SaveException;
import quiver.world.Carried;
import quiver.world.EntityHandle;
import quiver.world.Ticket;

/** Refuses {@code @EntityHandle}, {@code @Carried}, {@code @Ticket} and {@code @EntityId} where they can do nothing. */
public final class ReferenceMarks {
    public static final String TYPES =
            "Handles and tickets go in a long, long[], LongArrayList or ArrayList<Long>, and ids in "
                    + "an int, int[], IntArrayList or IntBag";

    private static final List<Class<?>> FOR_LONGS =
            List.of(long.class, Long.class, long[].class, LongArrayList.class, ArrayList.class);
    private static final List<Class<?>> FOR_IDS =
            List.of(int.class, Integer.class, int[].class, IntArrayList.class, IntBag.class, Entity.class, Bag.class);

    private ReferenceMarks() {}

    public static void check(Class<?> type) {
        for (Class<?> each = type; each != null && each.getClassLoader() != null; each = each.getSuperclass()) {
            Stream.of(each.getDeclaredFields()).forEach(ReferenceMarks::check);
        }
    }

    private static boolean isMutable(Class<?> type) {
        return type != int.class && type != Integer.class && type != Entity.class;
    }

    private static void check(Field field) {
        boolean ids = field.isAnnotationPresent(EntityId.class);
        boolean handles =
                field.isAnnotationPresent(EntityHandle.class) || (!ids && field.isAnnotationPresent(Carried.class));
        boolean tickets = field.isAnnotationPresent(Ticket.class);
        String name = "Field " + field.getDeclaringClass().getSimpleName() + "." + field.getName();
        if (field.isAnnotationPresent(PackedTile.class)
                && (ids || handles || tickets || (field.getType() != int[].class && field.getType() != int.class))) {
            throw new SaveException(
                    name + " is marked @PackedTile, so it must be an int or an int[] with no other mark.");
        }
        if ((ids ? 1 : 0) + (handles ? 1 : 0) + (tickets ? 1 : 0) > 1) {
            throw new SaveException(name + " is marked as holding more than one of ids, handles and tickets.");
        }
        if (EntityIdFields.isMarked(field) && field.getDeclaringClass().isRecord() && !isMutable(field.getType())) {
            throw new SaveException(
                    name + " is in a record, so it cannot be cleared when its entity dies. Keep a handle"
                            + " marked @EntityHandle there, or make the record a class.");
        }
        if ((handles || tickets) && (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0) {
            throw new SaveException(name
                    + " is static or transient, so it never moves with an entity. Change that, or remove its mark.");
        }
        if ((ids || handles || tickets)
                && (ids ? FOR_IDS : FOR_LONGS).stream().noneMatch(field.getType()::isAssignableFrom)) {
            throw new SaveException(
                    name + " is marked as holding handles, tickets or ids, and its type cannot. " + TYPES + ".");
        }
    }
}
