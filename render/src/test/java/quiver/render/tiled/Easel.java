package quiver.render.tiled;

import com.artemis.BaseSystem;
import quiver.render.Canvas;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.testing.Natives;
import quiver.tiled.Area;
import quiver.tiled.TiledMap;
import quiver.world.QuiverWorld;

/** A map on an offscreen display, at one pixel to a pixel. */
final class Easel implements AutoCloseable {
    final Display display;
    final Canvas canvas;
    final QuiverWorld world;
    final TiledRenderer renderer;

    private final TiledMap map;

    Easel(TiledMap map, int width, int height, BaseSystem... between) {
        this.map = map;
        AtlasBuilder atlas = Atlas.builder();
        atlas.add(Image.filled(5, 3, 0xFF123456));
        TiledArt art = TiledArt.load(map, atlas, object -> object.name().equals("spawned"));
        display = Natives.offscreen(width, height);
        canvas = new Canvas(display, atlas.build(), map.tileWidth(), map.tileHeight());
        renderer = new TiledRenderer(art);
        world = QuiverWorld.builder()
                .service(canvas)
                .with(renderer)
                .with(between)
                .with(new TiledRenderer.Overhead(art))
                .build();
    }

    /** The picture whose top left is this pixel of the map. */
    Image pictureFrom(double x, double y) {
        Area area = map.playArea();
        canvas.camera().lookAt((float) ((x + display.width() / 2) / map.tileWidth() - area.x()), (float)
                ((y + display.height() / 2) / map.tileHeight() - area.y()));
        world.redraw();
        canvas.present();
        return display.screenshot();
    }

    @Override
    public void close() {
        world.dispose();
        display.close();
    }
}
