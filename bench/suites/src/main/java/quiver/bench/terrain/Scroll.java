package quiver.bench.terrain;

import java.util.Random;
import quiver.bench.pictures.Picture;
import quiver.bench.pictures.Sheets;
import quiver.render.atlas.Image;
import quiver.render.display.Display;

/** A map of random tiles, and a view that bounces about on it. The map is larger than Quiver keeps on the card. */
abstract class Scroll implements Picture {
    static final int TILE = 8;
    static final int SIDE = 640;

    final Display display;
    final Image sheet = Sheets.squares(TILE);

    /** The view's top left corner, in pixels. */
    int left;

    int top;

    private final int[] tiles =
            new Random(2).ints(SIDE * SIDE, 0, Sheets.SPRITES).toArray();
    private int frame;

    Scroll(Display display) {
        this.display = display;
    }

    static Scroll of(String contender, Display display) {
        return switch (contender) {
            case "quiver" -> new LayerScroll(display);
            case "gdxPlain" -> new PlainScroll(display);
            case "gdxCached" -> new CachedScroll(display);
            default -> throw new IllegalArgumentException(contender);
        };
    }

    final int tile(int x, int y) {
        return tiles[y * SIDE + x];
    }

    @Override
    public final void advance() {
        frame++;
        left = bounce(5L * frame, SIDE * TILE - display.pixelWidth());
        top = bounce(3L * frame, SIDE * TILE - display.pixelHeight());
    }

    @Override
    public void finish() {
        display.present();
    }

    private static int bounce(long distance, int range) {
        return range - (int) Math.abs(distance % (2L * range) - range);
    }
}
