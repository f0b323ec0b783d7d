package quiver.internal.world.injection;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.SkipWire;
import com.artemis.injection.FieldHandler;
import com.artemis.injection.InjectionCache;
import com.artemis.utils.reflect.ClassReflection;
import com.artemis.utils.reflect.Field;
import com.artemis.utils.reflect.ReflectionException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.state.Saved;
import quiver.world.QuiverWorld;

/**
 * Fills the fields of services with what a system would get. Artemis' injector cannot: it overwrites any field for a
 * world or a system, even a final one or one that holds another level's. This fills only those that are empty.
 */
final class ServiceFields {
    private static final String LIBGDX = "com.badlogic.";

    private final Injection injection;
    private final FieldHandler resolvers = new FieldHandler(new InjectionCache());

    ServiceFields(QuiverWorld world, Injection injection, Map<String, @Nullable Object> registered) {
        this.injection = injection;
        resolvers.addFieldResolver(injection);
        resolvers.initialize(world, registered);
    }

    void fill(Object service) {
        for (Class<?> type = service.getClass(); mayHaveNeeds(type); type = type.getSuperclass()) {
            if (!type.isAnnotationPresent(SkipWire.class)) {
                injection.admitFieldsOf(type);
                for (Field field : ClassReflection.getDeclaredFields(type)) {
                    if (isFillable(field) && Injection.isEmpty(service, field)) {
                        fill(service, field);
                    }
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void fill(Object service, Field field) {
        Class<?> type = field.getType();
        Object value = resolvers.resolve(service, type, field);
        if (value == null && BaseSystem.class.isAssignableFrom(type)) {
            injection.noteIfRequired(service, field);
        } else if (value != service && type.isInstance(value)) {
            try {
                field.set(service, value);
            } catch (ReflectionException e) {
                throw new IllegalStateException(Injection.describe(field) + " cannot be written.", e);
            }
        }
    }

    /** An empty field of the JDK or of libGDX, such as the shader of a batch, is a setting and no need. */
    private static boolean mayHaveNeeds(Class<?> type) {
        return type.getModule().isOpen(type.getPackageName(), ServiceFields.class.getModule())
                && type.getClassLoader() != null
                && !type.getName().startsWith(LIBGDX);
    }

    private static boolean isFillable(Field field) {
        return !field.isStatic()
                && !field.isFinal()
                && !field.isAnnotationPresent(SkipWire.class)
                && !field.isAnnotationPresent(Saved.class)
                && !(field.getType() == ComponentMapper.class && field.getElementType(0) == null);
    }
}
