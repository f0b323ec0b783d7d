package quiver.internal.state;

import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A container that is made empty and then filled, and can be filled again. */
abstract class MutableForm extends ContainerForm {
    MutableForm(Class<?> type, String name, int group, boolean unordered) {
        super(type, name, group, unordered);
    }

    /** An empty container for contents of this length. The element is the declared type of its elements or keys. */
    abstract Object create(Type element, @Nullable Object setting, long layout, int length);

    /** Replaces the contents. */
    abstract void fill(Object container, @Nullable Object[] contents);

    /** Whether an existing container can take these contents, once it has been given what it can of the setting. */
    boolean adapt(Object container, @Nullable Object setting, int length) {
        return true;
    }

    /** Gives a container that is about to be filled the {@link #layout} that it had. */
    void restoreLayout(Object container, long layout) {}

    /** Whether it hashes or compares its elements as they are put in. */
    boolean isKeyed() {
        return false;
    }

    /** Whether a keyed container finds a key. */
    boolean finds(Object container, @Nullable Object key) {
        return true;
    }

    @Override
    boolean mayFailToLoad() {
        return isKeyed();
    }

    @Override
    Runnable rewinder(Object container) {
        @Nullable Object[] contents = contents(container);
        return () -> fill(container, contents);
    }

    @Override
    final Maker open(SnapshotReader in, int count) {
        return new ContainerMaker(in, count, isKeyed() ? Maker.Filling.FROM_WHOLE_PARTS : Maker.Filling.ALL_AT_ONCE) {
            @Override
            int partsNeeded(int partCount) {
                return 1;
            }

            @Override
            void keepFinalObjectsOf(int index, Object kept) {
                if (setting(kept) instanceof Comparator<?> comparator) {
                    in.restoration().heap.keep(parts(index)[0], comparator);
                }
            }

            @Override
            Object create(int index, Type declared, @Nullable Object[] parts, @Nullable Object kept) {
                int length = parts.length - 1;
                return kept != null && adapt(kept, parts[0], length)
                        ? kept
                        : MutableForm.this.create(typeOf(1, declared), parts[0], layoutOf(index), length);
            }

            @Override
            void fill(int index, Object container, @Nullable Object[] parts) {
                restoreLayout(container, layoutOf(index));
                MutableForm.this.fill(container, contentsIn(parts));
            }

            @Override
            @Nullable
            String flaw(int index, Object container, @Nullable Object[] parts, boolean strict) {
                return isKeyed() ? flawInKeys(container, parts, strict) : null;
            }
        };
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable String flawInKeys(Object container, @Nullable Object[] parts, boolean strict) {
        @Nullable Object[] held = contents(container);
        if (held.length != parts.length - 1) {
            return "has " + (parts.length - 1) / group + " keys, and only " + held.length / group
                    + " of them differ. A key must not change while it is held, or depend on a transient field";
        }
        for (int i = 0; i < held.length; i += group) {
            Object key = parts[1 + i];
            if (!finds(container, key)) {
                return "does not find one of its keys, whose hash or order depends on the collection itself";
            }
            if (strict && unorderedGroup() == 0 && held[i] != key && !Objects.equals(held[i], key)) {
                return "is out of order. A key must not change while it is held, or depend on a transient field";
            }
        }
        return null;
    }
}
