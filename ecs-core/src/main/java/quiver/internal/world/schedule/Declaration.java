package quiver.internal.world.schedule;

import com.artemis.BaseSystem;
import com.artemis.EntitySubscription;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import quiver.internal.parallel.Checksums;
import quiver.internal.parallel.Mutability;
import quiver.world.Packed;
import quiver.world.Reads;
import quiver.world.Systems;
import quiver.world.Writes;

/** What one system has declared by {@link Reads} and {@link Writes}. */
final class Declaration {
    final BaseSystem system;

    /** All that it reads or writes: itself, what it names, and what that refers to. */
    final List<Object> used = new ArrayList<>();

    /** The subscriptions that those refer to. */
    final List<EntitySubscription> subscriptions = new ArrayList<>();

    private final List<Object> written = new ArrayList<>();
    private final List<Object> named = new ArrayList<>();

    // The objects within those things. Two systems may share one that is neither's to declare, such as an array.
    private final Set<Object> usedObjects = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Object> writtenObjects = Collections.newSetFromMap(new IdentityHashMap<>());

    Declaration(BaseSystem system, SharedData data) {
        this.system = system;
        written.add(system);
        classesIn(system, Writes.class, Writes::value).forEach(type -> written.addAll(find(type, data)));
        for (Object thing : written) {
            if (SharedData.needsNoDeclaration(thing)) {
                throw new IllegalArgumentException(this + " cannot write " + SharedData.nameOf(thing)
                        + " beside other systems. Take it out of @Writes if the system only reads it, or else remove"
                        + " @Reads and @Writes.");
            }
        }
        named.addAll(written);
        classesIn(system, Reads.class, Reads::value).forEach(type -> named.addAll(find(type, data)));
        data.checksum(system, Checksums.WHOLE);
        checkReferences(data.reached());
        named.forEach(this::use);
        for (int next = 0; next < used.size(); next++) {
            enter(used.get(next), data);
        }
    }

    static boolean isMadeBy(BaseSystem system) {
        return lineageOf(system)
                .anyMatch(type -> type.isAnnotationPresent(Reads.class) || type.isAnnotationPresent(Writes.class));
    }

    boolean writes(Object thing) {
        return written.contains(thing);
    }

    boolean conflictsWith(Declaration other) {
        return writtenObjects.stream().anyMatch(other.usedObjects::contains)
                || other.writtenObjects.stream().anyMatch(usedObjects::contains);
    }

    /** Call once its stage is settled, so that objects which the game drops are not kept. */
    void forgetObjects() {
        usedObjects.clear();
        writtenObjects.clear();
    }

    /** Refuses anything undeclared among what the system's fields lead to. */
    void checkReferences(List<Object> reached) {
        for (int i = 0; i < reached.size(); i++) {
            Object thing = reached.get(i);
            if (!named.contains(thing) && !SharedData.needsNoDeclaration(thing)) {
                throw new IllegalArgumentException(this + " refers to " + SharedData.nameOf(thing)
                        + ", from a field of its own or of an object that it holds, and does not declare it. Add "
                        + SharedData.nameOf(thing) + ".class to its @Reads or @Writes.");
            }
        }
    }

    @Override
    public String toString() {
        return Systems.nameOf(system);
    }

    private void enter(Object thing, SharedData data) {
        boolean mayWrite = writes(thing);
        note(thing, mayWrite);
        data.visit(thing, (object, mutability) -> {
            if (mutability != Mutability.IMMUTABLE) {
                // No checksum would find a write to a hidden object, so one is assumed.
                note(object, mayWrite || mutability == Mutability.HIDDEN);
            }
        });
        data.reached().forEach(this::use);
    }

    private void note(Object object, boolean mayWrite) {
        usedObjects.add(object);
        if (mayWrite) {
            writtenObjects.add(object);
        }
    }

    private void use(Object thing) {
        if (thing instanceof EntitySubscription subscription) {
            subscriptions.add(subscription);
        } else if (!SharedData.needsNoDeclaration(thing) && !used.contains(thing)) {
            used.add(thing);
        }
    }

    private List<Object> find(Class<?> type, SharedData data) {
        List<Object> found = data.named(type);
        if (found.isEmpty()) {
            throw new IllegalArgumentException(
                    this + " declares " + type.getSimpleName() + ", which is "
                            + (Packed.class.isAssignableFrom(type)
                                    ? "a marker. Name its table instead."
                                    : "no table, component, service or system of this world. Add it with service() or with()."));
        }
        return found;
    }

    private static <A extends Annotation> Stream<Class<?>> classesIn(
            BaseSystem system, Class<A> mark, Function<A, Class<?>[]> value) {
        return lineageOf(system)
                .map(type -> type.getDeclaredAnnotation(mark))
                .filter(Objects::nonNull)
                .flatMap(found -> Stream.of(value.apply(found)));
    }

    private static Stream<Class<?>> lineageOf(BaseSystem system) {
        return Stream.iterate(system.getClass(), Objects::nonNull, Class::getSuperclass);
    }
}
