package quiver.internal.state;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveException;

/**
 * Gives out a snapshot's objects as fields ask for them, so that those of a dropped field need no class. All are built
 * while the snapshot is checked, with stand-ins for entities and components, and again for real if they must be.
 */
final class HeapReader {
    /** How far a load has got. */
    enum Pass {
        /** A save tries its own objects, and refuses any that come back changed. */
        TRIAL,
        /** The same, with the constructors that initialise transient fields. */
        TRIAL_WITH_CONSTRUCTORS,
        CHECK,
        REAL,
        /** The objects of the real pass are given their stored values again. */
        REPEAT
    }

    private final Catalog catalog;
    private final SnapshotReader in;
    private final List<String> typeNames;
    private final int[] kinds;
    private final int[] indexInKind;
    private final int[] countByKind;
    private final @Nullable Maker[] makers;
    private final StoredLinks links;
    private final BitSet referredTo = new BitSet();
    private final BitSet shared = new BitSet();
    private final Set<Object> keptObjects = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IntOpenHashSet inUnfinishedCycle = new IntOpenHashSet();
    private @Nullable Object[] built;
    private @Nullable Object[] kept;
    private @Nullable GraphBuilder idleBuilder;
    private Pass pass;
    private int passesDone;
    private boolean rebuildsAll;

    /** Arrays are by an object's number, and 0 is null. */
    HeapReader(SnapshotReader in, Catalog catalog, Pass pass) {
        this.in = in;
        this.catalog = catalog;
        this.pass = pass;
        typeNames = in.section("types").names();
        int[] storedKinds = in.getInts("kinds", in.length("kinds"), 0, typeNames.size());
        kinds = new int[1 + storedKinds.length];
        System.arraycopy(storedKinds, 0, kinds, 1, storedKinds.length);
        countByKind = new int[1 + typeNames.size()];
        indexInKind = new int[kinds.length];
        for (int number = 1; number < kinds.length; number++) {
            indexInKind[number] = countByKind[kinds[number]]++;
        }
        makers = new Maker[countByKind.length];
        built = new Object[kinds.length];
        kept = new Object[kinds.length];
        links = new StoredLinks(in.section("links"), countByKind[HeapWriter.LINK], catalog);
    }

    int size() {
        return kinds.length - 1;
    }

    Pass pass() {
        return pass;
    }

    int passesDone() {
        return passesDone;
    }

    private boolean isTrial() {
        return pass == Pass.TRIAL || pass == Pass.TRIAL_WITH_CONSTRUCTORS;
    }

    boolean isForReal() {
        return pass == Pass.REAL || pass == Pass.REPEAT;
    }

    /** Whether sets, maps or constructors may have read components or services that were not loaded yet. */
    boolean needsRepeat() {
        return links.leadToState
                && Arrays.stream(makers).anyMatch(maker -> maker != null && maker.form.mayFailToLoad());
    }

    /** Has an existing object refilled to serve as the stored one of this number, if it is of that class. */
    void keep(int number, Object existing) {
        Object checked = built[number];
        if (!isForReal()
                && checked != null
                && checked.getClass() == existing.getClass()
                && kept[number] == null
                && catalog.linkTo(existing) == null
                && keptObjects.add(existing)) {
            kept[number] = existing;
            makerOf(number).keepFinalObjectsOf(indexInKind[number], existing);
        }
    }

    /** Moves a built collection's contents into an empty one and returns that, unless others refer to the first. */
    Object moveInto(int number, Object value, Object empty) {
        if (value.getClass() != empty.getClass()
                || kinds[number] == HeapWriter.LINK
                || shared.get(number)
                || !(makerOf(number).form instanceof MutableForm form)
                || value.getClass().isArray()
                || form.contents(empty).length > 0
                || !Objects.deepEquals(form.setting(value), form.setting(empty))
                || catalog.linkTo(empty) != null) {
            return value;
        }
        form.restoreLayout(empty, form.layout(value));
        form.fill(empty, form.contents(value));
        built[number] = empty;
        return empty;
    }

    /** Says that the game's code may have changed a checked object. */
    void rebuildAllForReal() {
        rebuildsAll = true;
    }

    void beginForReal() {
        pass = Pass.REAL;
        passesDone++;
        boolean all = rebuildsAll
                || links.usedStandIns()
                || catalog.links.translates()
                || shared.stream().anyMatch(number -> kept[number] != null);
        for (int number = 1; number < built.length; number++) {
            if (all || kept[number] != null) {
                built[number] = null;
            }
        }
    }

    void beginRepeat() {
        pass = Pass.REPEAT;
        passesDone++;
        kept = built;
        built = new Object[kept.length];
    }

