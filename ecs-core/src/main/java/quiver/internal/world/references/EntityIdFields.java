package quiver.internal.world.references;

import com.artemis.Component;
import com.artemis.ComponentType;
import com.artemis.Entity;
import com.artemis.annotations.EntityId;
import com.artemis.annotations.LinkPolicy;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.Generations;
import quiver.internal.state.Catalog;
import quiver.internal.storage.Column;
import quiver.internal.storage.RowStore;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.tables.TableBinding;
import quiver.internal.world.tables.Tables;
import quiver.state.Saved;
import quiver.world.QuiverWorld;

/**
 * Clears the fields and columns marked {@code @EntityId} that name a dead entity, before its id can pass to another. It
 * reads them all on each frame with a despawn, and costs a world that has none of them one test.
 */
public final class EntityIdFields extends MarkedFields {
    private static final int NONE = QuiverWorld.NO_ENTITY;

    private final Generations generations;
    private final Artemis artemis;
    private final List<Object> parts;
    private final List<MarkPaths.Plan> planOfPart = new ArrayList<>();
    private final List<Bag<Component>> holders = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();
    private final List<RowStore> storeOfColumn = new ArrayList<>();
    private boolean anyMarks;

    public EntityIdFields(
            QuiverWorld world,
            Generations generations,
            Artemis artemis,
            Tables tables,
            Supplier<Catalog> catalog,
            Stream<Object> parts) {
        super(world, tables, catalog, EntityIdFields::isMarked);
        this.generations = generations;
        this.artemis = artemis;
        this.parts = parts.toList();
    }

    static boolean isMarked(Field field) {
        // Artemis' @LinkPolicy can say that a field's targets are not to be checked.
        LinkPolicy policy = field.getAnnotation(LinkPolicy.class);
        return field.isAnnotationPresent(EntityId.class)
                && (policy == null || policy.value() == LinkPolicy.Policy.CHECK_SOURCE_AND_TARGETS);
    }

    public void forgetTheDead() {
        findMarks();
        if (!anyMarks) {
            return;
        }
        for (int i = 0; i < parts.size(); i++) {
            visit(parts.get(i), planOfPart.get(i));
        }
        for (int i = 0; i < holders.size(); i++) {
            Object[] components = holders.get(i).getData();
            for (int entity = Math.min(components.length, generations.idsIssued()) - 1; entity >= 0; entity--) {
                if (components[entity] != null) {
                    visit(components[entity]);
                }
            }
        }
        visitNested();
        for (int i = 0; i < columns.size(); i++) {
            clear((int[]) columns.get(i).values(), storeOfColumn.get(i).end());
        }
    }

    @Override
    void adopt(MarkPaths paths, List<ComponentType> types) {
        holders.clear();
        types.stream()
                .filter(type -> paths.mayLeadFrom(type.getType()))
                .forEach(type -> holders.add(artemis.components.componentsOf(type)));
        planOfPart.clear();
        parts.forEach(part -> planOfPart.add(paths.planOf(MarkPaths.fieldsOf(part.getClass())
                .filter(field -> field.isAnnotationPresent(Saved.class))
                .toList())));
        columns.clear();
        storeOfColumn.clear();
        for (TableBinding binding : tables.bindings()) {
            for (Column column : binding.store.columns()) {
                if (column.field().getType() == int[].class && isMarked(column.field())) {
                    columns.add(column);
                    storeOfColumn.add(binding.store);
                }
            }
        }
        anyMarks = !holders.isEmpty()
                || !columns.isEmpty()
                || planOfPart.stream().anyMatch(plan -> plan.marked().length + plan.leading().length > 0);
    }

    @Override
    void visitMarked(Field field, Object owner) throws IllegalAccessException {
        if (field.getType() == int.class) {
            if (isDead(field.getInt(owner))) {
                field.setInt(owner, NONE);
            }
        } else if (clearInside(field.get(owner))) {
            field.set(owner, field.getType() == Entity.class ? null : NONE);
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
        return generations.wasIssued(entity) && !world.isAlive(entity);
    }
}
