package quiver.state;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds a snapshot's objects as fields ask for them, so that those of a dropped field need no class. All are built
 * while the snapshot is checked, and again for real only if one refers to something that did not exist by then.
 */
final class HeapReader {
    /** With a field dropped, a chain may be entered elsewhere than where it was when it was stored. */
    private static final int MAX_DEPTH = 2 * Walker.MAX_DEPTH;

    private final Catalog catalog;
    private final StateReader in;
    private final List<String> typeNames;
    private final int[] kinds;
    private final int[] indexInKind;
    private final int[] countByKind;
    private final Form.@Nullable Maker[] makers;
    private final List<String> linkNames;
    private final int[] linkEntities;
    private final @Nullable Object[] built;
    private final BitSet shared = new BitSet();
    private final Int2ObjectOpenHashMap<Object> kept = new Int2ObjectOpenHashMap<>();
    private boolean mustBuildAgain;
    private boolean forReal;
    private int depth;

    /** Says what is wrong with an object. Whoever knows the field that it is for names that. */
    private static final class Misfit extends RuntimeException {
        private static final long serialVersionUID = 1;

        Misfit(String message) {
            super(message);
        }
    }

    HeapReader(StateReader in, Catalog catalog) {
        this.in = in;
        this.catalog = catalog;
        typeNames = in.section("types").names();
        kinds = in.getInts("kinds", in.length("kinds"), 0, typeNames.size());
        indexInKind = new int[kinds.length];
        countByKind = new int[1 + typeNames.size()];
        Arrays.setAll(indexInKind, object -> countByKind[kinds[object]]++);
        makers = new Form.Maker[countByKind.length];
        built = new Object[kinds.length];
        StateReader links = in.section("links");
        links.checkLength("names", countByKind[HeapWriter.LINK]);
        linkNames = links.getTexts("names");
        linkEntities = links.getArray("entities", int[].class, linkNames.size());
    }

    int size() {
        return kinds.length;
    }

    boolean isForReal() {
        return forReal;
    }

    /** Has an existing object refilled to serve as the stored one of this number, if it is of that class. */
    void refill(int number, Object existing) {
        Object checked = number == HeapWriter.NULL ? null : built[number - 1];
        if (checked != null && checked.getClass() == existing.getClass() && catalog.linkTo(existing) == null) {
            kept.put(number - 1, existing);
        }
    }

    void beginForReal() {
        forReal = true;
        if (mustBuildAgain
                || catalog.links.translates()
                || kept.keySet().intStream().anyMatch(shared::get)) {
            Arrays.fill(built, null);
        }
        kept.keySet().forEach((int object) -> built[object] = null);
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
            SaveException error = in.restoration().error(Fields.describe(field) + " cannot be built. " + cause);
            error.initCause(e);
            throw error;
        }
    }

    @Nullable
    Object get(int number, Type declared) {
        if (number == HeapWriter.NULL) {
            return null;
        }
        int object = number - 1;
        Object value = built[object];
        if (value != null) {
            shared.set(object);
        } else {
            value = kinds[object] == HeapWriter.LINK ? follow(indexInKind[object]) : build(object, declared);
        }
        if (value != null && !Forms.erasure(declared).isInstance(value)) {
            throw new Misfit("It needs a " + Forms.erasure(declared).getTypeName() + ", and a "
                    + value.getClass().getTypeName() + " was stored.");
        }
        return value;
    }

    private Object build(int object, Type declared) {
        if (++depth > MAX_DEPTH) {
            throw new Misfit("It leads to a chain of over " + MAX_DEPTH + " objects.");
        }
        Object value = maker(kinds[object])
                .make(indexInKind[object], declared, forReal ? kept.get(object) : null, begun -> built[object] = begun);
        depth--;
        // An immutable object in a cycle has been built once already, from inside.
        Object earlier = built[object];
        built[object] = earlier == null ? value : earlier;
        return earlier == null ? value : earlier;
    }

    private Form.Maker maker(int kind) {
        Form.Maker maker = makers[kind];
        if (maker == null) {
            String name = typeNames.get(kind - 1);
            Form form = catalog.formNamed(name);
            if (form == null) {
                throw new Misfit(
                        "It holds a " + name + ", which is not registered. Add its class to WorldBuilder.saves().");
            }
            maker = form.open(in.section("types").section(name), countByKind[kind]);
            makers[kind] = maker;
        }
        return maker;
    }

    private @Nullable Object follow(int index) {
        Links.Link link = new Links.Link(linkNames.get(index), linkEntities[index]);
        Object found = link.entity() == Links.NO_ENTITY ? catalog.constant(link.name()) : null;
        if (found != null) {
            return found;
        }
        if (forReal) {
            return catalog.links.follow(link);
        }
        mustBuildAgain = true;
        found = catalog.links.standIn(link);
        if (found == null) {
            throw new Misfit(
                    "It refers to " + link.name() + ", which this world lacks. Add it by WorldBuilder.register().");
        }
        return found;
    }
}
