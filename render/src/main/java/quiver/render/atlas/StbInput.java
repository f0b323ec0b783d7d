package quiver.render.atlas;

import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIIOCallbacks;
import org.lwjgl.system.MemoryUtil;

/**
 * Feeds a file to stb and notices if it asks for more than there is. Given the bytes whole, stb makes up what is missing
 * from a JPEG, BMP or TGA file.
 */
final class StbInput implements AutoCloseable {
    /** stb reads ahead by this much, so a short answer to such a request is no sign of a short file. */
    static final int READ_AHEAD_BYTES = 128;

    final STBIIOCallbacks callbacks = STBIIOCallbacks.calloc();

    private final ByteBuffer file;
    private long position;
    private boolean overrun;

    StbInput(ByteBuffer file) {
        this.file = file;
        callbacks.read((user, into, size) -> read(into, size));
        callbacks.skip((user, bytes) -> position = Math.max(0, position + bytes));
        callbacks.eof(user -> position >= file.limit() ? 1 : 0);
    }

    boolean wasOverrun() {
        return overrun;
    }

    @Override
    public void close() {
        callbacks.read().free();
        callbacks.skip().free();
        callbacks.eof().free();
        callbacks.free();
    }

    private int read(long into, int size) {
        int count = (int) Math.max(0, Math.min(size, file.limit() - position));
        overrun |= count < size && (count == 0 || size != READ_AHEAD_BYTES);
        if (count > 0) {
            MemoryUtil.memCopy(MemoryUtil.memAddress0(file) + position, into, count);
            position += count;
        }
        return count;
    }
}
