package quiver.internal.state;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.lang.reflect.Array;
import quiver.state.StateHasher;

/**
 * Primitive arrays of any type. Booleans and chars are stored as whole numbers, and whole numbers of every width are
 * the same thing, so a field can be widened without spoiling old files.
 */
final class Numbers {
    /** Whole numbers are converted this many at a time, by way of longs, so that each loop knows its array's type. */
    private static final int RUN = 512;

    private static final int FEW_IDS = 4096;

    private Numbers() {}

    static boolean isList(Object value) {
        return value.getClass().isArray() && value.getClass().getComponentType().isPrimitive();
    }

    static boolean hasFractions(Object list) {
        return list instanceof float[] || list instanceof double[];
    }

    /** A copy of the start of an array, as bytes, shorts, ints, longs, floats or doubles. */
    static Object stored(Object array, int length) {
        Class<?> type = array.getClass().getComponentType();
        return convert(array, length, type == boolean.class ? byte.class : type == char.class ? int.class : type);
    }

    /**
     * A copy of the start of an array, with another element type.
     *
     * @throws ArithmeticException if a number does not fit
     */
    static Object convert(Object from, int length, Class<?> type) {
        Object to = Array.newInstance(type, length);
        if (from.getClass() == to.getClass()) {
            System.arraycopy(from, 0, to, 0, length);
        } else if (hasFractions(to)) {
            for (int i = 0; i < length; i++) {
                Primitives.setDouble(to, i, Primitives.getDouble(from, i));
                checkExact(from, to, i);
            }
        } else if (hasFractions(from) && length > 0) {
            throw new ArithmeticException("has fractions, which a " + type + " cannot hold");
        } else if (to instanceof int[] ints && (from instanceof byte[] || from instanceof short[])) {
            for (int start = 0; start < length; start += RUN) {
                widenToInts(from, ints, start, Math.min(length, start + RUN));
            }
        } else {
            boolean mayNotFit = type == char.class
                    || Primitives.max(type) < Primitives.max(from.getClass().getComponentType());
            long[] run = new long[Math.min(length, RUN)];
            for (int start = 0; start < length; start += RUN) {
                int count = Math.min(RUN, length - start);
                widen(from, start, run, count);
                if (mayNotFit) {
                    checkFit(run, count, type);
                }
                narrow(run, to, start, count);
            }
        }
        return to;
    }

    /** Whether every number is from min to max. */
    static boolean areWithin(int[] numbers, int min, int max) {
        long margins = 0;
        for (int start = 0; start < numbers.length; start += RUN) {
            margins |= marginsOf(numbers, start, Math.min(numbers.length, start + RUN), min, max);
        }
        return margins >= 0;
    }

    /** The first id that is listed a second time, or -1. None may be negative. */
    static int firstRepeatedIn(int[] ids) {
        // Bits cost in proportion to the highest id, which the few entities of a move should not pay for.
        if (ids.length < FEW_IDS) {
            IntSet seen = new IntOpenHashSet(ids.length);
            for (int id : ids) {
                if (!seen.add(id)) {
                    return id;
                }
            }
            return -1;
        }
        long[] seen = new long[(int) (magnitudesOf(ids) / Long.SIZE) + 1];
        for (int id : ids) {
            long word = seen[id / Long.SIZE];
            if ((word & 1L << id) != 0) {
                return id;
            }
            seen[id / Long.SIZE] = word | 1L << id;
        }
        return -1;
    }

    /** The narrowest of byte, short, int and long that holds every number of a list. */
    static Class<?> narrowestFor(Object wholes) {
        long magnitudes = magnitudesOf(wholes);
        if (magnitudes <= Short.MAX_VALUE) {
            return magnitudes <= Byte.MAX_VALUE ? byte.class : short.class;
        }
        return magnitudes <= Integer.MAX_VALUE ? int.class : long.class;
    }

    static void hash(Object list, StateHasher hasher) {
        int length = Array.getLength(list);
        boolean fractions = hasFractions(list);
        for (int i = 0; i < length; i++) {
            hasher.add(
                    fractions ? Double.doubleToLongBits(Primitives.getDouble(list, i)) : Primitives.getLong(list, i));
        }
        hasher.add(length);
    }

    /** A boxed primitive as 64 bits. Every NaN gives the same. */
    static long bitsOf(Object boxed) {
        if (boxed instanceof Float || boxed instanceof Double) {
            return Double.doubleToLongBits(((Number) boxed).doubleValue());
        }
        if (boxed instanceof Number number) {
            return number.longValue();
        }
        return boxed instanceof Character character ? character : (Boolean) boxed ? 1 : 0;
    }

