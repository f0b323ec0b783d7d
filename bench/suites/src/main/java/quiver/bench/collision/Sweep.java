package quiver.bench.collision;

import org.openjdk.jmh.annotations.Benchmark;
import quiver.collision.Hit;

/** An arrow's flight in one frame, a long ray, and a body stepping beside an obstacle. */
public class Sweep extends Scatter {
    private static final float STEP = 0.5f;
    private static final float RAY = 256;

    private final Hit hit = new Hit();

    @Benchmark
    public boolean quiverArrow() {
        goAnywhere();
        return colliders.sweepPoint(x, y, x + STEP * directionX, y + STEP * directionY, hit);
    }

    @Benchmark
    public boolean quiverRay() {
        goAnywhere();
        return colliders.sweepPoint(x, y, x + RAY * directionX, y + RAY * directionY, hit);
    }

    @Benchmark
    public boolean quiverNearCircle() {
        goNearAnInstance();
        return colliders.sweepCircle(x - directionX, y - directionY, x, y, 0.3f, hit);
    }

    @Benchmark
    public boolean quiverNearBox() {
        goNearAnInstance();
        return colliders.sweepBox(x - directionX, y - directionY, x, y, 0.3f, 0.3f, hit);
    }
}
