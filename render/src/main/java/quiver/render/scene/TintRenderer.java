package quiver.render.scene;

import com.artemis.annotations.SkipWire;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.Cells;
import quiver.render.atlas.Colours;
import quiver.tiles.Terrain;
import quiver.world.RunsAfter;

/** Draws a scene's {@linkplain Scene#tint tints} over its sprites. The glyph look has them as backgrounds instead. */
@RunsAfter({FollowCamera.class, MouseCamera.class})
final class TintRenderer extends RenderSystem {
    private final List<Cells> tints;
    private final GlyphLook glyphs;

    @SkipWire
    private @Nullable FogRenderer fog;

    TintRenderer(List<Cells> tints, GlyphLook glyphs) {
        this.tints = tints;
        this.glyphs = glyphs;
    }

    @Override
    protected void initialize() {
        fog = world.getSystem(FogRenderer.class);
    }

    @Override
    protected void draw(Canvas canvas) {
        for (int i = 0; !glyphs.isShown() && i < tints.size(); i++) {
            draw(tints.get(i), canvas);
        }
    }

    private void draw(Cells tint, Canvas canvas) {
        Camera camera = canvas.camera();
        Terrain terrain = world.service(Terrain.class);
        int right = Math.min(camera.maxTileX(), terrain.width() - 1);
        int bottom = Math.min(camera.maxTileY(), terrain.height() - 1);
        for (int y = Math.max(camera.minTileY(), 0); y <= bottom; y++) {
            for (int x = Math.max(camera.minTileX(), 0); x <= right; x++) {
                int colour = fog == null || fog.isVisible(x, y) ? tint.at(x, y) : Colours.TRANSPARENT;
                if (Colours.alpha(colour) != 0) {
                    canvas.world().fill(x, y, 1, 1, colour);
                }
            }
        }
    }
}
