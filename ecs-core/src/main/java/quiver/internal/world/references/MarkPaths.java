package quiver.internal.world.references;

import com.artemis.annotations.EntityId;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import quiver.internal.state.Fields;

/** Which fields of which classes have a mark, such as {@code @EntityId}, and which others may lead to an object that has one. */
final class MarkPaths {
    private final Predicate<Field> isMarked;
    private final Set<Class<?>> leading = new HashSet<>();
    private final Map<Class<?>, Plan> planByClass = new HashMap<>();

    @SuppressWarnings("ArrayRecordComponent")
    record Plan(Field[] marked, Field[] leading) {}

    /** The classes are all that a stored object may be of. */
    MarkPaths(Collection<Class<?>> classes, Predicate<Field> isMarked) {
        this.isMarked = isMarked;
        for (int before = -1; before < leading.size(); ) {
            before = leading.size();
            classes.stream()
                    .filter(type -> fieldsOf(type).anyMatch(field -> isMarked.test(field) || leadsOn(field)))
                    .forEach(leading::add);
        }
    }

    /** Whether an object of this class, or of a subclass, may have or lead to a marked field. */
    boolean mayLeadFrom(Class<?> type) {
        return leading.stream().anyMatch(type::isAssignableFrom);
    }

    /** libGDX's collections are read through their arrays, since they reuse iterators. Other libraries are not read. */
    Plan planFor(Class<?> type) {
        Plan plan = planByClass.get(type);
        if (plan == null) {
            plan = type.getName().startsWith("com.badlogic.gdx.utils.")
                    ? new Plan(
                            new Field[0],
                            fieldsOf(type)
                                    .filter(field -> !field.getType().isPrimitive())
                                    .toArray(Field[]::new))
                    : planOf(leading.contains(type) ? fieldsOf(type).toList() : List.of());
            planByClass.put(type, plan);
        }
        return plan;
    }

    Plan planOf(List<Field> fields) {
        return new Plan(
                fields.stream().filter(isMarked).toArray(Field[]::new),
                fields.stream().filter(this::leadsOn).toArray(Field[]::new));
    }

    static Stream<Field> fieldsOf(Class<?> type) {
        return Fields.declaredBelow(type, Object.class).stream().filter(Field::trySetAccessible);
    }

    private boolean leadsOn(Field field) {
        return !field.isAnnotationPresent(EntityId.class) && !isMarked.test(field) && leadsOn(field.getGenericType());
    }

    private boolean leadsOn(Type type) {
        if (type instanceof Class<?> plain) {
            return plain.isArray() ? leadsOn(plain.getComponentType()) : mayLeadFrom(plain);
        }
        if (type instanceof ParameterizedType generic) {
            return leadsOn(generic.getRawType())
                    || Stream.of(generic.getActualTypeArguments()).anyMatch(this::leadsOn);
        }
        if (type instanceof GenericArrayType array) {
            return leadsOn(array.getGenericComponentType());
        }
        // A type variable or a wildcard may stand for anything.
        return !leading.isEmpty();
    }
}
