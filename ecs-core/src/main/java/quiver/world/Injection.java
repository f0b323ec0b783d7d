package quiver.world;

import com.artemis.World;
import com.artemis.injection.FieldResolver;
import com.artemis.utils.reflect.Field;
import com.artemis.utils.reflect.ReflectionException;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import quiver.events.EventChannel;
import quiver.parallel.Workers;

/** Fills empty fields whose type is a table, an event channel, the workers or a registered service. */
final class Injection implements FieldResolver {
    @SuppressWarnings("NullAway.Init")
    private QuiverWorld world;

    @Override
    public void initialize(World world) {
        this.world = (QuiverWorld) world;
    }

    @Override
    public @Nullable Object resolve(Object target, Class<?> type, Field field) {
        if (field.isStatic() || field.isFinal()) {
            return null;
        }
        if (Table.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
            return world.tables().bindingOf(type).table;
        }
        if (type == EventChannel.class && isEmpty(target, field)) {
            Class<?> event = field.getElementType(0);
            return event == null ? null : world.events(event);
        }
        Object service =
                type == Workers.class ? world.workers() : world.settings().service(type);
        return service != null && isEmpty(target, field) ? service : null;
    }

    private static boolean isEmpty(Object target, Field field) {
        try {
            field.setAccessible(true);
            return field.get(target) == null;
        } catch (ReflectionException e) {
            throw new IllegalStateException("Cannot read field " + field.getName() + ".", e);
        }
    }
}
