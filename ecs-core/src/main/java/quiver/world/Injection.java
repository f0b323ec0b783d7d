package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.annotations.Wire;
import com.artemis.injection.PojoFieldResolver;
import com.artemis.utils.reflect.Field;
import com.artemis.utils.reflect.ReflectionException;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.events.EventChannel;
import quiver.tiles.Terrain;

/** Fills fields whose type is a table, an event channel or a service, and refuses those that need a missing service. */
@SuppressWarnings("NullAway.Init")
final class Injection implements PojoFieldResolver {
    private QuiverWorld world;
    private Map<String, @Nullable Object> registered;

    @Override
    public void setPojos(Map<String, @Nullable Object> registered) {
        this.registered = registered;
    }

    @Override
    public void initialize(World world) {
        this.world = (QuiverWorld) world;
        this.world.systems().forEach(this::admit);
    }

    /** Artemis' resolver runs first, and refuses a {@code @Wire} field unless its type is a key, even one for null. */
    void admit(Object target) {
        for (Class<?> type = target.getClass(); type != null; type = type.getSuperclass()) {
            for (var field : type.getDeclaredFields()) {
                if (isWiredByType(field.getAnnotation(Wire.class))) {
                    registered.putIfAbsent(field.getType().getName(), null);
                }
            }
        }
    }

    @Override
    public @Nullable Object resolve(Object target, Class<?> type, Field field) {
        if (field.isStatic() || field.isFinal() || BaseSystem.class.isAssignableFrom(type)) {
            return null;
        }
        if (Table.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
            return world.tables.bindingOf(type).table;
        }
        if (!isEmpty(target, field)) {
            return null;
        }
        if (type == EventChannel.class && field.getElementType(0) != null) {
            return world.events((Class<?>) field.getElementType(0));
        }
        Wire wire = field.getAnnotation(Wire.class);
        Object service = world.settings.service(type);
        if (service == null && isWiredByType(wire)) {
            service = onlyInstanceOf(type, field);
        }
        if (service == null && isRequired(type, wire, target)) {
            throw new IllegalArgumentException(describe(field) + " needs a " + type.getSimpleName()
                    + ". Add one with WorldBuilder.service(), or mark the field @SkipWire.");
        }
        return service;
    }

    private @Nullable Object onlyInstanceOf(Class<?> type, Field field) {
        List<Object> fitting =
                world.settings.services().stream().filter(type::isInstance).toList();
        if (fitting.size() > 1) {
            throw new IllegalArgumentException(describe(field) + " fits " + fitting.size()
                    + " services. Give it the class of one, or a name from WorldBuilder.register().");
        }
        return fitting.isEmpty() ? null : fitting.get(0);
    }

    /** An empty field of a game's own class may be no service at all, unless it is marked. */
    private static boolean isRequired(Class<?> type, @Nullable Wire wire, Object target) {
        if (wire != null) {
            return wire.failOnNull();
        }
        Wire ofClass = target.getClass().getAnnotation(Wire.class);
        return (type == Terrain.class || WorldService.class.isAssignableFrom(type))
                && (ofClass == null || ofClass.failOnNull());
    }

    private static boolean isWiredByType(@Nullable Wire wire) {
        return wire != null && wire.name().isEmpty();
    }

    private static boolean isEmpty(Object target, Field field) {
        try {
            field.setAccessible(true);
            return field.get(target) == null;
        } catch (ReflectionException e) {
            throw new IllegalStateException(describe(field) + " cannot be read.", e);
        }
    }

    private static String describe(Field field) {
        return "Field " + field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }
}
