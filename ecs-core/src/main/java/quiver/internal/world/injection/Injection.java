package quiver.internal.world.injection;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.annotations.Wire;
import com.artemis.injection.PojoFieldResolver;
import com.artemis.utils.reflect.Field;
import com.artemis.utils.reflect.ReflectionException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.events.EventChannel;
import quiver.internal.world.Settings;
import quiver.services.Service;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** Fills fields whose type is a table, an event channel or a service, and refuses those that need a missing service. */
@SuppressWarnings("NullAway.Init")
public final class Injection implements PojoFieldResolver {
    private final Settings settings;
    private final List<Need> unmet = new ArrayList<>();
    private boolean building = true;
    private QuiverWorld world;
    private Map<String, @Nullable Object> registered;

    /** A field for which the world has nothing. Its owner may still fill it as it starts. */
    private record Need(Object owner, Field field) {
        IllegalArgumentException refusal(@Nullable Throwable cause) {
            String call = BaseSystem.class.isAssignableFrom(field.getType()) ? "with()" : "service()";
            return new IllegalArgumentException(
                    describe(field) + " needs a " + field.getType().getSimpleName() + ". Add one with WorldBuilder."
                            + call + ", or mark the field @SkipWire.",
                    cause);
        }
    }

    public Injection(Settings settings) {
        this.settings = settings;
    }

    @Override
    public void setPojos(Map<String, @Nullable Object> registered) {
        this.registered = registered;
    }

    @Override
    public void initialize(World world) {
        this.world = (QuiverWorld) world;
        this.world.systems().forEach(this::admit);
    }

    public void admit(Object target) {
        for (Class<?> type = target.getClass(); type != null; type = type.getSuperclass()) {
            admitFieldsOf(type);
        }
    }

    /** Artemis' resolver runs first, and refuses a {@code @Wire} field unless its type is a key, even one for null. */
    void admitFieldsOf(Class<?> type) {
        for (var field : type.getDeclaredFields()) {
            if (isWiredByType(field.getAnnotation(Wire.class))) {
                registered.putIfAbsent(field.getType().getName(), null);
            }
        }
    }

    public void fillServices(List<Object> services) {
        if (!services.isEmpty()) {
            services.forEach(new ServiceFields(world, this, registered)::fill);
        }
    }

    /** Builds a world, and refuses it if a required field is still empty at the end, or when a null is used. */
    public QuiverWorld checking(Supplier<QuiverWorld> build) {
        QuiverWorld built;
        try {
            built = build.get();
        } catch (NullPointerException e) {
            refuseUnmetNeeds(e);
            throw e;
        }
        refuseUnmetNeeds(null);
        unmet.clear();
        building = false;
        return built;
    }

    @Override
    public @Nullable Object resolve(Object target, Class<?> type, Field field) {
        if (field.isStatic() || field.isFinal() || BaseSystem.class.isAssignableFrom(type)) {
            return null;
        }
        if (Table.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
            return tableOf(type);
        }
        if (!isEmpty(target, field)) {
            return null;
        }
        if (type == EventChannel.class && field.getElementType(0) != null) {
            return world.events((Class<?>) field.getElementType(0));
        }
        Wire wire = field.getAnnotation(Wire.class);
        Object service = settings.service(type);
        if (service == null && isWiredByType(wire)) {
            service = onlyInstanceOf(type, field);
        }
        if (service == null) {
            noteIfRequired(target, field);
        }
        return service;
    }

    void noteIfRequired(Object target, Field field) {
        if (isRequired(target, field)) {
            Need need = new Need(target, field);
            if (!building || field.isAnnotationPresent(Wire.class)) {
                throw need.refusal(null);
            }
            unmet.add(need);
        }
    }

    @SuppressWarnings("unchecked")
    private Table<?> tableOf(Class<?> type) {
        return world.table((Class<Table<?>>) type);
    }

    private void refuseUnmetNeeds(@Nullable Throwable cause) {
        for (Need need : unmet) {
            if (isEmpty(need.owner, need.field)) {
                throw need.refusal(cause);
            }
        }
    }

    private @Nullable Object onlyInstanceOf(Class<?> type, Field field) {
        List<Object> fitting =
                settings.services().stream().filter(type::isInstance).toList();
        if (fitting.size() > 1) {
            throw new IllegalArgumentException(describe(field) + " fits " + fitting.size()
                    + " services. Give it the class of one, or a name from WorldBuilder.register().");
        }
        return fitting.isEmpty() ? null : fitting.get(0);
    }

    /** An empty field of a game's own class may be no service at all, unless the field or the class is marked. */
    private static boolean isRequired(Object target, Field field) {
        Wire wire = field.getAnnotation(Wire.class);
        if (wire != null) {
            return wire.failOnNull();
        }
        Wire ofClass = target.getClass().getAnnotation(Wire.class);
        Class<?> type = field.getType();
        return (Service.class.isAssignableFrom(type) || BaseSystem.class.isAssignableFrom(type))
                && (ofClass == null || ofClass.failOnNull());
    }

    private static boolean isWiredByType(@Nullable Wire wire) {
        return wire != null && wire.name().isEmpty();
    }

    static boolean isEmpty(Object target, Field field) {
        try {
            field.setAccessible(true);
            return field.get(target) == null;
        } catch (ReflectionException e) {
            throw new IllegalStateException(describe(field) + " cannot be read.", e);
        }
    }

    static String describe(Field field) {
        return "Field " + field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }
}
