package quiver.hunt.play;

import org.jspecify.annotations.Nullable;
import quiver.render.Canvas;
import quiver.render.text.MessageLog;
import quiver.render.tiled.TiledArt;
import quiver.tiled.level.TiledLevel;

/**
 * What the pictures of all the levels share.
 *
 * @param backdrop the Tiled map to draw in place of the game's own ground
 */
record Stage(Canvas canvas, Art art, @Nullable Backdrop backdrop, MessageLog log, OrderBacklog orders, boolean debug) {
    static final int DARKNESS = 0xFF07060C;

    record Backdrop(TiledLevel level, TiledArt art) {}

    /** How much larger the map's tiles are than the game's sprites. */
    float scale() {
        return (float) canvas.camera().tileWidth() / Cells.SIZE;
    }
}
