package quiver.bench.terrain;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer.Cell;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import java.util.Arrays;
import quiver.bench.pictures.GdxHost;
import quiver.render.display.Display;

/** The map as libGDX holds it, with y upwards. The tiles are opaque and fill the view, so it neither blends nor clears. */
abstract class GdxScroll extends Scroll {
    final OrthographicCamera camera;

    private final Cell[] cells;

    GdxScroll(Display display) {
        super(display);
        GdxHost.start(display);
        camera = new OrthographicCamera(display.width(), display.height());
        cells = Arrays.stream(GdxHost.regions(sheet, TILE))
                .map(region -> new Cell().setTile(new StaticTiledMapTile(region)))
                .toArray(Cell[]::new);
    }

    /** A square of the map, at its own place in the world. */
    final TiledMap map(int firstColumn, int firstRow, int side) {
        TiledMapTileLayer layer = new TiledMapTileLayer(side, side, TILE, TILE);
        layer.setOffsetX((float) firstColumn * TILE);
        layer.setOffsetY((float) -(SIDE - firstRow - side) * TILE);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                layer.setCell(x, side - 1 - y, cells[tile(firstColumn + x, firstRow + y)]);
            }
        }
        TiledMap map = new TiledMap();
        map.getLayers().add(layer);
        return map;
    }

    final void aimCamera() {
        camera.position.set(left + display.width() / 2, SIDE * TILE - top - display.height() / 2, 0);
        camera.update();
    }
}
