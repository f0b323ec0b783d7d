package quiver.render.scene;

import quiver.render.Canvas;
import quiver.render.atlas.Atlas;
import quiver.tiles.Tile;

/** How many tiles beyond the screen an entity can stand and still show on it. */
final class Reach {
    /** A sprite of up to one tile that is turned, or gliding, stays within this. */
    static final int LEAST = 2;

    private Reach() {}

    /** For a sprite whose longer side and whose offset are so many tiles. */
    static int of(float side, float offset) {
        // It stands on its tile, a turn swings its corners out by up to a quarter of its side, and a glide adds a tile.
        return (int) Math.min(Tile.MAX_SIDE, Math.max(LEAST, Math.ceil(1.25f * side + offset)));
    }

    /** For a sprite as it is in the atlas. */
    static int ofSprite(Canvas canvas, int sprite) {
        Atlas atlas = canvas.atlas();
        float pixels = Math.max(atlas.width(sprite), atlas.height(sprite));
        return of(pixels / Math.min(canvas.camera().tileWidth(), canvas.camera().tileHeight()), 0);
    }

    static int ofLargestSprite(Canvas canvas) {
        int reach = LEAST;
        for (int sprite = 1; sprite <= canvas.atlas().size(); sprite++) {
            reach = Math.max(reach, ofSprite(canvas, sprite));
        }
        return reach;
    }
}
