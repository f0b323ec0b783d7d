package quiver.bench.pictures;

import java.util.Arrays;
import java.util.Random;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;

/** Sheets of 8x8 square sprites, with a different colour in every pixel. */
public final class Sheets {
    public static final int SPRITES = 64;
    private static final int COLUMNS = 8;

    private Sheets() {}

    /** Opaque, as terrain is. */
    public static Image squares(int side) {
        Image sheet = new Image(COLUMNS * side, COLUMNS * side);
        Random random = new Random(1);
        Arrays.setAll(sheet.pixels(), i -> random.nextInt() | Colours.BLACK);
        return sheet;
    }

    /** With transparent corners, as creatures have. */
    public static Image discs(int side) {
        Image sheet = squares(side);
        for (int y = 0; y < sheet.height(); y++) {
            for (int x = 0; x < sheet.width(); x++) {
                if (Math.hypot(x % side + 0.5 - side / 2.0, y % side + 0.5 - side / 2.0) > side / 2.0) {
                    sheet.set(x, y, Colours.TRANSPARENT);
                }
            }
        }
        return sheet;
    }
}
