package quiver.index;

import com.artemis.Aspect;
import com.artemis.World;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Tests entities against an aspect as they are right now, with no subscription: one verdict per composition. */
final class AspectFilter implements IntPredicate {
    private static final byte UNTESTED = 0;
    private static final byte MATCHES = 1;
    private static final byte DIFFERS = 2;

    private final World world;
    private final Aspect aspect;
    private byte[] verdicts = new byte[256];

    AspectFilter(World world, Aspect.Builder aspect) {
        this.world = world;
        this.aspect = aspect.build(world);
    }

    @Override
    public boolean test(int entity) {
        int composition = world.compositionId(entity);
        if (composition >= verdicts.length) {
            verdicts = Arrays.copyOf(verdicts, 2 * composition);
        }
        if (verdicts[composition] == UNTESTED) {
            verdicts[composition] = aspect.isInterested(world.getEntity(entity)) ? MATCHES : DIFFERS;
        }
        return verdicts[composition] == MATCHES;
    }
}
