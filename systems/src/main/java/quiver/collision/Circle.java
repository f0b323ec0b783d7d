package quiver.collision;

import quiver.state.StateHasher;

/** An immutable circle, from {@link Shape#circle}. A test against it takes constant time. */
public final class Circle extends Shape {
    private final float x;
    private final float y;
    private final float radius;

    Circle(float x, float y, float radius) {
        super(new Bounds(x, y, radius, radius));
        this.x = x;
        this.y = y;
        this.radius = radius;
    }

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    public float radius() {
        return radius;
    }

    @Override
    boolean contains(double pointX, double pointY) {
        double dx = pointX - x;
        double dy = pointY - y;
        return dx * dx + dy * dy <= (double) radius * radius;
    }

    @Override
    boolean overlaps(QueryShape mover) {
        return obstacle(mover).isOverlapped();
    }

    @Override
    boolean overlaps(double offsetX, double offsetY, Shape other, double grain, QueryShape mover) {
        mover.resize(0, 0, radius);
        mover.place(offsetX + x, offsetY + y, grain);
        return other.overlaps(mover);
    }

    @Override
    void sweep(QueryShape mover, Impact impact) {
        if (mover.isPoint()) {
            double side = mover.sideOf(x, y);
            if (Math.abs(side) == radius * mover.length) {
                double time = mover.timeAbreastOf(x, y);
                impact.grazes.add(side > 0, time, time, 0, 0);
                return;
            }
        }
        impact.meet(obstacle(mover));
    }

    private Obstacle obstacle(QueryShape mover) {
        return mover.obstacle.ofRoundedBox(x, y, 0, 0, radius);
    }

    @Override
    void hash(StateHasher hasher) {
        hasher.add("circle")
                .add(Float.floatToIntBits(x))
                .add(Float.floatToIntBits(y))
                .add(Float.floatToIntBits(radius));
    }

    @Override
    public String toString() {
        return "circle(" + x + ", " + y + ", " + radius + ")";
    }
}
