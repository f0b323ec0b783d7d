package quiver.lessons;

import java.util.Locale;
import quiver.collision.Colliders;
import quiver.collision.Hit;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.parallel.PerWorker;
import quiver.parallel.RangeTask;
import quiver.world.QuiverWorld;

/** Shapes finer than a tile. A thousand stumps share one template, and each stores only where it is. */
public final class Lesson12Collision {
    private Lesson12Collision() {}

    public static void main(String[] args) {
        // @start region=sweep
        ShapeTemplate stump = ShapeTemplate.of(Shape.circle(0, 0, 0.4f));
        ShapeTemplate fence = ShapeTemplate.of(Shape.box(0, -5, 0.01f, 5), Shape.polygon(0, 5, 1, 6, -1, 6));

        Colliders colliders = new Colliders();
        long id = colliders.add(stump, 10.5f, 3.5f);
        colliders.add(fence, 20, 8);

        Hit hit = new Hit(); // keep it, and reuse it
        if (colliders.sweepPoint(0, 3.5f, 50, 3.5f, hit) && hit.id() == id) {
            say("An arrow stops", hit.x(), hit.y()); // just short of 10.1,3.5
        }
        // @end

        // A sweep solves for the contact, so no speed takes a mover through a thin fence.
        slide(colliders, hit, 18, 6, 1000, 3, 0.25f);
        castRays(colliders);
    }

    private static void slide(Colliders colliders, Hit hit, float x, float y, float dx, float dy, float radius) {
        // @start region=slide
        for (int i = 0; i < 3; i++) {
            boolean stopped = colliders.sweepCircle(x, y, x + dx, y + dy, radius, hit);
            x = hit.x();
            y = hit.y();
            if (!stopped) break;
            float into = dx * hit.normalX() + dy * hit.normalY();
            dx = (dx - into * hit.normalX()) * (1 - hit.time());
            dy = (dy - into * hit.normalY()) * (1 - hit.time());
        }
        // @end
        say("A ball slides along the fence and stops", x, y);
    }

    /** A world's threads can all query its colliders at once. Lesson 20 explains workers. */
    private static void castRays(Colliders colliders) {
        float[] reach = new float[1000];
        QuiverWorld world = QuiverWorld.builder().threads(2).service(colliders).build();
        PerWorker<Hit> hits = world.workers().each(Hit::new);
        RangeTask cast = (worker, from, to) -> {
            Hit hit = hits.get(worker);
            for (int ray = from; ray < to; ray++) {
                colliders.sweepPoint(0, ray / 50f, 50, ray / 50f, hit);
                reach[ray] = hit.x();
            }
        };
        world.workers().run(reach.length, /* grain= */ 100, cast);
        world.dispose();
        for (int ray = 75; ray < 400; ray += 100) say("A ray ends", reach[ray], ray / 50f);
    }

    private static void say(String what, float x, float y) {
        System.out.printf(Locale.ROOT, "%s at %.2f,%.2f.%n", what, x, y);
    }
}

/* Prints:
An arrow stops at 10.10,3.50.
A ball slides along the fence and stops at 19.75,9.00.
A ray ends at 50.00,1.50.
A ray ends at 10.10,3.50.
A ray ends at 20.00,5.50.
A ray ends at 20.00,7.50.
*/
