package quiver.bench.sprites;

import java.util.Arrays;
import quiver.render.Batch;
import quiver.render.Canvas;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Sheet;
import quiver.render.display.Display;

/** Quiver's batch. */
final class BatchSwarm extends Swarm {
    private final Canvas canvas;
    private final int[] sprites;

    BatchSwarm(Display display, int count) {
        super(display, count);
        AtlasBuilder art = Atlas.builder();
        Sheet cut = art.sheet(sheet, SIDE, SIDE);
        sprites = Arrays.stream(kinds).map(cut::get).toArray();
        canvas = new Canvas(display, art.build(), SIDE);
    }

    @Override
    public void submit() {
        Batch batch = canvas.screen();
        for (int i = 0; i < sprites.length; i++) {
            batch.draw(sprites[i], x[i], y[i], SIDE, SIDE);
        }
        canvas.flush();
    }

    @Override
    public void finish() {
        canvas.present();
    }
}
