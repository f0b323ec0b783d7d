package quiver.internal.state;

import java.lang.reflect.Type;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A container that can only be made from all its parts at once. */
abstract class WholeForm extends ContainerForm {
    WholeForm(Class<?> type, String name, int group, boolean unordered) {
        super(type, name, group, unordered);
    }

    abstract Object build(@Nullable Object setting, @Nullable Object[] contents, long layout);

    /** Whether {@link #build} takes what is inside its contents, rather than holding them. */
    boolean copiesContents() {
        return false;
    }

    @Override
    boolean isImmutable() {
        return true;
    }

    @Override
    boolean mayFailToLoad() {
        return true;
    }

    @Override
    final Maker open(SnapshotReader in, int count) {
        return new ContainerMaker(in, count, Maker.Filling.NEVER) {
            @Override
            boolean copiesParts() {
                return copiesContents();
            }

            @Override
            Object create(int index, Type declared, @Nullable Object[] parts, @Nullable Object kept) {
                return build(parts[0], contentsIn(parts), layoutOf(index));
            }

            @Override
            @Nullable
            String flaw(int index, Object container, @Nullable Object[] parts, boolean strict) {
                Set<?> keys = container instanceof Map<?, ?> map ? map.keySet() : null;
                keys = container instanceof Set<?> set ? set : keys;
                for (int part = 1; unorderedGroup() > 0 && keys != null && part < parts.length; part += group) {
                    if (!keys.contains(parts[part])) {
                        return "is immutable, and has a key whose hash depends on it. Use a mutable one";
                    }
                }
                return null;
            }
        };
    }
}
