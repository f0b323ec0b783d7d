package quiver.render.tiled;

import quiver.render.Batch;
import quiver.tiled.Area;
import quiver.tiled.Point;
import quiver.tiled.Pose;
import quiver.tiled.TiledMap;

/** A sprite and its place, in tiles from the origin of a cell or a layer. */
record Quad(int sprite, float x, float y, float width, float height, float radians) {
    static Quad of(int sprite, Pose pose, Point position, TiledMap map) {
        Point corner = position.plus(pose.centre()).plus(new Point(-pose.width() / 2, -pose.height() / 2));
        return new Quad(
                sprite | pose.flips(),
                (float) (corner.x() / map.tileWidth()),
                (float) (corner.y() / map.tileHeight()),
                (float) (pose.width() / map.tileWidth()),
                (float) (pose.height() / map.tileHeight()),
                (float) Math.toRadians(pose.degrees()));
    }

    boolean fillsItsCell() {
        return x == 0 && y == 0 && width == 1 && height == 1;
    }

    /** The cells that it can touch. */
    Area reach(TiledMap map) {
        double across = (double) width * map.tileWidth();
        double down = (double) height * map.tileHeight();
        double swing = radians == 0 ? 0 : (across + down) / 2;
        int left = (int) Math.floor(x - swing / map.tileWidth());
        int top = (int) Math.floor(y - swing / map.tileHeight());
        int right = (int) Math.floor(x + width + swing / map.tileWidth());
        int bottom = (int) Math.floor(y + height + swing / map.tileHeight());
        return new Area(left, top, right - left + 1, bottom - top + 1);
    }

    void draw(Batch batch, float originX, float originY, int tint) {
        batch.draw(sprite, originX + x, originY + y, width, height, radians, tint);
    }
}
