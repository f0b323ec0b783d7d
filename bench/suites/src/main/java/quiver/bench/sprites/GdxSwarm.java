package quiver.bench.sprites;

import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.Arrays;
import quiver.bench.pictures.GdxHost;
import quiver.render.display.Display;

/** libGDX's SpriteBatch, with one texture and as few flushes as it allows. */
final class GdxSwarm extends Swarm {
    private static final int LARGEST_BATCH = 8191;

    private final SpriteBatch batch;
    private final TextureRegion[] regions;

    GdxSwarm(Display display, int count) {
        super(display, count);
        GdxHost.start(display);
        batch = new SpriteBatch(Math.min(count, LARGEST_BATCH));
        TextureRegion[] cut = GdxHost.regions(sheet, SIDE);
        regions = Arrays.stream(kinds).mapToObj(kind -> cut[kind]).toArray(TextureRegion[]::new);
    }

    @Override
    public void submit() {
        ScreenUtils.clear(0, 0, 0, 1);
        float topRow = display.height() - SIDE;
        batch.begin();
        for (int i = 0; i < regions.length; i++) {
            batch.draw(regions[i], x[i], topRow - y[i], SIDE, SIDE);
        }
        batch.end();
    }

    @Override
    public void finish() {
        display.present();
    }
}
