package quiver.render.atlas;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** Printable ASCII in cells of 6x10 pixels. The resource draws it with '#' for ink, as one sheet. */
final class BuiltInFont {
    private static final int CELL_WIDTH = 6;
    private static final int CELL_HEIGHT = 10;

    private BuiltInFont() {}

    static Font addTo(AtlasBuilder atlas) {
        List<String> rows = rows();
        Image sheet = new Image(rows.get(0).length() + 1, rows.size() + 1);
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                sheet.set(x, y, rows.get(y).charAt(x) == '#' ? Colours.WHITE : Colours.TRANSPARENT);
            }
        }
        return new Font(atlas.sheet(sheet, CELL_WIDTH, CELL_HEIGHT), ' ');
    }

    private static List<String> rows() {
        try (InputStream art = Objects.requireNonNull(BuiltInFont.class.getResourceAsStream("font.txt"))) {
            return new String(art.readAllBytes(), StandardCharsets.US_ASCII)
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
