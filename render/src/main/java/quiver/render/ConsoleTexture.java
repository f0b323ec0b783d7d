package quiver.render;

import java.util.Arrays;
import quiver.internal.atlas.AtlasRegions;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Font;

/**
 * The cells of a console on the graphics card. A texel is four ints, which console.frag takes apart:
 *
 * <pre>
 * the glyph's corner in the atlas | the same for its accent | foreground | background
 * </pre>
 */
final class ConsoleTexture implements AutoCloseable {
    /** In a corner, for a wide glyph that has only one cell. */
    private static final int SQUEEZED = 1 << 15;

    /** The cells that show something. */
    final CellBox filled = new CellBox();

    private final Texture texture = new Texture(Program.DATA_UNIT, Texture.Format.GLYPHS);
    private final Atlas atlas;
    private final DrawCounts counts;
    private int[] texels = {};

    /** The cells that the texture shows, since a game may clear a console and print the same again. */
    private int[] shown = {};

    private Font shownFont;
    private int columns;
    private int rows;
    private boolean anyMark;

    ConsoleTexture(Atlas atlas, DrawCounts counts) {
        this.atlas = atlas;
        this.counts = counts;
        shownFont = atlas.font();
        texture.clampToEdges();
    }

    /** Uploads the rows from the first that changed to the last, and binds the texture. */
    @SuppressWarnings("ReferenceEquality")
    void show(Console console, Font font) {
        int first = 0;
        int last = console.rows() - 1;
        if (console.columns() != columns || console.rows() != rows) {
            resize(console.columns(), console.rows());
        } else if (font == shownFont) {
            while (first <= last && isShown(console, first)) {
                first++;
            }
            while (last > first && isShown(console, last)) {
                last--;
            }
        }
        shownFont = font;
        if (first <= last) {
            upload(console, first, last - first + 1);
        }
        texture.bind();
    }

    boolean hasMarks() {
        return anyMark;
    }

    @Override
    public void close() {
        texture.close();
    }

    private void resize(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        texture.resize(columns, rows);
        if (shown.length < columns * rows * Console.INTS) {
            shown = new int[columns * rows * Console.INTS];
            texels = new int[shown.length];
        }
    }

    private boolean isShown(Console console, int row) {
        int from = row * columns * Console.INTS;
        int to = from + columns * Console.INTS;
        return Arrays.equals(console.cells, from, to, shown, from, to);
    }

    private void upload(Console console, int top, int height) {
        int start = top * columns * Console.INTS;
        System.arraycopy(console.cells, start, shown, start, height * columns * Console.INTS);
        int cellWidth = atlas.width(shownFont.glyphs().first());
        int at = 0;
        for (int y = top; y < top + height; y++) {
            for (int x = 0; x < columns; x++, at += Console.INTS) {
                int character = shown[start + at + Console.CHARACTER];
                int mark = shown[start + at + Console.MARK];
                long region = character > ' ' ? regionOf(character) : 0;
                if (character == Console.RIGHT_HALF && console.startsWideCharacter(x - 1, y)) {
                    long whole = regionOf(console.character(x - 1, y));
                    region = AtlasRegions.width(whole) > cellWidth ? whole + cellWidth : 0;
                } else if (AtlasRegions.width(region) > cellWidth && !console.startsWideCharacter(x, y)) {
                    region |= SQUEEZED;
                }
                boolean marked = mark != TextSurface.NO_MARK && shownFont.has(mark);
                texels[at] = (int) region;
                texels[at + 1] = (int) (marked ? regionOf(mark) : region);
                texels[at + 2] = region == 0 ? Colours.TRANSPARENT : shown[start + at + Console.FOREGROUND];
                texels[at + 3] = shown[start + at + Console.BACKGROUND];
            }
        }
        texture.upload(0, top, columns, height, texels);
        counts.cellsUploaded += (long) columns * height;
        survey();
    }

    private long regionOf(int character) {
        return atlas.region(shownFont.glyph(character));
    }

    private void survey() {
        filled.clear();
        int marks = 0;
        for (int y = 0; y < rows; y++) {
            int first = 0;
            int last = columns - 1;
            while (first <= last && isClear(first, y)) {
                first++;
            }
            while (last > first && isClear(last, y)) {
                last--;
            }
            if (first <= last) {
                filled.addRun(first, last, y);
            }
            for (int x = first; x <= last; x++) {
                marks |= shown[(y * columns + x) * Console.INTS + Console.MARK];
            }
        }
        anyMark = marks != 0;
    }

    private boolean isClear(int x, int y) {
        int at = (y * columns + x) * Console.INTS;
        return Colours.alpha(shown[at + Console.FOREGROUND] | shown[at + Console.BACKGROUND]) == 0;
    }
}
