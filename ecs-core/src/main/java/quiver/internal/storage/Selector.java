package quiver.internal.storage;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An aspect in terms of {@link Bits}. It asks for at least one table, so it matches no dead entity. */
final class Selector {
    final Bits named;
    private final Plane[] planes;
    private final int[] all;
    private final int[] one;
    private final int[] none;
    private final boolean needsOne;

    /** For the usual aspect, which is one test of one plane. */
    private final @Nullable Plane only;

    private final int tested;
    private final int wanted;

    Selector(Plane[] planes, Bits all, Bits one, Bits none) {
        named = all.or(one).or(none);
        int[] used = IntStream.range(0, named.planes())
                .filter(plane -> named.in(plane) != 0)
                .toArray();
        this.planes = IntStream.of(used).mapToObj(plane -> planes[plane]).toArray(Plane[]::new);
        this.all = IntStream.of(used).map(all::in).toArray();
        this.one = IntStream.of(used).map(one::in).toArray();
        this.none = IntStream.of(used).map(none::in).toArray();
        needsOne = one.count() > 0;
        wanted = this.all[0];
        tested = wanted | this.none[0];
        only = used.length == 1 && !needsOne && (wanted & this.none[0]) == 0 ? this.planes[0] : null;
    }

    boolean matches(int entity) {
        if (only != null) {
            return (only.has[entity] & tested) == wanted;
        }
        int wrong = 0;
        int anyOne = 0;
        for (int i = 0; i < planes.length; i++) {
            int has = planes[i].has[entity];
            wrong |= (all[i] & ~has) | (none[i] & has);
            anyOne |= one[i] & has;
        }
        return wrong == 0 && (anyOne != 0 || !needsOne);
    }
}
