package quiver.render.tiled;

import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.tiled.ImageLayer;
import quiver.tiled.ImageSource;
import quiver.tiled.TiledMap;

/** An image layer, with as many repeats as the view needs. */
final class ImageDrawing implements Drawing {
    private final ImageLayer layer;
    private final int sprite;
    private final double width;
    private final double height;

    ImageDrawing(TiledMap map, ImageLayer layer, ImageSource image, Pictures pictures) {
        this.layer = layer;
        Pictures.Picture picture = pictures.of(image, layer.repeatsX(), layer.repeatsY());
        sprite = picture.sprite();
        width = (double) picture.width() / map.tileWidth();
        height = (double) picture.height() / map.tileHeight();
    }

    @Override
    public void draw(Canvas canvas, float x, float y, int tint) {
        Camera camera = canvas.camera();
        long left = repeatAt(layer.repeatsX(), camera.worldX(0) - x, width);
        long top = repeatAt(layer.repeatsY(), camera.worldY(0) - y, height);
        long right = repeatAt(layer.repeatsX(), camera.worldX(canvas.display().width()) - x, width);
        long bottom = repeatAt(layer.repeatsY(), camera.worldY(canvas.display().height()) - y, height);
        for (long row = top; row <= bottom; row++) {
            for (long column = left; column <= right; column++) {
                // Neighbours take their common edge from one sum, so rounding leaves no seam.
                float fromX = edge(x, column, width);
                float fromY = edge(y, row, height);
                float across = edge(x, column + 1, width) - fromX;
                canvas.world().draw(sprite, fromX, fromY, across, edge(y, row + 1, height) - fromY, 0, tint);
            }
        }
    }

    private static long repeatAt(boolean repeats, float distance, double length) {
        return repeats ? (long) Math.floor(distance / length) : 0;
    }

    private static float edge(float origin, long repeat, double length) {
        return (float) (origin + (double) repeat * length);
    }
}
