package quiver.index;

import com.artemis.Aspect;
import com.artemis.World;
import com.artemis.utils.BitVector;
import java.util.Arrays;
import java.util.function.IntPredicate;
import quiver.internal.world.artemis.ComponentStore;

/** Tests entities against an aspect as they are right now, with no subscription: one cached result per composition. */
final class AspectFilter implements IntPredicate {
    private static final byte UNTESTED = 0;
    private static final byte MATCHES = 1;
    private static final byte DIFFERS = 2;

    private final World world;
    private final Aspect aspect;
    private byte[] results = new byte[256];

    AspectFilter(World world, Aspect.Builder aspect) {
        this.world = world;
        this.aspect = aspect.build(world);
        // In a world without components, asking for an Entity would set Artemis up, which no query may do.
        results[ComponentStore.NO_COMPONENTS] = this.aspect.isInterested(new BitVector()) ? MATCHES : DIFFERS;
    }

    @Override
    public boolean test(int entity) {
        int composition = world.compositionId(entity);
        // Threads may race here. Each keeps to the array that it read, and at worst a result is computed twice.
        byte[] known = results;
        if (composition >= known.length) {
            known = Arrays.copyOf(known, 2 * composition);
            results = known;
        }
        byte result = known[composition];
        if (result == UNTESTED) {
            result = aspect.isInterested(world.getEntity(entity)) ? MATCHES : DIFFERS;
            known[composition] = result;
        }
        return result == MATCHES;
    }
}
