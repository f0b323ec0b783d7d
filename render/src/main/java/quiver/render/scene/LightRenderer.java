package quiver.render.scene;

import com.artemis.annotations.SkipWire;
import org.jspecify.annotations.Nullable;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.LightLayer;
import quiver.render.atlas.Colours;
import quiver.sight.LightPicture;
import quiver.sight.Lights;
import quiver.tiles.Terrain;
import quiver.world.RunsAfter;

/**
 * Multiplies the picture by the world's {@link Lights}, in one draw call, and draws nothing if it has none. Add it after
 * the sprites and before the fog. A wall has the light of the open tiles in view beside it, and tiles out of sight have
 * one even tint, so the picture gives away no light that the party cannot see.
 *
 * <p>A picture in which the light, the view or the camera's tiles have changed, or a light flickers, uploads the tiles on
 * the screen. It allocates only for more of them than ever before.
 */
@RunsAfter({FollowCamera.class, MouseCamera.class})
@SuppressWarnings("NullAway.Init")
public final class LightRenderer extends RenderSystem {
    /** Tiles beyond the screen: one to blend with, and one more whose light a wall there may take. */
    private static final int MARGIN = 2;

    // The weights with which tiles blend.
    private static final int OPEN = 0xFF000000;
    private static final int WALL = 0x20000000;

    private static final int RGB = 0xFFFFFF;

    private int darkest = 0x3A4260;
    private int remembered = 0x7884B0;
    private boolean tintsChanged;
    private long fogShown;
    private int left;
    private int top;
    private int columns;
    private int rows;
    private @Nullable LightLayer layer;
    private @Nullable LightPicture picture;

    @SkipWire
    private Terrain terrain;

    @SkipWire
    private @Nullable FogRenderer fog;

    /**
     * Sets two tints, as 0xRRGGBB. Both are a dim blue at first.
     *
     * @param darkest that of a tile in view that has no light at all. Light is added over it
     * @param remembered that of every tile out of sight, which the fog then dims further
     */
    public void setTints(int darkest, int remembered) {
        this.darkest = darkest & RGB;
        this.remembered = remembered & RGB;
        tintsChanged = true;
    }

    /** The tint that the last picture gave the middle of a tile on the screen. It is white if there are no lights. */
    public int colourAt(int x, int y) {
        return picture == null || !isEnabled() ? Colours.WHITE : Colours.BLACK | cell(picture, x, y);
    }

    @Override
    protected void initialize() {
        if (world.hasService(Lights.class)) {
            picture = new LightPicture(world.service(Lights.class));
            terrain = world.service(Terrain.class);
            fog = world.getSystem(FogRenderer.class);
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        LightPicture shown = picture;
        if (shown == null) {
            return;
        }
        frame(canvas.camera());
        if (columns <= 0 || rows <= 0) {
            return;
        }
        if (layer == null || layer.width() < columns || layer.height() < rows) {
            layer = largerLayer(shown);
        }
        long fogNow = canvas.refreshes() + (fog == null ? 0 : fog.changes());
        if (shown.update(left, top, columns, rows, canvas.nanos()) || fogNow != fogShown || tintsChanged) {
            fogShown = fogNow;
            tintsChanged = false;
            layer.setOffset(left, top);
            layer.refresh(0, 0, columns + 1, rows + 1);
        }
        canvas.draw(layer);
    }

    @Override
    protected void dispose() {
        if (layer != null) {
            layer.close();
        }
    }

    private void frame(Camera camera) {
        left = Math.max(camera.minTileX(), MARGIN) - MARGIN;
        top = Math.max(camera.minTileY(), MARGIN) - MARGIN;
        columns = Math.min(camera.maxTileX(), terrain.width() - 1 - MARGIN) + MARGIN + 1 - left;
        rows = Math.min(camera.maxTileY(), terrain.height() - 1 - MARGIN) + MARGIN + 1 - top;
    }

    /** The layer covers the screen and not the map. It has room for the tile that scrolling may add. */
    private LightLayer largerLayer(LightPicture shown) {
        int wide = Math.min(columns + 2 * MARGIN + 1, terrain.width());
        int high = Math.min(rows + 2 * MARGIN + 1, terrain.height());
        if (layer != null) {
            wide = Math.max(wide, layer.width());
            high = Math.max(high, layer.height());
            layer.close();
        }
        return new LightLayer(wide, high, (x, y) -> cell(shown, left + x, top + y));
    }

    private int cell(LightPicture shown, int x, int y) {
        if (!terrain.contains(x, y)) {
            return RGB;
        }
        if (!isVisible(x, y)) {
            return remembered;
        }
        int light = shown.colour(x, y);
        if (shown.isOpen(x, y)) {
            return OPEN | overDarkest(light);
        }
        for (int nearY = y - 1; nearY <= y + 1; nearY++) {
            for (int nearX = x - 1; nearX <= x + 1; nearX++) {
                if (shown.isOpen(nearX, nearY) && isVisible(nearX, nearY)) {
                    int beside = shown.colour(nearX, nearY);
                    light = brightness(beside) > brightness(light) ? beside : light;
                }
            }
        }
        return WALL | overDarkest(light);
    }

    private boolean isVisible(int x, int y) {
        return fog == null || fog.isVisible(x, y);
    }

    /** The darkest tint gives way as the light grows, so that it does not pale a strong colour. */
    private int overDarkest(int light) {
        int rest = 255 - Math.max(Colours.red(light), Math.max(Colours.green(light), Colours.blue(light)));
        return light
                + ((Colours.red(darkest) * rest / 255) << 16)
                + ((Colours.green(darkest) * rest / 255) << 8)
                + Colours.blue(darkest) * rest / 255;
    }

    private static int brightness(int colour) {
        return Colours.red(colour) + Colours.green(colour) + Colours.blue(colour);
    }
}
