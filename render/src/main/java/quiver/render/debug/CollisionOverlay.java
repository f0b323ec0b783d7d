package quiver.render.debug;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import java.util.Objects;
import quiver.collision.Box;
import quiver.collision.Circle;
import quiver.collision.Colliders;
import quiver.collision.Polygon;
import quiver.collision.Shape;
import quiver.render.Batch;
import quiver.render.Camera;
import quiver.render.Canvas;

/**
 * Outlines the collision shapes on the screen, whatever the fog hides. A picture costs one box query and a line an
 * edge, and allocates only when more instances are on the screen than ever before.
 */
public final class CollisionOverlay extends Overlay {
    static final int COLOUR = 0xFF30FFF0;

    private static final int CIRCLE_EDGES = 32;

    private final Colliders colliders;
    private final LongArrayList onScreen = new LongArrayList(1024);
    private final float[] cosines = new float[CIRCLE_EDGES + 1];
    private final float[] sines = new float[CIRCLE_EDGES + 1];

    public CollisionOverlay(Colliders colliders) {
        this.colliders = colliders;
        for (int corner = 0; corner <= CIRCLE_EDGES; corner++) {
            cosines[corner] = (float) Math.cos(2 * Math.PI * corner / CIRCLE_EDGES);
            sines[corner] = (float) Math.sin(2 * Math.PI * corner / CIRCLE_EDGES);
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        Camera camera = canvas.camera();
        colliders.overlapBox(
                camera.minTileX(), camera.minTileY(), camera.maxTileX() + 1, camera.maxTileY() + 1, onScreen);
        for (int i = 0; i < onScreen.size(); i++) {
            long id = onScreen.getLong(i);
            List<Shape> shapes = Objects.requireNonNull(colliders.template(id)).shapes();
            for (int part = 0; part < shapes.size(); part++) {
                outline(canvas.world(), shapes.get(part), colliders.x(id), colliders.y(id), hairline(camera));
            }
        }
    }

    private void outline(Batch batch, Shape shape, float x, float y, float thickness) {
        if (shape instanceof Box box) {
            batch.outline(
                    x + box.minX(),
                    y + box.minY(),
                    box.maxX() - box.minX(),
                    box.maxY() - box.minY(),
                    thickness,
                    COLOUR);
        } else if (shape instanceof Circle circle) {
            outlineCircle(batch, x + circle.x(), y + circle.y(), circle.radius(), thickness);
        } else if (shape instanceof Polygon polygon) {
            for (int to = 0, from = polygon.cornerCount() - 1; to < polygon.cornerCount(); from = to++) {
                batch.line(
                        x + polygon.x(from),
                        y + polygon.y(from),
                        x + polygon.x(to),
                        y + polygon.y(to),
                        thickness,
                        COLOUR);
            }
        }
    }

    private void outlineCircle(Batch batch, float x, float y, float radius, float thickness) {
        int stride = strideFor(radius / thickness);
        for (int edge = 0; edge < CIRCLE_EDGES; edge += stride) {
            batch.line(
                    x + cosines[edge] * radius,
                    y + sines[edge] * radius,
                    x + cosines[edge + stride] * radius,
                    y + sines[edge + stride] * radius,
                    thickness,
                    COLOUR);
        }
    }

    /** How many edges to draw as one, while keeping within half a point of the circle. */
    private static int strideFor(float radiusInPoints) {
        return radiusInPoints < 1.5f ? 8 : radiusInPoints < 6 ? 4 : radiusInPoints < 24 ? 2 : 1;
    }
}
