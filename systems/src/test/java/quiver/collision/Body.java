package quiver.collision;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import java.util.Random;
import quiver.collision.Model.Figure;

/** A point, circle or box, so that one test can run for all three. */
record Body(float halfWidth, float halfHeight, float radius) {
    static final Body POINT = new Body(0, 0, 0);

    static List<Body> ofEachKind(float size) {
        return List.of(POINT, new Body(0, 0, size), new Body(size, size, 0));
    }

    static Body random(Random random) {
        return switch (random.nextInt(3)) {
            case 0 -> POINT;
            case 1 -> new Body(0, 0, random.nextFloat(0.05f, 2));
            default -> new Body(random.nextFloat(0.05f, 2), random.nextFloat(0.05f, 2), 0);
        };
    }

    Hit sweep(Colliders colliders, float fromX, float fromY, float toX, float toY) {
        Hit hit = new Hit();
        boolean stopped;
        if (equals(POINT)) {
            stopped = colliders.sweepPoint(fromX, fromY, toX, toY, hit);
        } else if (radius > 0) {
            stopped = colliders.sweepCircle(fromX, fromY, toX, toY, radius, hit);
        } else {
            stopped = colliders.sweepBox(fromX, fromY, toX, toY, halfWidth, halfHeight, hit);
        }
        assertThat(stopped).isEqualTo(hit.id() != Colliders.NONE);
        return hit;
    }

    long overlap(Colliders colliders, float x, float y, LongArrayList all) {
        if (equals(POINT)) {
            return colliders.at(x, y, all);
        }
        return radius > 0
                ? colliders.overlapCircle(x, y, radius, all)
                : colliders.overlapBox(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight, all);
    }

    /** The body at x,y, made smaller all round. A point stays a point. */
    Figure shrunk(double x, double y, double by) {
        return Figure.box(x, y, Math.max(0, halfWidth - by), Math.max(0, halfHeight - by), Math.max(0, radius - by));
    }
}
