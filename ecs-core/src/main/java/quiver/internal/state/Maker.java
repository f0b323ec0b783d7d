package quiver.internal.state;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * Builds the stored objects of one {@link Form}, in two steps: it creates an object from the parts that it cannot do
 * without, and then fills in the rest. Others can refer to it in between, which is how cycles are closed.
 */
abstract class Maker {
    static final int[] NO_PARTS = {};

    /** When an object's parts can be filled in. */
    enum Filling {
        /** It is whole once it is created. */
        NEVER,
        /** One at a time, as fields are. */
        PART_BY_PART,
        /** Once they all exist. */
        ALL_AT_ONCE,
        /** Once they are whole themselves, since filling hashes, compares or migrates them. */
        FROM_WHOLE_PARTS
    }

    final Form form;
    final Filling filling;

    Maker(Form form, Filling filling) {
        this.form = form;
        this.filling = filling;
    }

    /** The numbers of the objects that one refers to. */
    int[] parts(int index) {
        return NO_PARTS;
    }

    /** What a part must be, in an object whose own place has this declared type. */
    Type typeOf(int part, Type declared) {
        return Object.class;
    }

    /** How many of the first parts {@link #create} needs. */
    int partsNeeded(int partCount) {
        return filling == Filling.NEVER ? partCount : 0;
    }

    /** Whether {@link #create} would lose data if a part of it were not filled yet. */
    boolean copiesParts() {
        return false;
    }

    /** Makes an object, or returns the kept one, which is of the same class, if that can be refilled. */
    abstract Object create(int index, Type declared, @Nullable Object[] parts, @Nullable Object kept);

    /** Replaces an object's contents. It may be called again. */
    void fill(int index, Object value, @Nullable Object[] parts) {}

    /**
     * Says how a built object differs from the stored one, or returns null. A save's trial is strict. A load allows
     * what a changed class may intend, such as another order.
     */
    @Nullable
    String flaw(int index, Object value, @Nullable Object[] parts, boolean strict) {
        return null;
    }

    /** Has the objects in an object's final fields refilled too, when the object itself will be. */
    void keepFinalObjectsOf(int index, Object kept) {}
}
