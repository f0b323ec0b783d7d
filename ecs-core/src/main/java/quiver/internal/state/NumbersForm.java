package quiver.internal.state;

import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.state.StateHasher;

/** Arrays of one primitive type, laid end to end. */
final class NumbersForm extends Form {
    NumbersForm(Class<?> type) {
        super(type, Catalog.storedName(type));
    }

    @Override
    void hash(Object value, StateHasher hasher) {
        Numbers.hash(value, hasher);
    }

    @Override
    Runnable rewinder(Object value) {
        int length = Array.getLength(value);
        Object copy = Numbers.convert(value, length, type.getComponentType());
        return () -> System.arraycopy(copy, 0, value, 0, length);
    }

    @Override
    void save(List<Object> values, List<int[]> partNumbers, SnapshotWriter out) {
        int[] lengths = values.stream().mapToInt(Array::getLength).toArray();
        Object joined =
                Array.newInstance(type.getComponentType(), IntStream.of(lengths).reduce(0, Math::addExact));
        for (int i = 0, start = 0; i < lengths.length; start += lengths[i++]) {
            System.arraycopy(values.get(i), 0, joined, start, lengths[i]);
        }
        out.putArray("lengths", lengths).putArray("values", joined);
    }

    @Override
    Maker open(SnapshotReader in, int count) {
        int[] starts = in.getStarts("lengths", count, in.length("values"));
        Object joined = in.getArray("values", type, starts[count]);
        return new Maker(this, Maker.Filling.NEVER) {
            @Override
            Object create(int index, Type declared, @Nullable Object[] parts, @Nullable Object kept) {
                int length = starts[index + 1] - starts[index];
                Object array = kept != null && Array.getLength(kept) == length
                        ? kept
                        : Array.newInstance(type.getComponentType(), length);
                System.arraycopy(joined, starts[index], array, 0, length);
                return array;
            }
        };
    }
}
