package quiver.render.atlas;

import java.nio.charset.Charset;
import java.util.Arrays;

/** Makes a font of the usual roguelike sheet: the 256 characters of IBM's code page 437, in 16 rows of 16. */
final class Cp437Font {
    private static final int SIDE = 16;

    /** The charset decodes the first 32 codes and code 127 as controls, where a sheet has these pictures. */
    private static final String PICTURES = "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";

    private static final char HOUSE = '⌂';
    private static final String OTHER_LAYOUT =
            "For another layout, cut it with sheet() and call new Font(sheet, characters).";

    private Cp437Font() {}

    static Font addTo(AtlasBuilder atlas, Image sheet) {
        if (sheet.width() % SIDE != 0 || sheet.height() % SIDE != 0) {
            throw new IllegalArgumentException("A CP437 sheet is 16 glyphs wide and 16 high with no gaps, which a "
                    + sheet.width() + "x" + sheet.height() + " image cannot be. " + OTHER_LAYOUT);
        }
        Image ink = new Image(sheet.width(), sheet.height());
        int background = sheet.get(0, 2 * sheet.height() / SIDE); // in the space
        Arrays.setAll(ink.pixels(), i -> inkOf(sheet.pixels()[i], background));
        int glyphHeight = sheet.height() / SIDE;
        Image space = ink.crop(0, 2 * glyphHeight, sheet.width() / SIDE, glyphHeight);
        if (Arrays.stream(space.pixels()).anyMatch(pixel -> Colours.alpha(pixel) > 127)) {
            throw new IllegalArgumentException(
                    "The third row of a CP437 sheet starts with a blank space, and this one has ink there. "
                            + OTHER_LAYOUT);
        }
        return new Font(atlas.sheet(ink, sheet.width() / SIDE, sheet.height() / SIDE), characters());
    }

    private static int inkOf(int pixel, int background) {
        if (background == Colours.WHITE) {
            return inkOf(pixel ^ 0xFFFFFF, Colours.BLACK);
        }
        if (background == Colours.BLACK) {
            // Grey on black is a smoothed edge, which must blend with any background.
            int brightness = Math.max(Colours.red(pixel), Math.max(Colours.green(pixel), Colours.blue(pixel)));
            return brightness << 24 | 0xFFFFFF;
        }
        return pixel == background ? Colours.TRANSPARENT : pixel;
    }

    private static String characters() {
        byte[] codes = new byte[SIDE * SIDE];
        for (int code = 0; code < codes.length; code++) {
            codes[code] = (byte) code;
        }
        String decoded = new String(codes, Charset.forName("IBM437"));
        return PICTURES + decoded.substring(PICTURES.length()).replace('\u007F', HOUSE);
    }
}
