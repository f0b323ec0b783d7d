package quiver.render.scene;

import java.util.List;
import quiver.internal.tiles.Blocks;
import quiver.render.Batch;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.atlas.Colours;
import quiver.tiles.TileSet;
import quiver.world.RunsAfter;

/** Fills and outlines a scene's {@linkplain Scene#highlight highlights}, in either look. */
@RunsAfter({FollowCamera.class, MouseCamera.class})
final class HighlightRenderer extends RenderSystem {
    private static final float FILL_OPACITY = 0.3f;
    private static final float OUTLINE_POINTS = 2;

    private final List<Highlight> highlights;

    HighlightRenderer(List<Highlight> highlights) {
        this.highlights = highlights;
    }

    @Override
    protected void draw(Canvas canvas) {
        for (int i = 0; i < highlights.size(); i++) {
            draw(highlights.get(i).tiles(), highlights.get(i).colour(), canvas);
        }
    }

    private static void draw(TileSet tiles, int colour, Canvas canvas) {
        Camera camera = canvas.camera();
        int left = Math.max(tiles.minBlockX(), Blocks.of(camera.minTileX()));
        int right = Math.min(tiles.maxBlockX(), Blocks.of(camera.maxTileX()));
        int bottom = Math.min(tiles.maxBlockY(), Blocks.of(camera.maxTileY()));
        for (int blockY = Math.max(tiles.minBlockY(), Blocks.of(camera.minTileY())); blockY <= bottom; blockY++) {
            for (int blockX = left; blockX <= right; blockX++) {
                for (long rest = tiles.block(blockX, blockY); rest != 0; rest &= rest - 1) {
                    int bit = Long.numberOfTrailingZeros(rest);
                    drawTile(tiles, Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit), colour, canvas);
                }
            }
        }
    }

    private static void drawTile(TileSet tiles, int x, int y, int colour, Canvas canvas) {
        Camera camera = canvas.camera();
        Batch batch = canvas.world();
        float wide = Math.min(OUTLINE_POINTS / (camera.zoom() * camera.tileWidth()), 0.25f);
        float high = Math.min(OUTLINE_POINTS / (camera.zoom() * camera.tileHeight()), 0.25f);
        batch.fill(x, y, 1, 1, Colours.faded(colour, FILL_OPACITY));
        if (!tiles.contains(x, y - 1)) {
            batch.fill(x, y, 1, high, colour);
        }
        if (!tiles.contains(x, y + 1)) {
            batch.fill(x, y + 1 - high, 1, high, colour);
        }
        if (!tiles.contains(x - 1, y)) {
            batch.fill(x, y, wide, 1, colour);
        }
        if (!tiles.contains(x + 1, y)) {
            batch.fill(x + 1 - wide, y, wide, 1, colour);
        }
    }
}
