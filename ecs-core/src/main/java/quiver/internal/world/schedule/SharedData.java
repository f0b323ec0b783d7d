package quiver.internal.world.schedule;

import com.artemis.AspectSubscriptionManager;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentManager;
import com.artemis.ComponentMapper;
import com.artemis.EntityManager;
import com.artemis.EntitySubscription;
import com.artemis.World;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import quiver.events.EventChannel;
import quiver.internal.ids.Generations;
import quiver.internal.parallel.Checksums;
import quiver.internal.parallel.Guard;
import quiver.internal.parallel.Mutability;
import quiver.internal.parallel.SafeToRead;
import quiver.internal.world.artemis.Artemis;
import quiver.parallel.PerWorker;
import quiver.parallel.Workers;
import quiver.services.Guarded;
import quiver.world.FlagFilter;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** The things of a world that a system can declare: tables, mappers, services and systems. */
final class SharedData {
    /** These guard themselves, never change or belong to one worker. */
    private static final List<Class<?>> NEED_NO_DECLARATION = List.of(
            World.class,
            ComponentManager.class,
            EntityManager.class,
            AspectSubscriptionManager.class,
            EntitySubscription.class,
            Workers.class,
            PerWorker.class,
            Guard.class,
            Guarded.class,
            Generations.class,
            FlagFilter.class,
            Prefab.class);

    private final QuiverWorld world;
    private final Artemis artemis;
    private final Set<Object> members = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Checksums checksums = new Checksums(
            object -> isDeclarable(object) || needsNoDeclaration(object),
            type -> type == Table.class || type == PackedSystem.class || type == BaseSystem.class);

    SharedData(QuiverWorld world, List<Object> services, Artemis artemis) {
        this.world = world;
        this.artemis = artemis;
        members.addAll(services);
        members.addAll(world.systems());
    }

    /** What a class in a declaration stands for. It is empty if the world has no such thing. */
    @SuppressWarnings("unchecked")
    List<Object> named(Class<?> type) {
        if (Table.class.isAssignableFrom(type)) {
            return List.of(world.table((Class<Table<?>>) type));
        }
        if (Component.class.isAssignableFrom(type) && !Packed.class.isAssignableFrom(type)) {
            return List.of(world.getMapper(type.asSubclass(Component.class)));
        }
        return members.stream().filter(type::isInstance).toList();
    }

    /** Covers what the thing leads to, short of other things. */
    long checksum(Object thing, int sample) {
        return checksums.of(contentsOf(thing), sample);
    }

    /** Visits all that the thing leads to, short of other things. */
    void visit(Object thing, BiConsumer<Object, Mutability> visitor) {
        checksums.visit(contentsOf(thing), visitor);
    }

    /** The other things that the latest checksum or visit led to, and some objects that need no declaration. */
    List<Object> reached() {
        return checksums.borders();
    }

    static boolean needsNoDeclaration(Object object) {
        for (int i = 0; i < NEED_NO_DECLARATION.size(); i++) {
            if (NEED_NO_DECLARATION.get(i).isInstance(object)) {
                return true;
            }
        }
        if (object instanceof EventChannel<?> channel) {
            // The subscribers of any other would run inside the stage.
            return channel.isGuarded();
        }
        // A marker's mapper only tells who has a row, and that does not change in a stage.
        return object instanceof ComponentMapper<?> mapper
                ? Packed.class.isAssignableFrom(mapper.getType().getType())
                : object.getClass().isAnnotationPresent(SafeToRead.class);
    }

    static String nameOf(Object thing) {
        Class<?> type =
                thing instanceof ComponentMapper<?> mapper ? mapper.getType().getType() : thing.getClass();
        return type.isAnonymousClass() ? type.getName() : type.getSimpleName();
    }

    private Object contentsOf(Object thing) {
        return thing instanceof ComponentMapper<?> mapper ? artemis.components.componentsOf(mapper.getType()) : thing;
    }

    private boolean isDeclarable(Object object) {
        return object instanceof Table || object instanceof ComponentMapper || members.contains(object);
    }
}
