package quiver.render;

import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static quiver.render.ScreenTriangle.firstPixel;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Font;
import quiver.render.display.Display;

/** Draws a {@link Console} as one triangle, whose shader works out the cell under each pixel. */
final class ConsolePainter implements AutoCloseable {
    /** Writing to a texture that a draw is still reading stalls the driver, so a picture's consoles take turns. */
    private static final int MOST_TEXTURES = 16;

    private final Canvas canvas;
    private final Display display;
    private final Atlas atlas;
    private final ScreenTriangle triangle;
    private final List<ConsoleTexture> textures = new ArrayList<>();
    private final Shader plain;

    /** A second look at the atlas is slow in software, so only consoles with separate accents pay for it. */
    private @Nullable Shader accented;

    private long picture;
    private int turn;

    private static final class Shader {
        final Program program;
        final int cells;
        final int glyphSize;
        final int backdrop;

        Shader(boolean marks, Atlas atlas) {
            program = new Program("console.vert", "console.frag", marks ? "#define MARKS\n" : "", atlas);
            cells = program.uniform("cells");
            glyphSize = program.uniform("glyphSize");
            backdrop = program.uniform("backdrop");
        }
    }

    ConsolePainter(Canvas canvas, Backdrop backdrop) {
        this.canvas = canvas;
        display = canvas.display();
        atlas = canvas.atlas();
        triangle = new ScreenTriangle(canvas, backdrop);
        plain = new Shader(false, atlas);
    }

    /** The corner and the size of a cell are in pixels. */
    void draw(Console console, double x, double y, double cellWidth, double cellHeight) {
        float scale = display.scale();
        console.left = (float) x / scale;
        console.top = (float) y / scale;
        console.cellWidth = (float) cellWidth / scale;
        console.cellHeight = (float) cellHeight / scale;

        Font font = console.fontOr(atlas.font());
        ConsoleTexture texture = nextTexture();
        texture.show(console, font);
        CellBox filled = texture.filled;
        int left = firstPixel(x + filled.minX * cellWidth, display.pixelWidth());
        int top = firstPixel(y + filled.minY * cellHeight, display.pixelHeight());
        int right = firstPixel(x + (filled.maxX + 1) * cellWidth, display.pixelWidth());
        int bottom = firstPixel(y + (filled.maxY + 1) * cellHeight, display.pixelHeight());
        if (left >= right || top >= bottom) {
            return;
        }
        canvas.bindAtlas();
        Shader shader = texture.hasMarks() ? accented() : plain;
        shader.program.use();
        double halfWidth = display.pixelWidth() / 2.0;
        double halfHeight = display.pixelHeight() / 2.0;
        glUniform4f(
                shader.cells,
                (float) ((halfWidth + GridPainter.SAMPLE_POINT - 0.5 - x) / cellWidth),
                (float) ((halfHeight + GridPainter.SAMPLE_POINT - 0.5 - y) / cellHeight),
                (float) (halfWidth / cellWidth),
                (float) (-halfHeight / cellHeight));
        int glyph = font.glyphs().first();
        glUniform2f(shader.glyphSize, atlas.width(glyph), atlas.height(glyph));
        triangle.draw(left, top, right, bottom, shader.backdrop);
    }

    @Override
    public void close() {
        textures.forEach(ConsoleTexture::close);
        triangle.close();
        plain.program.close();
        if (accented != null) {
            accented.program.close();
        }
    }

    private ConsoleTexture nextTexture() {
        turn = picture == canvas.counts().pictures ? turn % MOST_TEXTURES : 0;
        picture = canvas.counts().pictures;
        if (turn == textures.size()) {
            textures.add(new ConsoleTexture(atlas, canvas.counts()));
        }
        return textures.get(turn++);
    }

    private Shader accented() {
        if (accented == null) {
            accented = new Shader(true, atlas);
        }
        return accented;
    }
}
