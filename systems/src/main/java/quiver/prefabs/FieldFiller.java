package quiver.prefabs;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.internal.world.Reflection;

/**
 * Sets some fields of a component, or of an object in one. The fixed values are all set by one method handle, which the
 * JIT compiles to plain stores.
 */
final class FieldFiller implements Consumer<Object> {
    /** The JDK compiles a handle or a field's accessor on its 128th use, which allocates, so that is done beforehand. */
    private static final int WARM_UP_CALLS = 130;

    private final MethodHandle setFixed;
    private final @Nullable Object[] fixed;
    private final Made[] made;

    record Assignment(Field field, Value value, Node place) {}

    /** A field that needs an object for each entity. It is refilled if each instance has its own from its constructor. */
    private record Made(Field field, Value value, boolean isRefilled) {
        void set(Object target) throws IllegalAccessException {
            Object own = isRefilled ? field.get(target) : null;
            if (own == null || !value.refill(own)) {
                field.set(target, value.make());
            }
        }
    }

    /** The handles by the fields that they set, which many prefabs have in common. */
    static final class Setters {
        private final Map<List<Field>, MethodHandle> byFields = new HashMap<>();
        private final Set<List<Field>> warmed = new HashSet<>();
    }

    FieldFiller(Class<?> type, List<Assignment> assignments, Setters setters) {
        assignments.forEach(assignment -> assignment.field.setAccessible(true));
        Object sample = Reflection.instantiate(type);
        List<Assignment> fixedOnes = assignments.stream()
                .filter(each -> each.value instanceof Value.Fixed)
                .toList();
        fixedOnes.forEach(FieldFiller::refuseIfFinal);
        setFixed = setters.byFields.computeIfAbsent(fieldsOf(fixedOnes), fields -> setter(fields, 0, fields.size()));
        fixed = fixedOnes.stream().map(each -> each.value.make()).toArray();
        made = assignments.stream()
                .filter(each -> !(each.value instanceof Value.Fixed))
                .map(each -> new Made(each.field, each.value, canRefill(each, sample, Reflection.instantiate(type))))
                .toArray(Made[]::new);
        for (int calls = setters.warmed.add(fieldsOf(assignments)) ? WARM_UP_CALLS : 1; calls > 0; calls--) {
            accept(sample);
        }
    }

    @Override
    public void accept(Object target) {
        try {
            setFixed.invokeExact(target, fixed);
            for (Made field : made) {
                field.set(target);
            }
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(
                    "Cannot set the fields of " + target.getClass().getSimpleName() + ".", e);
        }
    }

    /** A handle that sets a range of the fields to the values at the same indexes. Halving keeps it shallow. */
    private static MethodHandle setter(List<Field> fields, int from, int to) {
        if (from == to) {
            return MethodHandles.empty(MethodType.methodType(void.class, Object.class, Object[].class));
        } else if (to - from > 1) {
            int middle = (from + to) / 2;
            return MethodHandles.foldArguments(setter(fields, middle, to), setter(fields, from, middle));
        }
        try {
            Field field = fields.get(from);
            // Unboxing from the exact box skips the JDK's general conversion.
            Class<?> box = MethodType.methodType(field.getType()).wrap().returnType();
            MethodHandle set = MethodHandles.lookup()
                    .unreflectSetter(field)
                    .asType(MethodType.methodType(void.class, Object.class, box));
            MethodHandle value =
                    MethodHandles.insertArguments(MethodHandles.arrayElementGetter(Object[].class), 1, from);
            return MethodHandles.filterArguments(set, 1, value.asType(MethodType.methodType(box, Object[].class)));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean canRefill(Assignment assignment, Object sample, Object other) {
        boolean canRefill;
        try {
            Object own = assignment.field.get(sample);
            canRefill = own != null && own != assignment.field.get(other) && assignment.value.refill(own);
        } catch (UnsupportedOperationException | IllegalAccessException e) {
            canRefill = false;
        }
        if (!canRefill) {
            refuseIfFinal(assignment);
        }
        return canRefill;
    }

    private static void refuseIfFinal(Assignment assignment) {
        Field field = assignment.field;
        if (Modifier.isFinal(field.getModifiers())) {
            throw assignment.place.error(
                    field.getDeclaringClass().getSimpleName() + "." + field.getName()
                            + " is final, so a file can only refill what it holds: a container of its own that can change, or an array of the same length.");
        }
    }

    private static List<Field> fieldsOf(List<Assignment> assignments) {
        return assignments.stream().map(Assignment::field).toList();
    }
}
