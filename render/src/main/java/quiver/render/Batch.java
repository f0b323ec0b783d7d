package quiver.render;

import java.util.Objects;
import quiver.internal.atlas.AtlasRegions;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;

/**
 * Draws sprites, rectangles and lines, each over the last. A canvas has one batch that counts in tiles and one that
 * counts in points, and they share their draw calls.
 *
 * <p>A place is a top left corner and a size. Turns are in radians, clockwise about the centre of the place. A tint
 * multiplies the sprite's colours and alpha. Each call takes constant time and allocates nothing, and what is off the
 * screen or has no area is dropped at once.
 */
public final class Batch {
    final Projection projection;

    private final Atlas atlas;
    private final QuadQueue queue;

    Batch(Projection projection, Atlas atlas, QuadQueue queue) {
        this.projection = projection;
        this.atlas = atlas;
        this.queue = queue;
    }

    public Atlas atlas() {
        return atlas;
    }

    public void draw(int sprite, float x, float y, float width, float height) {
        draw(sprite, x, y, width, height, 0, Colours.WHITE);
    }

    public void draw(int sprite, float x, float y, float width, float height, float radians, int tint) {
        add(atlas.region(sprite), sprite, x, y, width, height, radians, tint);
    }

    /** Draws a rectangle of a sprite's pixels. The rectangle is of the unflipped sprite, and flips then apply to it. */
    public void drawPart(
            int sprite,
            int partX,
            int partY,
            int partWidth,
            int partHeight,
            float x,
            float y,
            float width,
            float height,
            float radians,
            int tint) {
        long whole = atlas.region(sprite);
        Objects.checkFromIndexSize(partX, partWidth, AtlasRegions.width(whole));
        Objects.checkFromIndexSize(partY, partHeight, AtlasRegions.height(whole));
        if (partWidth > 0 && partHeight > 0) {
            long part = AtlasRegions.of(
                    AtlasRegions.x(whole) + partX, AtlasRegions.y(whole) + partY, partWidth, partHeight);
            add(part, sprite, x, y, width, height, radians, tint);
        }
    }

    public void fill(float x, float y, float width, float height, int colour) {
        draw(atlas.white(), x, y, width, height, 0, colour);
    }

    /** Draws a frame just inside a rectangle. */
    public void outline(float x, float y, float width, float height, float thickness, int colour) {
        if (2 * thickness >= Math.min(width, height)) {
            fill(x, y, width, height, colour);
            return;
        }
        fill(x, y, width, thickness, colour);
        fill(x, y + height - thickness, width, thickness, colour);
        fill(x, y + thickness, thickness, height - 2 * thickness, colour);
        fill(x + width - thickness, y + thickness, thickness, height - 2 * thickness, colour);
    }

    public void line(float fromX, float fromY, float toX, float toY, float thickness, int colour) {
        double across = (toX - fromX) * projection.scaleX;
        double down = (toY - fromY) * projection.scaleY;
        float halfLength = (float) Math.sqrt(across * across + down * down) / 2;
        float halfThickness = (float) (thickness * projection.scaleX) / 2;
        float x = projection.pixelX((fromX + toX) / 2.0);
        float y = projection.pixelY((fromY + toY) / 2.0);
        queue.add(
                x - halfLength,
                y - halfThickness,
                x + halfLength,
                y + halfThickness,
                (float) Math.atan2(down, across),
                atlas.region(atlas.white()),
                atlas.white(),
                colour);
    }

    // Each edge is projected by itself, so that neighbours agree on it to the last bit and leave no seam.
    private void add(
            long region, int sprite, double x, double y, double width, double height, float radians, int tint) {
        queue.add(
                projection.pixelX(x),
                projection.pixelY(y),
                projection.pixelX(x + width),
                projection.pixelY(y + height),
                radians,
                region,
                sprite,
                tint);
    }
}
