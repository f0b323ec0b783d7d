package quiver.internal.state;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** Arrays of objects. */
final class ArrayForm extends MutableForm {
    ArrayForm(Class<?> type) {
        super(type, Catalog.storedName(type), 1, false);
    }

    @Override
    @Nullable
    Object[] contents(Object array) {
        return ((Object[]) array).clone();
    }

    @Override
    Type[] elementTypes(Type declared) {
        return new Type[] {
            declared instanceof GenericArrayType array ? array.getGenericComponentType() : type.getComponentType()
        };
    }

    @Override
    Object create(Type element, @Nullable Object setting, long layout, int length) {
        return Array.newInstance(type.getComponentType(), length);
    }

    @Override
    boolean adapt(Object array, @Nullable Object setting, int length) {
        return Array.getLength(array) == length;
    }

    @Override
    void fill(Object array, @Nullable Object[] contents) {
        System.arraycopy(contents, 0, array, 0, contents.length);
    }
}
