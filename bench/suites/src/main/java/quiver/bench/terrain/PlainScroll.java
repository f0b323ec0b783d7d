package quiver.bench.terrain;

import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import quiver.render.display.Display;

/** libGDX's renderer that builds a quad for each tile in each frame. */
final class PlainScroll extends GdxScroll {
    private static final int LARGEST_BATCH = 8191;

    private final OrthogonalTiledMapRenderer renderer;

    PlainScroll(Display display) {
        super(display);
        SpriteBatch batch = new SpriteBatch(LARGEST_BATCH);
        batch.disableBlending();
        renderer = new OrthogonalTiledMapRenderer(map(0, 0, SIDE), batch);
    }

    @Override
    public void submit() {
        aimCamera();
        renderer.setView(camera);
        renderer.render();
    }
}
