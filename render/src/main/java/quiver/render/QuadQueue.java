package quiver.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryUtil;

/**
 * Rectangles in pixels that wait to be drawn in one call. Each is one record, which the shaders expand:
 *
 * <pre>
 * left, top, right, bottom | source corner, source size, tint, radians
 * </pre>
 *
 * <p>If all are small and fairly square, a record is drawn as one point; otherwise as one instance of a quad. The
 * pixels are the same. A long run of points gets a call of its own, so that one large sprite does not slow a crowd.
 */
final class QuadQueue implements AutoCloseable {
    static final int INTS = 8;

    /** Few enough that the records are still in the cache when the driver reads them. */
    private static final int CAPACITY = 1 << 13;

    /** Beyond this, filling pixels is most of the work, and a quad's shader does less for each. */
    private static final float LARGEST_POINT = 64;

    /** A point is square, and shading more pixels than this beside a thin sprite costs more than a quad does. */
    private static final float MOST_WASTED_PIXELS = 512;

    /** The ints of so many small records that drawing them as points saves more than another call costs. */
    private static final int LONG_RUN = 512 * INTS;

    private final AtlasTexture atlas;
    private final DrawCounts counts;
    private final Runnable flush;
    private final int[] records = new int[CAPACITY * INTS];
    private final IntBuffer staging = MemoryUtil.memAllocInt(CAPACITY * INTS);
    private final int buffer = glGenBuffers();
    private final QuadPainter uprightPoints;
    private final QuadPainter turnedPoints;
    private final QuadPainter quads;
    private final float largestPoint;
    private int used;
    private int flushAt = records.length;
    private boolean anyQuad;
    private boolean anyTurned;
    private float width;
    private float height;

    QuadQueue(Canvas canvas) {
        atlas = canvas.atlasTexture();
        counts = canvas.counts();
        flush = canvas::flush;
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        uprightPoints = QuadPainter.points(false, canvas.atlas());
        turnedPoints = QuadPainter.points(true, canvas.atlas());
        quads = QuadPainter.quads(canvas.atlas());
        float[] pointSizes = new float[2];
        glGetFloatv(GL_POINT_SIZE_RANGE, pointSizes);
        largestPoint = Math.min(LARGEST_POINT, pointSizes[1] - 1);
        glEnable(GL_PROGRAM_POINT_SIZE);
    }

    void resize(int pixelWidth, int pixelHeight) {
        width = pixelWidth;
        height = pixelHeight;
    }

    /** Draws a record that shows nothing in each way, since a driver finishes compiling a shader at its first use. */
    void warmUpShaders() {
        upload(INTS);
        uprightPoints.draw(1, width, height);
        turnedPoints.draw(1, width, height);
        quads.draw(1, width, height);
    }

    boolean isEmpty() {
        return used == 0;
    }

    void add(float left, float top, float right, float bottom, float radians, long region, int sprite, int tint) {
        float wide = right - left;
        float high = bottom - top;
        float longer = wide > high ? wide : high;
        // However it is turned, no corner swings further than this beyond the upright edges.
        float swing = radians == 0 ? 0 : longer / 2;
        boolean shows = right + swing > 0 && bottom + swing > 0 && left - swing < width && top - swing < height;
        if (shows && wide > 0 && high > 0 && region != 0) {
            makeRoom(longer + swing > largestPoint || longer * longer - wide * high > MOST_WASTED_PIXELS);
            if (radians != 0) {
                anyTurned = true;
            }
            atlas.use(sprite);
            write(left, top, right, bottom, radians, region, sprite, tint);
        }
    }

    private void makeRoom(boolean quad) {
        if (used == flushAt || (quad && !anyQuad && used >= LONG_RUN)) {
            flush.run();
        }
        if (quad) {
            anyQuad = true;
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
        int count = used / INTS;
        QuadPainter points = anyTurned ? turnedPoints : uprightPoints;
        upload(used);
        (anyQuad ? quads : points).draw(count, width, height);
        counts.drawCalls++;
        counts.sprites += count;
        used = 0;
        flushAt = records.length;
        anyQuad = false;
        anyTurned = false;
    }

    @Override
    public void close() {
        uprightPoints.close();
        turnedPoints.close();
        quads.close();
        glDeleteBuffers(buffer);
        MemoryUtil.memFree(staging.clear());
    }

    private void upload(int ints) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, staging.clear().put(records, 0, ints).flip(), GL_STREAM_DRAW);
    }
}
