package quiver.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryUtil;
import quiver.render.display.Display;

/**
 * Rectangles in pixels that wait to be drawn together, as one instance each:
 *
 * <pre>
 * left, top, right, bottom | source corner, source size, colour, radians
 * </pre>
 */
final class QuadQueue implements AutoCloseable {
    static final int CAPACITY = 1 << 16;
    private static final int INTS = 8;

    private final Display display;
    private final DrawCounts counts;
    private final Runnable whenFull;
    private final Program program = new Program("sprites.vert", "sprites.frag");
    private final int displayUniform = program.uniform("display");
    private final int[] quads = new int[CAPACITY * INTS];
    private final IntBuffer staging = MemoryUtil.memAllocInt(CAPACITY * INTS);
    private final int buffer = glGenBuffers();
    private final int layout = glGenVertexArrays();
    private int used;
    private float width;
    private float height;

    QuadQueue(Display display, DrawCounts counts, Runnable whenFull) {
        this.display = display;
        this.counts = counts;
        this.whenFull = whenFull;
        glBindVertexArray(layout);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glVertexAttribPointer(0, 4, GL_FLOAT, false, 32, 0);
        glVertexAttribIPointer(1, 4, GL_UNSIGNED_INT, 32, 16);
        for (int i = 0; i < 2; i++) {
            glEnableVertexAttribArray(i);
            glVertexAttribDivisor(i, 1);
        }
        followDisplay();
        display.onResize(this::followDisplay);
    }

    boolean isEmpty() {
        return used == 0;
    }

    void add(float left, float top, float right, float bottom, float radians, long region, int sprite, int colour) {
        float reach = radians == 0 ? 0 : (right - left + bottom - top) / 2;
        if (!(right + reach > 0 && bottom + reach > 0 && left - reach < width && top - reach < height)
                || right <= left
                || bottom <= top
                || region == 0) {
            return;
        }
        if (used == quads.length) {
            whenFull.run();
        }
        int at = used;
        quads[at] = Float.floatToRawIntBits(left);
        quads[at + 1] = Float.floatToRawIntBits(top);
        quads[at + 2] = Float.floatToRawIntBits(right);
        quads[at + 3] = Float.floatToRawIntBits(bottom);
        quads[at + 4] = Sources.corner(region, sprite);
        quads[at + 5] = Sources.size(region, sprite);
        quads[at + 6] = colour;
        quads[at + 7] = Float.floatToRawIntBits(radians);
        used = at + INTS;
    }

    void draw() {
        program.use();
        glUniform2f(displayUniform, width, height);
        glBindVertexArray(layout);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, staging.clear().put(quads, 0, used).flip(), GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, used / INTS);
        counts.drawCalls++;
        counts.sprites += used / INTS;
        used = 0;
    }

    @Override
    public void close() {
        program.close();
        glDeleteVertexArrays(layout);
        glDeleteBuffers(buffer);
        MemoryUtil.memFree(staging.clear());
    }

    private void followDisplay() {
        width = display.pixelWidth();
        height = display.pixelHeight();
    }
}
