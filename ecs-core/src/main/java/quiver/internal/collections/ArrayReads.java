package quiver.internal.collections;

/** Reads scattered elements of an array of any type in a loop that does nothing else, so that their misses overlap. */
public final class ArrayReads {
    private ArrayReads() {}

    /** Reads both ends of each entity's record, since one may lie across two cache lines. */
    public static long ofRecords(Object array, int stride, int[] entities, int count) {
        long sum = 0;
        if (array instanceof long[] longs) {
            for (int i = 0; i < count; i++) {
                sum += longs[entities[i] * stride] + longs[entities[i] * stride + stride - 1];
            }
        } else if (array instanceof int[] ints) {
            for (int i = 0; i < count; i++) {
                sum += (long) ints[entities[i] * stride] + ints[entities[i] * stride + stride - 1];
            }
        } else {
            for (int i = 0; i < count; i++) {
                sum += element(array, entities[i] * stride);
            }
        }
        return sum;
    }

    /** Reads a column at each entity's row. For an entity with no row it reads row 0. */
    public static long ofRows(Object column, int[] rowByEntity, int[] entities, int count) {
        long sum = 0;
        // The JIT would move the tests of type out of one loop only if it had seen few types.
        if (column instanceof float[] floats) {
            for (int i = 0; i < count; i++) {
                sum += Float.floatToRawIntBits(floats[Math.max(rowByEntity[entities[i]], 0)]);
            }
        } else if (column instanceof int[] ints) {
            for (int i = 0; i < count; i++) {
                sum += ints[Math.max(rowByEntity[entities[i]], 0)];
            }
        } else if (column instanceof byte[] bytes) {
            for (int i = 0; i < count; i++) {
                sum += bytes[Math.max(rowByEntity[entities[i]], 0)];
            }
        } else {
            for (int i = 0; i < count; i++) {
                sum += element(column, Math.max(rowByEntity[entities[i]], 0));
            }
        }
        return sum;
    }

    /** The bits of a number, or for an object whether there is one. */
    public static long element(Object array, int index) {
        if (array instanceof int[] ints) {
            return ints[index];
        } else if (array instanceof long[] longs) {
            return longs[index];
        } else if (array instanceof double[] doubles) {
            return Double.doubleToRawLongBits(doubles[index]);
        } else if (array instanceof float[] floats) {
            return Float.floatToRawIntBits(floats[index]);
        } else if (array instanceof short[] shorts) {
            return shorts[index];
        } else if (array instanceof char[] chars) {
            return chars[index];
        } else if (array instanceof byte[] bytes) {
            return bytes[index];
        } else if (array instanceof boolean[] booleans) {
            return booleans[index] ? 1 : 0;
        }
        return ((Object[]) array)[index] == null ? 0 : 1;
    }
}
