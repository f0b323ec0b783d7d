package quiver.render.debug;

import org.jspecify.annotations.Nullable;
import quiver.render.Batch;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.tiles.Tile;
import quiver.worldgen.Voronoi;

/**
 * Draws the borders and sites of Voronoi regions over the picture. Only a debug world has it. Add it after whatever it
 * should cover, such as the fog, and switch it with {@code setEnabled}.
 *
 * <p>It reads the regions again for each picture, so it follows a regeneration by itself. Its time is in proportion
 * to the tiles on the screen, and it allocates nothing.
 */
public final class RegionOverlay extends Overlay {
    /** In points, whatever the zoom. */
    private static final float LINE_WIDTH = 2;

    private @Nullable Voronoi regions;
    private int colour = 0xFFFFE040;

    /** Shows these regions in place of any before, or none for null, as on a level that has no regions. */
    public void show(@Nullable Voronoi regions) {
        this.regions = regions;
    }

    /** Sets the colour of borders and sites; yellow at first. */
    public void setColour(int colour) {
        this.colour = colour;
    }

    @Override
    protected void draw(Canvas canvas) {
        if (regions == null || regions.size() == 0) {
            return;
        }
        Camera camera = canvas.camera();
        Batch batch = canvas.world();
        float lineWidth = LINE_WIDTH * hairline(camera);
        float lineHeight = lineWidth * camera.tileWidth() / camera.tileHeight();
        // Each tile draws its west and north sides, so one more beyond the screen can still show.
        int right = Math.min(camera.maxTileX() + 1, regions.width() - 1);
        int bottom = Math.min(camera.maxTileY() + 1, regions.height() - 1);
        for (int y = Math.max(camera.minTileY(), 0); y <= bottom; y++) {
            for (int x = Math.max(camera.minTileX(), 0); x <= right; x++) {
                int region = regions.regionAt(x, y);
                if (x > 0 && regions.regionAt(x - 1, y) != region) {
                    batch.fill(x - lineWidth / 2, y, lineWidth, 1, colour);
                }
                if (y > 0 && regions.regionAt(x, y - 1) != region) {
                    batch.fill(x, y - lineHeight / 2, 1, lineHeight, colour);
                }
                if (regions.site(region) == Tile.of(x, y)) {
                    batch.fill(
                            x + 0.5f - 2 * lineWidth, y + 0.5f - 2 * lineHeight, 4 * lineWidth, 4 * lineHeight, colour);
                }
            }
        }
    }
}
