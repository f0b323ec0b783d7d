package quiver.collision;

import java.util.List;
import quiver.state.StateHasher;

/** An immutable axis-aligned box, from {@link Shape#box}. A test against it takes constant time. */
public final class Box extends Shape {
    private final float minX;
    private final float minY;
    private final float maxX;
    private final float maxY;
    private final Outline outline;

    Box(float minX, float minY, float maxX, float maxY) {
        super(Bounds.between(minX, minY, maxX, maxY));
        this.minX = minX;
        this.minY = minY;
        this.maxX = maxX;
        this.maxY = maxY;
        outline = new Outline(List.of(
                new Corner(minX, minY), new Corner(maxX, minY), new Corner(maxX, maxY), new Corner(minX, maxY)));
    }

    public float minX() {
        return minX;
    }

    public float minY() {
        return minY;
    }

    public float maxX() {
        return maxX;
    }

    public float maxY() {
        return maxY;
    }

    @Override
    boolean contains(double x, double y) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    @Override
    boolean overlaps(QueryShape mover) {
        return obstacle(mover).isOverlapped();
    }

    @Override
    boolean overlaps(double x, double y, Shape other, double grain, QueryShape mover) {
        mover.resize(bounds.halfWidth, bounds.halfHeight, 0);
        mover.place(x + bounds.x, y + bounds.y, grain);
        return other.overlaps(mover);
    }

    @Override
    void sweep(QueryShape mover, Impact impact) {
        if (!mover.isPoint()) {
            impact.meet(obstacle(mover));
            return;
        }
        if (contains(mover.x, mover.y)) {
            outline.sweepFromInside(mover, impact);
        }
        outline.sweepPoint(mover, impact);
    }

    private Obstacle obstacle(QueryShape mover) {
        return mover.obstacle.ofRoundedBox(bounds.x, bounds.y, bounds.halfWidth, bounds.halfHeight, 0);
    }

    @Override
    void hash(StateHasher hasher) {
        outline.hash(hasher.add("box"));
    }

    @Override
    public String toString() {
        return "box(" + minX + ", " + minY + ", " + maxX + ", " + maxY + ")";
    }
}
