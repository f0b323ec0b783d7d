package quiver.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryUtil;
import quiver.render.atlas.Atlas;
import quiver.render.display.Display;

/**
 * Rectangles in pixels that wait to be drawn in one call. Each is one record, which the shaders expand:
 *
 * <pre>
 * left, top, right, bottom | source corner, source size, tint, radians
 * </pre>
 *
 * <p>If all are small, a record is drawn as one point; otherwise as one instance of a quad. The pixels are the same. A
 * long run of small ones gets a call of its own, so that one large sprite does not slow a crowd.
 */
final class QuadQueue implements AutoCloseable {
    private static final int CAPACITY = 1 << 16;
    private static final int INTS = 8;

    /** Beyond this, filling pixels is most of the work, and a quad's shader does less for each. */
    private static final float LARGEST_POINT = 64;

    /** The ints of so many small records that drawing them as points saves more than another call costs. */
    private static final int LONG_RUN = 512 * INTS;

    private final Display display;
    private final AtlasTexture atlas;
    private final DrawCounts counts;
    private final Runnable flush;
    private final int[] records = new int[CAPACITY * INTS];
    private final IntBuffer staging = MemoryUtil.memAllocInt(CAPACITY * INTS);
    private final int buffer = glGenBuffers();
    private final Shape points;
    private final Shape quads;
    private final float largestPoint;
    private int used;
    private int flushAt = records.length;
    private boolean anyLarge;
    private float width;
    private float height;

    /** One way to read the records and draw them. */
    private static final class Shape {
        final Program program;
        final int displayUniform;
        final int layout = glGenVertexArrays();

        Shape(String shaders, int recordsPerInstance, Atlas atlas) {
            program = new Program(shaders + ".vert", shaders + ".frag", atlas);
            displayUniform = program.uniform("display");
            glBindVertexArray(layout);
            glVertexAttribPointer(0, 4, GL_FLOAT, false, INTS * Integer.BYTES, 0);
            glVertexAttribIPointer(1, 4, GL_UNSIGNED_INT, INTS * Integer.BYTES, 4L * Float.BYTES);
            for (int attribute = 0; attribute < 2; attribute++) {
                glEnableVertexAttribArray(attribute);
                glVertexAttribDivisor(attribute, recordsPerInstance);
            }
        }

        void close() {
            program.close();
            glDeleteVertexArrays(layout);
        }
    }

    QuadQueue(Canvas canvas) {
        display = canvas.display();
        atlas = canvas.atlasTexture();
        counts = canvas.counts();
        flush = canvas::flush;
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        points = new Shape("points", 0, canvas.atlas());
        quads = new Shape("quads", 1, canvas.atlas());
        float[] pointSizes = new float[2];
        glGetFloatv(GL_POINT_SIZE_RANGE, pointSizes);
        largestPoint = Math.min(LARGEST_POINT, pointSizes[1] - 1);
        glEnable(GL_PROGRAM_POINT_SIZE);
        followDisplay();
        display.onResize(this::followDisplay);
    }

    boolean isEmpty() {
        return used == 0;
    }

    void add(float left, float top, float right, float bottom, float radians, long region, int sprite, int tint) {
        float wide = right - left;
        float high = bottom - top;
        // However it is turned, no corner swings further than this beyond the upright edges.
        float swing = radians == 0 ? 0 : Math.max(wide, high) / 2;
        boolean shows = right + swing > 0 && bottom + swing > 0 && left - swing < width && top - swing < height;
        if (shows && wide > 0 && high > 0 && region != 0) {
            makeRoom(wide + swing > largestPoint || high + swing > largestPoint);
            atlas.use(sprite);
            write(left, top, right, bottom, radians, region, sprite, tint);
        }
    }

    private void makeRoom(boolean large) {
        if (used == flushAt || (large && !anyLarge && used >= LONG_RUN)) {
            flush.run();
        }
        if (large) {
            anyLarge = true;
            flushAt = Math.min(used + LONG_RUN, records.length);
        }
    }

    private void write(
            float left, float top, float right, float bottom, float radians, long region, int sprite, int tint) {
        int at = used;
        records[at] = Float.floatToRawIntBits(left);
        records[at + 1] = Float.floatToRawIntBits(top);
        records[at + 2] = Float.floatToRawIntBits(right);
        records[at + 3] = Float.floatToRawIntBits(bottom);
        records[at + 4] = Sources.corner(region, sprite);
        records[at + 5] = Sources.size(region, sprite);
        records[at + 6] = tint;
        records[at + 7] = Float.floatToRawIntBits(radians);
        used = at + INTS;
    }

    void draw() {
        Shape shape = anyLarge ? quads : points;
        int count = used / INTS;
        shape.program.use();
        glUniform2f(shape.displayUniform, width, height);
        glBindVertexArray(shape.layout);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, staging.clear().put(records, 0, used).flip(), GL_STREAM_DRAW);
        if (anyLarge) {
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
        } else {
            glDrawArrays(GL_POINTS, 0, count);
        }
        counts.drawCalls++;
        counts.sprites += count;
        used = 0;
        flushAt = records.length;
        anyLarge = false;
    }

    @Override
    public void close() {
        points.close();
        quads.close();
        glDeleteBuffers(buffer);
        MemoryUtil.memFree(staging.clear());
    }

    private void followDisplay() {
        width = display.pixelWidth();
        height = display.pixelHeight();
    }
}
