package quiver.bench.collision;

import java.util.Arrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;

/**
 * Stumps and concave rocks scattered over a 2048x2048 map, and a stream of random places to ask about. Most places are
 * open ground, as in a game; {@code quiverNear} benchmarks ask within a tile of an instance, so they test shapes.
 */
@State(Scope.Thread)
public abstract class Scatter extends Suite {
    static final ShapeTemplate STUMP = ShapeTemplate.of(Shape.circle(0, 0, 0.4f));
    static final ShapeTemplate ROCK = ShapeTemplate.of(
            Shape.polygon(-0.8f, -0.5f, 0, -0.2f, 0.7f, -0.6f, 0.9f, 0.3f, 0.1f, 0.7f, -0.6f, 0.4f),
            Shape.box(-0.3f, 0.5f, 0.3f, 0.9f));

    private static final int SIDE = 2048;
    private static final int PLACES = 1 << 16;

    @Param({"1000", "100000"})
    public int instances;

    Colliders colliders;

    // The current place, and a unit direction from it.
    float x;
    float y;
    float directionX;
    float directionY;

    private final float[] anywhere = new float[4 * PLACES];
    private final float[] near = new float[4 * PLACES];
    private int cursor;

    @Setup
    public void scatter() {
        Random random = new Random(1);
        colliders = new Colliders();
        long[] ids = new long[instances];
        Arrays.setAll(
                ids, i -> colliders.add(i % 3 == 0 ? ROCK : STUMP, random.nextFloat(SIDE), random.nextFloat(SIDE)));
        for (int i = 0; i < anywhere.length; i += 4) {
            long id = ids[random.nextInt(instances)];
            double angle = random.nextDouble(2 * Math.PI);
            anywhere[i] = random.nextFloat(SIDE);
            anywhere[i + 1] = random.nextFloat(SIDE);
            near[i] = colliders.x(id) + random.nextFloat(-1, 1);
            near[i + 1] = colliders.y(id) + random.nextFloat(-1, 1);
            near[i + 2] = anywhere[i + 2] = (float) Math.cos(angle);
            near[i + 3] = anywhere[i + 3] = (float) Math.sin(angle);
        }
    }

    final void goAnywhere() {
        advance(anywhere);
    }

    final void goNearAnInstance() {
        advance(near);
    }

    private void advance(float[] places) {
        cursor = (cursor + 4) & (4 * PLACES - 1);
        x = places[cursor];
        y = places[cursor + 1];
        directionX = places[cursor + 2];
        directionY = places[cursor + 3];
    }
}
