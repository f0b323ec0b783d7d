package quiver.render;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.internal.unicode.Characters;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Font;

/**
 * A grid of cells, each with a character, a foreground and a background. Cells start clear, so that the picture shows
 * through. Whatever falls outside the grid is left out.
 *
 * <pre>{@code
 * console.frame(0, 0, 20, 3, GREY, BLACK);
 * console.at(1, 1).print("Health ").colour(RED).print(health);
 * canvas.draw(console, 0, 0, 2);
 * }</pre>
 *
 * <p>It lives on the Java heap at 16 bytes a cell, needs no display and no closing, and allocates nothing once made.
 * {@link #toString} gives its text, for tests. A canvas draws it in one call, and uploads only the rows that changed.
 */
public final class Console {
    /** The most columns, and the most rows. */
    public static final int MAX_SIDE = 4096;

    /** The character of the cell that the right half of a wide character covers. */
    static final int RIGHT_HALF = -1;

    // The ints of a cell.
    static final int CHARACTER = 0;
    static final int MARK = 1;
    static final int FOREGROUND = 2;
    static final int BACKGROUND = 3;
    static final int INTS = 4;

    int[] cells = {};

    // Where it was last drawn, in points. Until then, where the built-in font would put it.
    float left;
    float top;
    float cellWidth = 6;
    float cellHeight = 10;

    private final TextPen pen = new TextPen(new Surface());
    private int columns;
    private int rows;
    private @Nullable Font font;

    public Console(int columns, int rows) {
        resize(columns, rows);
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** Changes the size and clears every cell. It allocates only for more cells than ever before. */
    public void resize(int columns, int rows) {
        if (columns < 1 || rows < 1 || columns > MAX_SIDE || rows > MAX_SIDE) {
            throw new IllegalArgumentException("A console must be from 1x1 to " + MAX_SIDE + "x" + MAX_SIDE
                    + " cells, not " + columns + "x" + rows + ".");
        }
        this.columns = columns;
        this.rows = rows;
        if (cells.length < columns * rows * INTS) {
            cells = new int[columns * rows * INTS];
        }
        clear();
    }

    /** Sets the font, which must be of the canvas's atlas. At first it is the built-in one. */
    public void setFont(Font font) {
        this.font = font;
    }

    public void clear() {
        Arrays.fill(cells, 0, columns * rows * INTS, 0);
    }

    /** Sets one cell. The character is a code point, and a wide one is squeezed to fit. */
    public void put(int x, int y, int character, int foreground, int background) {
        if (!Character.isValidCodePoint(character)) {
            throw new IllegalArgumentException(
                    character + " is not a character. Give the character before the colours.");
        }
        if (contains(x, y)) {
            int at = (y * columns + x) * INTS;
            write(at, character, TextSurface.NO_MARK, foreground);
            cells[at + BACKGROUND] = background;
        }
    }

    /** The same, keeping the cell's background. */
    public void put(int x, int y, int character, int foreground) {
        put(x, y, character, foreground, contains(x, y) ? background(x, y) : Colours.TRANSPARENT);
    }

    /** Empties a rectangle and gives it a background, as for a panel or a bar. Text printed there keeps it. */
    public void fill(int x, int y, int width, int height, int background) {
        long right = Math.min((long) x + width, columns);
        long bottom = Math.min((long) y + height, rows);
        for (int row = Math.max(y, 0); row < bottom; row++) {
            for (int column = Math.max(x, 0); column < right; column++) {
                put(column, row, ' ', Colours.WHITE, background);
            }
        }
    }

    /** Fills a rectangle, and draws a line around it in its outermost cells. */
    public void frame(int x, int y, int width, int height, int foreground, int background) {
        fill(x, y, width, height, background);
        if (width < 2 || height < 2) {
            return;
        }
        int right = x + width - 1;
        int bottom = y + height - 1;
        for (int column = Math.max(x, 0); column < Math.min(right, columns); column++) {
            put(column, y, '─', foreground);
            put(column, bottom, '─', foreground);
        }
        for (int row = Math.max(y, 0); row < Math.min(bottom, rows); row++) {
            put(x, row, '│', foreground);
            put(right, row, '│', foreground);
        }
        put(x, y, '┌', foreground);
        put(right, y, '┐', foreground);
        put(x, bottom, '└', foreground);
        put(right, bottom, '┘', foreground);
    }

    /** The console's pen, at this cell and in white. It counts in cells, and keeps their backgrounds. */
    public TextPen at(int x, int y) {
        return pen.at(x, y).colour(Colours.WHITE);
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < columns && y < rows;
    }

    /** The code point in a cell: a space if it is clear, or holds the right half of a wide character. */
    public int character(int x, int y) {
        return Math.max(cells[indexOf(x, y) + CHARACTER], ' ');
    }

    public int foreground(int x, int y) {
        return cells[indexOf(x, y) + FOREGROUND];
    }

    public int background(int x, int y) {
        return cells[indexOf(x, y) + BACKGROUND];
    }

    /** Changes a cell's background alone, as for a highlight. */
    public void setBackground(int x, int y, int background) {
        if (contains(x, y)) {
            cells[indexOf(x, y) + BACKGROUND] = background;
        }
    }

    /** The column at a point of the screen, such as the mouse, as the console was last drawn. It may be off the grid. */
    public int columnAt(float screenX) {
        return (int) Math.floor((screenX - left) / cellWidth);
    }

    public int rowAt(float screenY) {
        return (int) Math.floor((screenY - top) / cellHeight);
    }

    /** The characters, with a line for each row and no spaces at the ends of lines. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < rows; y++) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < columns; x++) {
                if (!startsWideCharacter(x - 1, y)) {
                    line.appendCodePoint(character(x, y));
                }
                if (cells[indexOf(x, y) + MARK] != TextSurface.NO_MARK) {
                    line.appendCodePoint(cells[indexOf(x, y) + MARK]);
                }
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    Font fontOr(Font builtIn) {
        return font == null ? builtIn : font;
    }

    /** Whether a cell holds a wide character whose right half has not been written over. */
    boolean startsWideCharacter(int x, int y) {
        return x >= 0
                && x + 1 < columns
                && cells[indexOf(x + 1, y) + CHARACTER] == RIGHT_HALF
                && Characters.isWide(character(x, y));
    }

    private int indexOf(int x, int y) {
        return (Objects.checkIndex(y, rows) * columns + Objects.checkIndex(x, columns)) * INTS;
    }

    private void write(int at, int character, int mark, int foreground) {
        cells[at + CHARACTER] = character;
        cells[at + MARK] = mark;
        cells[at + FOREGROUND] = foreground;
    }

    private final class Surface implements TextSurface {
        @Override
        public float cellWidth(float size) {
            return 1;
        }

        @Override
        public float cellHeight(float size) {
            return 1;
        }

        @Override
        public void put(int character, int mark, float x, float y, float size, int colour, int shadow) {
            int column = Math.round(x);
            int row = Math.round(y);
            boolean wide = Characters.isWide(character);
            if (contains(column, row) && (!wide || contains(column + 1, row))) {
                write(indexOf(column, row), character, mark, colour);
                if (wide) {
                    write(indexOf(column + 1, row), RIGHT_HALF, NO_MARK, colour);
                }
            }
        }
    }
}
