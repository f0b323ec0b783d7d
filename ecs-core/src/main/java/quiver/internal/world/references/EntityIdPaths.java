package quiver.internal.world.references;

import com.artemis.annotations.EntityId;
import com.artemis.annotations.LinkPolicy;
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
import java.util.stream.Stream;
import quiver.internal.state.Fields;

/** Which fields of which classes are marked {@code @EntityId}, and which others may lead to an object that has one. */
public final class EntityIdPaths {
    private final Set<Class<?>> leading = new HashSet<>();
    private final Map<Class<?>, Plan> planByClass = new HashMap<>();

    @SuppressWarnings("ArrayRecordComponent")
    record Plan(Field[] marked, Field[] leading) {}

    /** The classes are all that a stored object may be of. */
    EntityIdPaths(Collection<Class<?>> classes) {
        for (int before = -1; before < leading.size(); ) {
            before = leading.size();
            classes.stream()
                    .filter(type -> fieldsOf(type).anyMatch(field -> isMarked(field) || leadsOn(field)))
                    .forEach(leading::add);
        }
    }

    static boolean isMarked(Field field) {
        // Artemis' @LinkPolicy can say that a field's targets are not to be checked.
        LinkPolicy policy = field.getAnnotation(LinkPolicy.class);
        return field.isAnnotationPresent(EntityId.class)
                && (policy == null || policy.value() == LinkPolicy.Policy.CHECK_SOURCE_AND_TARGETS);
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
                fields.stream().filter(EntityIdPaths::isMarked).toArray(Field[]::new),
                fields.stream().filter(this::leadsOn).toArray(Field[]::new));
    }

    static Stream<Field> fieldsOf(Class<?> type) {
        return Fields.declaredBelow(type, Object.class).stream().filter(Field::trySetAccessible);
    }

    private boolean leadsOn(Field field) {
        return !field.isAnnotationPresent(EntityId.class) && leadsOn(field.getGenericType());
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
