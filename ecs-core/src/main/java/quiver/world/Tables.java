package quiver.world;

import com.artemis.Aspect;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import com.artemis.utils.reflect.SystemMetadata;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import quiver.state.Fields;

/** A world's tables, and which packed system owns which. */
final class Tables {
    private final QuiverWorld world;
    private final Unsettled unsettled = new Unsettled();
    private final Map<Class<?>, TableBinding> bindingByClass = new HashMap<>();
    private final Map<AspectKey, Group> groupByAspect = new HashMap<>();
    private final Map<TableBinding, Owner> owners = new HashMap<>();
    private final Census census;
    private TableBinding[] bindings = {};
    private Group[] groups = {};

    // Aspect.Builder's own equality depends on the order in which types were listed.
    private record AspectKey(String all, String one, String exclude) {}

    private record Owner(PackedSystem system, Group group) {}

    Tables(QuiverWorld world) {
        this.world = world;
        census = new Census(world, unsettled);
    }

    TableBinding bindingOf(Class<?> tableClass) {
        TableBinding known = bindingByClass.get(tableClass);
        if (known != null) {
            return known;
        }
        world.guard.checkNotParallel("be the first to use a table");
        TableBinding binding = new TableBinding(world, tableClass, census, unsettled);
        binding.beginMoves();
        binding.endMoves();
        bindingByClass.put(tableClass, binding);
        bindings = bindingByClass.values().stream()
                .sorted(Comparator.comparing(each -> each.table.getClass().getName()))
                .toArray(TableBinding[]::new);
        return binding;
    }

    void assignRows(PackedSystem system) {
        Aspect aspect = Objects.requireNonNullElseGet(new SystemMetadata(system.getClass()).getAspect(), Aspect::all)
                .build(world);
        List<TableBinding> owned = ownedBy(system, aspect);
        if (owned.size() == 1 && isOneMarker(aspect)) {
            system.loopOver(owned.get(0).store);
            return;
        }
        Group group = groupByAspect.computeIfAbsent(keyOf(aspect), key -> addGroup(aspect));
        for (TableBinding binding : owned) {
            Owner owner = owners.computeIfAbsent(binding, unowned -> new Owner(system, group));
            if (owner.group != group) {
                throw new IllegalArgumentException(
                        "Table " + binding.table + " is owned by both " + nameOf(owner.system) + " and "
                                + nameOf(system) + ". Let one own it, and mark the field @Lookup in the other.");
            }
            group.own(binding);
        }
        system.loopOver(group);
    }

    /** Gives an entity the rows for its markers now, and not at the next {@link #reconcile}. */
    void giveRows(int entity) {
        for (TableBinding binding : bindings) {
            binding.giveRowIfMarked(entity);
        }
    }

    /** Moves rows to match the components that entities now have. No loop may be running. */
    void reconcile() {
        census.update();
        if (unsettled.any) {
            moveRows();
            unsettled.any = false;
            reportContestedWrite();
        }
    }

    private void reportContestedWrite() {
        String problem = unsettled.contestedWrite;
        if (problem != null) {
            unsettled.contestedWrite = null;
            throw new IllegalStateException(problem);
        }
    }

    private void moveRows() {
        for (Group group : groups) {
            if (group.hasChanges()) {
                group.reorder();
            }
        }
        for (TableBinding binding : bindings) {
            if (binding.hasChanges()) {
                binding.beginMoves();
            }
            binding.endMoves();
        }
    }

    int count() {
        return bindings.length;
    }

    /** Whether {@link #compositionLastSeen} is kept up to date. */
    boolean followsChanges() {
        return bindings.length > 0;
    }

    /** An entity's components at the last {@link #reconcile}. */
    Compositions.Composition compositionLastSeen(int entity) {
        return world.compositions.withId(census.compositionOf(entity));
    }

    List<TableBinding> bindings() {
        return List.of(bindings);
    }

    /** After empty tables have been filled in a saved order, has the next {@link #reconcile} leave that order alone. */
    void keepRowsInPlace() {
        Arrays.stream(groups).forEach(group -> group.adoptFront(world));
    }

    private Group addGroup(Aspect aspect) {
        Group group = new Group(census.follow(aspect));
        groups = Arrays.copyOf(groups, groups.length + 1);
        groups[groups.length - 1] = group;
        return group;
    }

    private List<TableBinding> ownedBy(PackedSystem system, Aspect aspect) {
        List<TableBinding> owned = Fields.declaredBelow(system.getClass(), PackedSystem.class).stream()
                .filter(field ->
                        Table.class.isAssignableFrom(field.getType()) && !field.isAnnotationPresent(Lookup.class))
                .map(field -> bindingOf(field.getType()))
                .filter(binding -> aspect.getAllSet()
                        .get(world.getMapper(binding.marker).getType().getIndex()))
                .toList();
        if (owned.isEmpty()) {
            throw new IllegalArgumentException(
                    nameOf(system)
                            + " owns no table. Give it a table field whose marker is in its @All, or make it an IteratingSystem.");
        }
        return owned;
    }

    private static boolean isOneMarker(Aspect aspect) {
        return aspect.getAllSet().cardinality() == 1
                && aspect.getOneSet().isEmpty()
                && aspect.getExclusionSet().isEmpty();
    }

    private static AspectKey keyOf(Aspect aspect) {
        return new AspectKey(listed(aspect.getAllSet()), listed(aspect.getOneSet()), listed(aspect.getExclusionSet()));
    }

    private static String listed(BitVector types) {
        return types.toIntBag(new IntBag()).toString();
    }

    private static String nameOf(PackedSystem system) {
        return system.getClass().getSimpleName();
    }
}
