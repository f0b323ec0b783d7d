package quiver.bench.sprites;

import java.util.Random;
import quiver.bench.pictures.Picture;
import quiver.bench.pictures.Sheets;
import quiver.render.atlas.Image;
import quiver.render.display.Display;

/** Sprites of 16x16 pixels that drift across the display, between pixels, and come back on the other side. */
abstract class Swarm implements Picture {
    static final int SIDE = 16;

    final Display display;
    final Image sheet = Sheets.discs(SIDE);
    final int[] kinds;
    final float[] x;
    final float[] y;

    private final float[] dx;
    private final float[] dy;

    Swarm(Display display, int count) {
        this.display = display;
        Random random = new Random(3);
        kinds = random.ints(count, 0, Sheets.SPRITES).toArray();
        x = new float[count];
        y = new float[count];
        dx = new float[count];
        dy = new float[count];
        // Odd eighths, and speeds in quarters: no edge is ever on a pixel's centre, where renderers may differ.
        for (int i = 0; i < count; i++) {
            x[i] = random.nextInt(display.pixelWidth() - SIDE) + 0.125f;
            y[i] = random.nextInt(display.pixelHeight() - SIDE) + 0.125f;
            dx[i] = (random.nextInt(17) - 8) / 4f;
            dy[i] = (random.nextInt(17) - 8) / 4f;
        }
    }

    static Swarm of(String contender, Display display, int count) {
        return contender.equals("quiver") ? new BatchSwarm(display, count) : new GdxSwarm(display, count);
    }

    @Override
    public final void advance() {
        for (int i = 0; i < x.length; i++) {
            x[i] = wrap(x[i] + dx[i], display.width() - SIDE);
            y[i] = wrap(y[i] + dy[i], display.height() - SIDE);
        }
    }

    private static float wrap(float position, float range) {
        return position < 0 ? position + range : position >= range ? position - range : position;
    }
}
