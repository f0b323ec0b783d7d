package quiver.internal.state;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveException;
import quiver.state.Saved;
import quiver.state.SavedAs;
import quiver.state.StateHasher;
import quiver.state.Stateful;

/**
 * Finds each {@link Saved} that cannot take effect: on the wrong kind of field, in an object that no save reaches, or on
 * a generator that an unmarked field holds too.
 */
public final class SavedMarks {
    private final Catalog catalog;
    private final Predicate<Object> isSavedElsewhere;
    private final Map<Owner, List<Field>> unmarkedByOwner = new HashMap<>();
    private final Map<Class<?>, Boolean> markedByClass = new HashMap<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final ArrayDeque<Held> unseen = new ArrayDeque<>();
    private final List<Held> marked = new ArrayList<>();
    private final List<Held> generators = new ArrayList<>();

    /** Which classes count as the game's own depends on the member that a search starts from. */
    private record Owner(Class<?> member, Class<?> type) {}

    /** The field is null for an object that the game registered by name. */
    private record Held(Object value, @Nullable Field field) {}

    public SavedMarks(Catalog catalog, Predicate<Object> isSavedElsewhere) {
        this.catalog = catalog;
        this.isSavedElsewhere = isSavedElsewhere;
    }

    /**
     * Searches the unmarked fields of services, systems and their nested objects, but for transient ones.
     *
     * @param writer writes all of the state, which shows whether some other field leads to an object that is found
     */
    public void check(List<Object> members, Consumer<SnapshotWriter> writer) {
        try {
            members.forEach(this::searchFrom);
            if (!marked.isEmpty() || !generators.isEmpty()) {
                refuseUnreached(writer);
            }
        } finally {
            List.of(seen, unseen, marked, generators).forEach(Collection::clear);
        }
    }

    private void refuseUnreached(Consumer<SnapshotWriter> writer) {
        GraphHasher reached = new GraphHasher(catalog);
        writer.accept(new SnapshotWriter(catalog, reached, 0));
        reached.finish(new StateHasher());
        // A generator's state cannot be set, so a load or a reset makes a new one.
        for (Held held : generators) {
            if (held.field != null && reached.hasMet(held.value)) {
                throw new SaveException(
                        Fields.describe(held.field) + " holds a saved "
                                + held.value.getClass().getSimpleName()
                                + ", and would keep the old one when a load replaces it. Mark that field @Saved too, or read it from its owner each time.");
            }
        }
        for (Held held : marked) {
            if (!reached.hasMet(held.value)) {
                String place =
                        held.field == null ? "The name " + catalog.nameOf(held.value) : Fields.describe(held.field);
                throw new SaveException(place + " holds a "
                        + held.value.getClass().getSimpleName() + ", whose @Saved fields no save would reach. "
                        + "Mark that field @Saved too, make the object a service, or mark the field transient.");
            }
        }
    }

    static boolean hasAny(Class<?> type) {
        return declaredIn(type).anyMatch(field -> field.isAnnotationPresent(Saved.class));
    }

    /** Refuses marks on fields that are never stored, and two fields of a class under one name. */
    public static void checkFields(Class<?> type) {
        Set<String> names = new HashSet<>();
        declaredIn(type).forEach(field -> {
            boolean isMarked = field.isAnnotationPresent(Saved.class)
                    || (field.isAnnotationPresent(SavedAs.class) && !field.isEnumConstant());
            int modifiers = field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT);
            if (isMarked && modifiers != 0) {
                throw new SaveException(Fields.describe(field) + " is " + Modifier.toString(modifiers)
                        + ", so it is never saved, whatever its mark. Make it an ordinary field, or remove the mark.");
            }
            if (modifiers == 0 && !names.add(field.getDeclaringClass() + " " + Fields.storedName(field))) {
                throw new SaveException(Fields.describe(field) + " is stored as " + Fields.storedName(field)
                        + ", as another field is. Change a @SavedAs.");
            }
        });
    }

    private void searchFrom(Object member) {
        if (!catalog.isPart(member)) {
            meet(member, null);
        } else if (!(member instanceof Stateful)) {
            // One that describes its own state may store its helpers in any way.
            meetFieldsOf(member, member);
        }
        while (!unseen.isEmpty()) {
            Held held = unseen.remove();
            Object value = held.value;
            if (value instanceof Object[] array) {
                Arrays.stream(array).forEach(element -> meet(element, held.field));
            } else if (isMarked(value)) {
                marked.add(held);
            } else if (value instanceof Random random && isReplacedByLoads(random)) {
                generators.add(held);
            } else if (!(value instanceof Stateful || value instanceof BaseSystem || value instanceof World)) {
                meetFieldsOf(value, member);
                elementsOf(value).forEach(element -> meet(element, held.field));
            }
        }
    }

    private Stream<@Nullable Object> elementsOf(Object value) {
        String name = value.getClass().getName();
        boolean ofNumbers =
                name.startsWith(FastutilForms.PACKAGE) && !name.contains("Object") && !name.contains("Reference");
        if (ofNumbers || !(value instanceof Iterable || value instanceof Map)) {
            return Stream.empty();
        }
        try {
            return catalog.formOf(value.getClass()) instanceof ContainerForm form
                    ? Arrays.stream(form.parts(value))
                    : Stream.empty();
        } catch (Unstorable e) {
            // It is some library's, and nothing says how to look inside.
            return Stream.empty();
        }
    }

    private void meetFieldsOf(Object owner, Object member) {
        Owner key = new Owner(member.getClass(), owner.getClass());
        for (Field field : unmarkedByOwner.computeIfAbsent(key, SavedMarks::unmarkedFields)) {
            meet(Fields.get(field, owner), field);
        }
    }

    private void meet(@Nullable Object value, @Nullable Field field) {
        if (value != null
                && !ScalarForm.suits(Reflect.classOf(value))
                && !(value instanceof Component || value.getClass().isHidden())
                && !catalog.isPart(value)
                && seen.add(value)
                && !(isMarked(value) && isSavedElsewhere.test(value))) {
            unseen.add(new Held(value, field));
        }
    }

    private static boolean isReplacedByLoads(Random random) {
        return Forms.ofLibrary(random.getClass().getName()) instanceof RandomForm;
    }

    private boolean isMarked(Object value) {
        return markedByClass.computeIfAbsent(value.getClass(), SavedMarks::hasAny);
    }

    private static List<Field> unmarkedFields(Owner owner) {
        GameClasses own = new GameClasses();
        own.add(owner.member);
        return Reflect.lineage(owner.type)
                .filter(each -> each.getClassLoader() != null && own.isOwn(each))
                .filter(each -> !each.isAnnotationPresent(HoldsNoMarks.class))
                .flatMap(each -> Arrays.stream(each.getDeclaredFields()))
                .filter(field -> Fields.isStorable(field)
                        && !holdsOnlyNumbers(field.getType())
                        && !field.isAnnotationPresent(Saved.class)
                        && field.trySetAccessible())
                .toList();
    }

    private static boolean holdsOnlyNumbers(Class<?> type) {
        return type.isArray() ? holdsOnlyNumbers(type.getComponentType()) : type.isPrimitive();
    }

    private static Stream<Field> declaredIn(Class<?> type) {
        // The JDK's classes have no marks, and listing a library's fields can load classes that are not there.
        return Reflect.lineage(type)
                .filter(each -> each.getClassLoader() != null && !each.getName().startsWith(GdxForms.PACKAGE))
                .flatMap(each -> Arrays.stream(each.getDeclaredFields()));
    }
}
