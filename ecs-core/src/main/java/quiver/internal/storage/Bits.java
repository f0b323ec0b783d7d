package quiver.internal.storage;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of the bits that say what an entity has: a row in a table, or a component that some aspect names. */
public final class Bits {
    public static final Bits NONE = new Bits(new int[0]);

    /** Those in the first plane, which most worlds never outgrow. */
    final int first;

    private final int[] byPlane;

    private Bits(int[] byPlane) {
        this.byPlane = byPlane;
        first = in(0);
    }

    static Bits of(int index) {
        int[] byPlane = new int[index / Integer.SIZE + 1];
        byPlane[index / Integer.SIZE] = 1 << index;
        return new Bits(byPlane);
    }

    public Bits or(Bits other) {
        return new Bits(IntStream.range(0, Math.max(planes(), other.planes()))
                .map(plane -> in(plane) | other.in(plane))
                .toArray());
    }

    public int count() {
        return IntStream.of(byPlane).map(Integer::bitCount).sum();
    }

    boolean includes(Bits other) {
        return or(other).count() == count();
    }

    int planes() {
        return byPlane.length;
    }

    int in(int plane) {
        return plane < byPlane.length ? byPlane[plane] : 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bits bits && Arrays.equals(byPlane, bits.byPlane);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(byPlane);
    }
}
