package quiver.bench.terrain;

import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.maps.tiled.renderers.OrthoCachedTiledMapRenderer;
import quiver.render.display.Display;

/**
 * libGDX's renderer that keeps its quads on the card. One holds at most 8,191 tiles, a quarter of the view, so the map
 * is cut into chunks with a renderer each. All are cached beforehand and never again, and only those in view are drawn.
 */
final class CachedScroll extends GdxScroll {
    private static final int CHUNK = 32;
    private static final int CHUNKS = SIDE / CHUNK;
    private static final int CHUNK_PIXELS = CHUNK * TILE;

    private final OrthoCachedTiledMapRenderer[] renderers = new OrthoCachedTiledMapRenderer[CHUNKS * CHUNKS];

    CachedScroll(Display display) {
        super(display);
        // One shader for all, so that none has to be switched.
        ShaderProgram shared = SpriteBatch.createDefaultShader();
        for (int i = 0; i < renderers.length; i++) {
            renderers[i] = new OrthoCachedTiledMapRenderer(
                    map(i % CHUNKS * CHUNK, i / CHUNKS * CHUNK, CHUNK), 1, CHUNK * CHUNK);
            renderers[i].getSpriteCache().setShader(shared);
            renderers[i].setView(camera.combined, 0, 0, (float) SIDE * TILE, (float) SIDE * TILE);
            renderers[i].render();
        }
    }

    @Override
    public void submit() {
        aimCamera();
        int lastRow = (top + display.pixelHeight() - 1) / CHUNK_PIXELS;
        int lastColumn = (left + display.pixelWidth() - 1) / CHUNK_PIXELS;
        for (int row = top / CHUNK_PIXELS; row <= lastRow; row++) {
            for (int column = left / CHUNK_PIXELS; column <= lastColumn; column++) {
                OrthoCachedTiledMapRenderer renderer = renderers[row * CHUNKS + column];
                renderer.getSpriteCache().setProjectionMatrix(camera.combined);
                renderer.render();
            }
        }
    }
}