    /** The object for a field, which is named if the object does not suit it. */
    @Nullable
    Object get(int number, Type declared, Field field) {
        try {
            return get(number, declared);
        } catch (SaveException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError e) {
            // A set that holds itself overflows the stack in hashCode().
            String cause = e instanceof Unstorable
                    ? "It holds a " + e.getMessage() + "."
                    : e instanceof Misfit ? e.getMessage() : "What it holds does not fit together (" + e + ").";
            SaveException error = isTrial()
                    ? new SaveException(Fields.describe(field) + " cannot be stored: it would not load. " + cause)
                    : in.restoration().error(Fields.describe(field) + " cannot be built. " + cause);
            error.initCause(e);
            throw error;
        }
    }

    @Nullable
    Object get(int number, Type declared) {
        countReference(number);
        if (needsBuilding(number)) {
            // A migration may ask for an object while another is being built.
            GraphBuilder builder = idleBuilder != null ? idleBuilder : new GraphBuilder(this);
            idleBuilder = null;
            builder.build(number, declared);
            idleBuilder = builder;
        }
        return existing(number, declared);
    }

    /** An object that needs no building. */
    @Nullable
    Object existing(int number, Type declared) {
        Object value = number != HeapWriter.NULL && kinds[number] == HeapWriter.LINK
                ? links.follow(indexInKind[number], isForReal())
                : built[number];
        if (value != null && !Reflect.erasure(declared).isInstance(value) && !Generics.isSentinel(value, declared)) {
            throw new Misfit("It needs a " + Reflect.erasure(declared).getTypeName() + ", and a "
                    + value.getClass().getTypeName() + " was stored. Convert it in a migration.");
        }
        return value;
    }

    void buildCycle(List<GraphBuilder.Node> nodes) {
        nodes.forEach(node -> inUnfinishedCycle.add(node.number));
        new Cycle(this, nodes).build();
        nodes.forEach(node -> inUnfinishedCycle.remove(node.number));
    }

    boolean isBuildingCycle() {
        return !inUnfinishedCycle.isEmpty();
    }

    boolean isInUnfinishedCycle(int number) {
        return inUnfinishedCycle.contains(number);
    }

    boolean needsBuilding(int number) {
        return kinds[number] != HeapWriter.LINK && built[number] == null;
    }

    void countReference(int number) {
        if (!isForReal() && number != HeapWriter.NULL) {
            (referredTo.get(number) ? shared : referredTo).set(number);
        }
    }

    boolean isShared(int number) {
        return shared.get(number);
    }

    /** Where an object's class is stored, or null for null and for a link. */
    @Nullable
    SnapshotReader sectionOf(int number) {
        return kinds[number] == HeapWriter.LINK ? null : in.section("types").section(typeNames.get(kinds[number] - 1));
    }

    /** Whether an object is a collection, an array or an object of a known class, and so may lead to others. */
    boolean mayLeadOn(int number) {
        Form form = kinds[number] == HeapWriter.LINK ? null : catalog.formNamed(typeNames.get(kinds[number] - 1));
        return form != null && !(form instanceof ScalarForm);
    }

    int indexOf(int number) {
        return indexInKind[number];
    }

    int countLike(int number) {
        return countByKind[kinds[number]];
    }

    Maker makerOf(int number) {
        int kind = kinds[number];
        Maker maker = makers[kind];
        if (maker == null) {
            String name = typeNames.get(kind - 1);
            maker = catalog.makerNamed(name, in.section("types").section(name), countByKind[kind]);
            makers[kind] = maker;
        }
        return maker;
    }

    Object create(GraphBuilder.Node node) {
        Object earlier = isForReal() ? kept[node.number] : null;
        Object value = pass == Pass.REPEAT && earlier != null && isUnchanged(node, earlier)
                ? earlier
                : node.maker.create(node.index, node.declared, node.parts, earlier);
        built[node.number] = value;
        return value;
    }

    void fill(GraphBuilder.Node node, Object value) {
        try {
            node.maker.fill(node.index, value, node.parts);
        } catch (RuntimeException e) {
            if (!isProvisional(node)) {
                throw e;
            }
        }
    }

    void check(GraphBuilder.Node node, Object value) {
        String flaw = isProvisional(node) ? null : node.maker.flaw(node.index, value, node.parts, isTrial());
        if (flaw != null) {
            throw new Misfit("Its " + node.maker.form.type.getSimpleName() + " " + flaw + ".");
        }
    }

    /** A set cannot be judged while its keys may read components that are still blank. The repeat fills it anew. */
    private boolean isProvisional(GraphBuilder.Node node) {
        return links.leadToState
                && pass != Pass.REPEAT
                && node.maker.form instanceof MutableForm form
                && form.isKeyed();
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isUnchanged(GraphBuilder.Node node, Object earlier) {
        Form form = node.maker.form;
        if (!form.isImmutable() || form.unorderedGroup() > 0) {
            return false;
        }
        @Nullable Object[] parts = form.parts(earlier);
        return parts.length == node.parts.length
                && IntStream.range(0, parts.length).allMatch(part -> parts[part] == node.parts[part]);
    }
}
