package quiver.state;

import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Arrays of objects. */
final class ArrayForm extends ContainerForm {
    ArrayForm(Class<?> type) {
        super(type, Catalog.storedName(type), 1, false);
    }

    @Override
    @Nullable
    Object[] contents(Object array) {
        return ((Object[]) array).clone();
    }

    @Override
    Object empty(Type element, @Nullable Object setting, int length) {
        return Array.newInstance(type.getComponentType(), length);
    }

    @Override
    boolean canRefill(Object array, int length) {
        return Array.getLength(array) == length;
    }

    @Override
    Object fill(@Nullable Object array, @Nullable Object[] contents) {
        System.arraycopy(contents, 0, Objects.requireNonNull(array), 0, contents.length);
        return array;
    }
}
