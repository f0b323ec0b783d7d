package quiver.bench.terrain;

import quiver.render.Canvas;
import quiver.render.TileLayer;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Sheet;
import quiver.render.display.Display;

/** Quiver: one tile layer on a canvas. */
final class LayerScroll extends Scroll {
    private final Canvas canvas;
    private final TileLayer layer = new TileLayer(SIDE, SIDE);

    LayerScroll(Display display) {
        super(display);
        AtlasBuilder art = Atlas.builder();
        Sheet sprites = art.sheet(sheet, TILE, TILE);
        canvas = new Canvas(display, art.build(), TILE);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                layer.set(x, y, sprites.get(tile(x, y)));
            }
        }
    }

    @Override
    public void submit() {
        canvas.camera().lookAt((left + display.width() / 2) / TILE, (top + display.height() / 2) / TILE);
        canvas.draw(layer);
    }

    @Override
    public void finish() {
        canvas.present();
    }
}
