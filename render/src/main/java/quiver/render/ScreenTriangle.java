package quiver.render;

import static org.lwjgl.opengl.GL33C.*;

import quiver.render.display.Display;

/** One triangle that covers the display, cut to a rectangle, for shaders that work out what is under each pixel. */
final class ScreenTriangle implements AutoCloseable {
    private final Display display;
    private final Backdrop backdrop;
    private final DrawCounts counts;
    private final int noVertices = glGenVertexArrays();

    ScreenTriangle(Canvas canvas, Backdrop backdrop) {
        display = canvas.display();
        counts = canvas.counts();
        this.backdrop = backdrop;
    }

    /** The first pixel that looks at or beyond an edge, kept on the display. */
    static int firstPixel(double edge, int pixels) {
        return (int) Math.max(0, Math.min(Math.ceil(edge - GridPainter.SAMPLE_POINT), pixels));
    }

    /** Draws with the program in use, and tells it through a uniform what to put behind its pixels. */
    void draw(int left, int top, int right, int bottom, int backdropUniform) {
        boolean fillsDisplay = right - left == display.pixelWidth() && bottom - top == display.pixelHeight();
        Program.setColour(backdropUniform, fillsDisplay ? backdrop.beginCovering() : backdrop.beginOverlaying());
        glEnable(GL_SCISSOR_TEST);
        glScissor(left, display.pixelHeight() - bottom, right - left, bottom - top);
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glDisable(GL_SCISSOR_TEST);
        counts.drawCalls++;
    }

    @Override
    public void close() {
        glDeleteVertexArrays(noVertices);
    }
}
