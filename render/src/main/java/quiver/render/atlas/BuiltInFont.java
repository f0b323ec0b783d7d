package quiver.render.atlas;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Latin-1, box drawing, blocks and the rest of code page 437, in cells of 6x10 pixels. The resource has bands of glyphs
 * side by side, with '#' for ink, each under its code point in hexadecimal.
 */
final class BuiltInFont {
    private static final int CELL_WIDTH = 6;
    private static final int CELL_HEIGHT = 10;
    private static final int HEX_DIGITS = 4;

    private BuiltInFont() {}

    static Font addTo(AtlasBuilder atlas) {
        List<String> lines = lines();
        List<Image> glyphs = new ArrayList<>();
        StringBuilder characters = new StringBuilder();
        for (int heading = 0; heading < lines.size(); heading += CELL_HEIGHT + 1) {
            for (int left = 0; left < lines.get(heading).length(); left += CELL_WIDTH + 1) {
                characters.appendCodePoint(Integer.parseInt(lines.get(heading), left, left + HEX_DIGITS, 16));
                glyphs.add(glyphAt(lines, left, heading + 1));
            }
        }
        return new Font(atlas.row(glyphs), characters.toString());
    }

    private static Image glyphAt(List<String> lines, int left, int top) {
        Image glyph = new Image(CELL_WIDTH, CELL_HEIGHT);
        for (int y = 0; y < CELL_HEIGHT; y++) {
            for (int x = 0; x < CELL_WIDTH; x++) {
                glyph.set(x, y, lines.get(top + y).charAt(left + x) == '#' ? Colours.WHITE : Colours.TRANSPARENT);
            }
        }
        return glyph;
    }

    private static List<String> lines() {
        try (InputStream art = Objects.requireNonNull(BuiltInFont.class.getResourceAsStream("font.txt"))) {
            return new String(art.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
