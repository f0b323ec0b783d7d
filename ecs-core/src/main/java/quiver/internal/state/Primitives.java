package quiver.internal.state;

import quiver.internal.collections.ArrayReads;

/** Treats the elements of any primitive array as longs or doubles, without boxing. A boolean is 0 or 1. */
public final class Primitives {
    private Primitives() {}

    public static boolean isWhole(Class<?> type) {
        return type != float.class && type != double.class;
    }

    /** The least value of a type of whole numbers. */
    public static long min(Class<?> type) {
        return type == boolean.class || type == char.class ? 0 : -max(type) - 1;
    }

    public static long max(Class<?> type) {
        if (type == boolean.class) {
            return 1;
        } else if (type == byte.class) {
            return Byte.MAX_VALUE;
        } else if (type == short.class) {
            return Short.MAX_VALUE;
        } else if (type == char.class) {
            return Character.MAX_VALUE;
        }
        return type == int.class ? Integer.MAX_VALUE : Long.MAX_VALUE;
    }

    /** For an array of any type but floats and doubles. */
    public static long getLong(Object array, int index) {
        return ArrayReads.element(array, index);
    }

    public static double getDouble(Object array, int index) {
        if (array instanceof float[] floats) {
            return floats[index];
        }
        return array instanceof double[] doubles ? doubles[index] : (double) getLong(array, index);
    }

    /** The value must fit the array's type of whole numbers. */
    public static void setLong(Object array, int index, long value) {
        if (array instanceof int[] ints) {
            ints[index] = (int) value;
        } else if (array instanceof long[] longs) {
            longs[index] = value;
        } else if (array instanceof short[] shorts) {
            shorts[index] = (short) value;
        } else if (array instanceof byte[] bytes) {
            bytes[index] = (byte) value;
        } else if (array instanceof char[] chars) {
            chars[index] = (char) value;
        } else {
            ((boolean[]) array)[index] = value != 0;
        }
    }

    /** For an array of floats or doubles. */
    public static void setDouble(Object array, int index, double value) {
        if (array instanceof float[] floats) {
            floats[index] = (float) value;
        } else {
            ((double[]) array)[index] = value;
        }
    }
}
