package quiver.render.tiled;

import java.util.List;
import quiver.render.Blend;
import quiver.render.Canvas;
import quiver.render.atlas.Colours;
import quiver.render.scene.FollowCamera;
import quiver.render.scene.MouseCamera;
import quiver.render.scene.RenderSystem;
import quiver.tiled.Layer;
import quiver.tiled.TiledMap;
import quiver.world.RunsAfter;

/**
 * Draws a Tiled map over the tiles of its level, on the map's background colour. Add it before the systems that draw
 * sprites, and an {@link Overhead} after them.
 *
 * <pre>{@code
 * TiledArt art = TiledArt.load(map, atlas);
 * builder.service(new Canvas(display, atlas.build(), map.tileWidth(), map.tileHeight()))
 *         .with(new TiledRenderer(art), sprites, new TiledRenderer.Overhead(art));
 * }</pre>
 *
 * <p>A layer whose tiles all fit the grid is one draw call. Any other costs a sprite for each tile in view. Nothing
 * allocates after the first picture. It shows the map as it was saved, whatever happens to the terrain.
 *
 * <p>Shapes are not drawn, since they mark triggers and collisions. Nor is text, since a map names its fonts and does
 * not hold them. An object that is stretched, or lies half way between two pixels, can be a pixel away from where Tiled
 * puts it. Tests hold the picture to within 4 of 255 a channel of what Tiled's {@code tmxrasterizer} draws. Objects
 * cost a test for every 64 neighbours, and a sprite for each that is near the view.
 */
@RunsAfter({FollowCamera.class, MouseCamera.class})
public class TiledRenderer extends RenderSystem {
    /** Draws the first layer or group that has the property {@code overhead}, and every layer above it. */
    public static final class Overhead extends TiledRenderer {
        public Overhead(TiledArt art) {
            super(art, art.overhead);
        }
    }

    /** Nested parallax can put a layer further off than the cells of a view can be counted. */
    private static final int OUT_OF_SIGHT = 1 << 28;

    private final TiledArt art;
    private final List<TiledArt.Part> parts;
    private boolean parallax = true;

    public TiledRenderer(TiledArt art) {
        this(art, art.below);
    }

    private TiledRenderer(TiledArt art, List<TiledArt.Part> parts) {
        this.art = art;
        this.parts = parts;
    }

    /** Without parallax every layer keeps its place on the map, as in an image that Tiled exports. */
    public final void setParallax(boolean parallax) {
        this.parallax = parallax;
    }

    @Override
    protected final void draw(Canvas canvas) {
        TiledMap map = art.map;
        if (map.background() != Colours.TRANSPARENT) {
            canvas.setBackground(map.background());
        }
        double viewX = parallax
                ? canvas.camera().x() + art.area.x() - map.parallaxOrigin().x() / map.tileWidth()
                : 0;
        double viewY = parallax
                ? canvas.camera().y() + art.area.y() - map.parallaxOrigin().y() / map.tileHeight()
                : 0;
        for (int i = 0; i < parts.size(); i++) {
            Layer layer = parts.get(i).layer();
            double x = layer.offset().x() / map.tileWidth()
                    - art.area.x()
                    + (1 - layer.parallax().x()) * viewX;
            double y = layer.offset().y() / map.tileHeight()
                    - art.area.y()
                    + (1 - layer.parallax().y()) * viewY;
            if (Math.max(Math.abs(x), Math.abs(y)) < OUT_OF_SIGHT) {
                int tint = Colours.faded(layer.tint(), (float) layer.opacity());
                canvas.setBlend(parts.get(i).blend());
                parts.get(i).drawing().draw(canvas, (float) x, (float) y, tint);
            }
        }
        canvas.setBlend(Blend.NORMAL);
    }

    @Override
    protected final void dispose() {
        parts.forEach(part -> part.drawing().release());
    }
}
