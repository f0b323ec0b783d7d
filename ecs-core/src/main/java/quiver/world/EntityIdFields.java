package quiver.world;

import com.artemis.ComponentType;
import com.artemis.Entity;
import com.artemis.annotations.EntityId;
import com.artemis.annotations.LinkPolicy;
import com.artemis.utils.Bag;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.storage.Column;
import quiver.internal.storage.RowStore;
import quiver.state.Fields;
import quiver.state.Saved;

/**
 * Clears the fields and columns marked {@code @EntityId} that name a dead entity, before its id can pass to another. It
 * reads them all on each frame with a despawn, and costs a world that has none of them one test.
 */
final class EntityIdFields {
    private static final int NONE = QuiverWorld.NO_ENTITY;

    private final QuiverWorld world;
    private final List<Site> sites = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();
    private final List<RowStore> storeOfColumn = new ArrayList<>();
    private int typesMet;
    private int tablesMet;

    /** A field of each object in a bag, which may have gaps. */
    private record Site(Field field, Bag<?> owners, boolean byEntity) {}

    EntityIdFields(QuiverWorld world, Stream<Object> parts) {
        this.world = world;
        parts.forEach(part -> {
            Bag<Object> one = new Bag<>(1);
            one.add(part);
            markedIn(part.getClass())
                    .filter(field -> field.isAnnotationPresent(Saved.class))
                    .forEach(field -> sites.add(new Site(field, one, false)));
        });
        meetNewTypes();
    }

    void forgetTheDead() {
        if (typesMet < world.getComponentManager().getComponentTypes().size() || tablesMet < world.tables.count()) {
            meetNewTypes();
        }
        for (int i = 0; i < sites.size(); i++) {
            Site site = sites.get(i);
            Object[] owners = site.owners.getData();
            int end = site.byEntity ? Math.min(owners.length, world.generations.idsIssued()) : 1;
            for (int j = 0; j < end; j++) {
                if (owners[j] != null) {
                    clear(site.field, owners[j]);
                }
            }
        }
        for (int i = 0; i < columns.size(); i++) {
            clear((int[]) columns.get(i).values(), storeOfColumn.get(i).end());
        }
    }

    private void meetNewTypes() {
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        for (; typesMet < types.size(); typesMet++) {
            ComponentType type = types.get(typesMet);
            markedIn(type.getType())
                    .forEach(field -> sites.add(
                            new Site(field, ((ComponentStore) world.getComponentManager()).componentsOf(type), true)));
        }
        tablesMet = world.tables.count();
        columns.clear();
        storeOfColumn.clear();
        for (TableBinding binding : world.tables.bindings()) {
            for (Column column : binding.store.columns()) {
                if (column.field().getType() == int[].class && column.field().isAnnotationPresent(EntityId.class)) {
                    columns.add(column);
                    storeOfColumn.add(binding.store);
                }
            }
        }
    }

    private void clear(Field field, Object owner) {
        try {
            if (field.getType() == int.class) {
                if (isDead(field.getInt(owner))) {
                    field.setInt(owner, NONE);
                }
            } else if (clearInside(field.get(owner))) {
                field.set(owner, field.getType() == Entity.class ? null : NONE);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(field + " cannot be cleared.", e);
        }
    }

    /** Returns whether the value itself names a dead entity. */
    private boolean clearInside(@Nullable Object value) {
        if (value instanceof int[] ids) {
            clear(ids, ids.length);
        } else if (value instanceof IntBag bag) {
            bag.setSize(removeDead(bag.getData(), bag.size()));
        } else if (value instanceof IntArrayList list) {
            list.size(removeDead(list.elements(), list.size()));
        } else if (value instanceof Bag<?> bag) {
            for (int i = bag.size() - 1; i >= 0; i--) {
                if (bag.get(i) instanceof Entity entity && isDead(entity.getId())) {
                    bag.remove(i);
                }
            }
        }
        return value instanceof Entity entity ? isDead(entity.getId()) : value instanceof Integer id && isDead(id);
    }

    private void clear(int[] ids, int length) {
        for (int i = 0; i < length; i++) {
            ids[i] = isDead(ids[i]) ? NONE : ids[i];
        }
    }

    private int removeDead(int[] ids, int length) {
        int kept = 0;
        for (int i = 0; i < length; i++) {
            if (!isDead(ids[i])) {
                ids[kept++] = ids[i];
            }
        }
        return kept;
    }

    private boolean isDead(int entity) {
        return world.generations.wasIssued(entity) && !world.isAlive(entity);
    }

    /** Artemis' {@code @LinkPolicy} can say that a field's targets are not to be checked. */
    private static Stream<Field> markedIn(Class<?> type) {
        return Fields.declaredBelow(type, Object.class).stream().filter(field -> {
            LinkPolicy policy = field.getAnnotation(LinkPolicy.class);
            return field.isAnnotationPresent(EntityId.class)
                    && (policy == null || policy.value() == LinkPolicy.Policy.CHECK_SOURCE_AND_TARGETS)
                    && field.trySetAccessible();
        });
    }
}