    // Array.get and Array.set do this too, but through native calls that cost ten times as much.
    static Object get(Object list, int index) {
        if (list instanceof int[] ints) {
            return ints[index];
        }
        if (list instanceof float[] floats) {
            return floats[index];
        }
        if (list instanceof boolean[] flags) {
            return flags[index];
        }
        return list instanceof long[] longs ? (Object) longs[index] : Array.get(list, index);
    }

    static void set(Object list, int index, Object boxed) {
        if (hasFractions(list)) {
            Primitives.setDouble(list, index, ((Number) boxed).doubleValue());
        } else {
            Primitives.setLong(list, index, bitsOf(boxed));
        }
    }

    /** Has every bit that any of the numbers needs besides its sign, or else some bit that no int has. */
    private static long magnitudesOf(Object wholes) {
        if (wholes instanceof int[] ints) {
            int magnitudes = 0;
            for (int number : ints) {
                magnitudes |= number ^ (number >> 31);
            }
            return magnitudes;
        }
        long magnitudes = 0;
        int length = wholes instanceof byte[] ? 0 : Array.getLength(wholes);
        for (int i = 0; i < length && magnitudes <= Integer.MAX_VALUE; i++) {
            long number = Primitives.getLong(wholes, i);
            magnitudes |= number ^ (number >> 63);
        }
        return magnitudes;
    }

    /** Negative if any number is out of range. It has no branch, since a cold JVM counts every one that is taken. */
    private static long marginsOf(int[] numbers, int start, int end, long min, long max) {
        long margins = 0;
        for (int i = start; i < end; i++) {
            margins |= (numbers[i] - min) | (max - numbers[i]);
        }
        return margins;
    }

    /** Most lists are read as ints and stored narrower, so these skip the way through longs. */
    private static void widenToInts(Object from, int[] to, int start, int end) {
        if (from instanceof short[] shorts) {
            for (int i = start; i < end; i++) {
                to[i] = shorts[i];
            }
        } else {
            byte[] bytes = (byte[]) from;
            for (int i = start; i < end; i++) {
                to[i] = bytes[i];
            }
        }
    }

    private static void widen(Object from, int start, long[] run, int count) {
        if (from instanceof int[] ints) {
            for (int i = 0; i < count; i++) {
                run[i] = ints[start + i];
            }
        } else if (from instanceof long[]) {
            System.arraycopy(from, start, run, 0, count);
        } else if (from instanceof short[] shorts) {
            for (int i = 0; i < count; i++) {
                run[i] = shorts[start + i];
            }
        } else if (from instanceof byte[] bytes) {
            for (int i = 0; i < count; i++) {
                run[i] = bytes[start + i];
            }
        } else {
            for (int i = 0; i < count; i++) {
                run[i] = Primitives.getLong(from, start + i);
            }
        }
    }

    private static void narrow(long[] run, Object to, int start, int count) {
        if (to instanceof int[] ints) {
            for (int i = 0; i < count; i++) {
                ints[start + i] = (int) run[i];
            }
        } else if (to instanceof long[]) {
            System.arraycopy(run, 0, to, start, count);
        } else if (to instanceof short[] shorts) {
            for (int i = 0; i < count; i++) {
                shorts[start + i] = (short) run[i];
            }
        } else if (to instanceof byte[] bytes) {
            for (int i = 0; i < count; i++) {
                bytes[start + i] = (byte) run[i];
            }
        } else {
            for (int i = 0; i < count; i++) {
                Primitives.setLong(to, start + i, run[i]);
            }
        }
    }

    private static void checkExact(Object from, Object to, int index) {
        double held = Primitives.getDouble(to, index);
        // A double that is cast to a long stops at the greatest long, which no double equals.
        boolean exact = hasFractions(from)
                ? Double.compare(held, Primitives.getDouble(from, index)) == 0
                : held < 0x1p63 && (long) held == Primitives.getLong(from, index);
        if (!exact) {
            throw new ArithmeticException(
                    "holds " + get(from, index) + ", which a " + to.getClass().getComponentType() + " cannot");
        }
    }

    private static void checkFit(long[] run, int count, Class<?> type) {
        long greatest = Primitives.max(type);
        long least = Primitives.min(type);
        for (int i = 0; i < count; i++) {
            if (run[i] < least || run[i] > greatest) {
                throw new ArithmeticException("holds " + run[i] + ", which a " + type + " cannot");
            }
        }
    }
}
