package quiver.audio;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Streams a loopback device's mix to a 16-bit stereo WAV file, through a buffer of fixed size. */
final class WavRecorder implements AutoCloseable {
    static final int SAMPLE_RATE = 48_000;

    private static final int CHANNELS = 2;
    private static final int FRAME_BYTES = CHANNELS * Short.BYTES;
    private static final int HEADER_BYTES = 44;
    private static final long MAX_FRAMES = (0xFFFF_FFFFL - HEADER_BYTES) / FRAME_BYTES;
    private static final int CHUNK_FRAMES = 1024;

    /** The last 10 ms are always held back, to be faded out if the recording ends there. */
    private static final int TAIL_BYTES = SAMPLE_RATE / 100 * FRAME_BYTES;

    private final Path path;
    private final FileChannel file;
    private final float[] chunk = new float[CHUNK_FRAMES * CHANNELS];
    private final ByteBuffer pending = ByteBuffer.allocateDirect(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private double framesOwed;
    private long frames;

    WavRecorder(Path path) throws IOException {
        this.path = path;
        file = FileChannel.open(
                path, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE);
        // Until the real length is known, this one lets the file of a run that was killed be played.
        pending.put(header(MAX_FRAMES));
    }

    /** Appends this much of the mix. Fractions of a sample are carried over, so the length never drifts. */
    void record(Device device, double seconds) {
        framesOwed += seconds * SAMPLE_RATE;
        long due = Math.round(framesOwed);
        framesOwed -= (double) due;
        try {
            if (due > MAX_FRAMES - frames) {
                throw new IOException("A WAV file holds at most " + MAX_FRAMES / SAMPLE_RATE + " seconds.");
            }
            for (; due > 0; due -= CHUNK_FRAMES) {
                append(device, (int) Math.min(due, CHUNK_FRAMES));
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try (file) {
            fadeTail();
            write(pending.flip());
            file.position(0);
            write(header(frames));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private void append(Device device, int count) throws IOException {
        if (pending.remaining() < count * FRAME_BYTES) {
            int end = pending.position();
            try {
                write(pending.position(0).limit(end - TAIL_BYTES));
            } finally {
                pending.limit(end).compact();
            }
        }
        device.render(chunk, count);
        for (int i = 0; i < count * CHANNELS; i++) {
            pending.putShort(Sound.toShort(chunk[i]));
        }
        frames += count;
    }

    private void fadeTail() {
        int tail = (int) Math.min(TAIL_BYTES, frames * FRAME_BYTES);
        for (int fromEnd = Short.BYTES; fromEnd <= tail; fromEnd += Short.BYTES) {
            int at = pending.position() - fromEnd;
            pending.putShort(at, (short) (pending.getShort(at) * (fromEnd - Short.BYTES) / tail));
        }
    }

    private void write(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            file.write(bytes);
        }
    }

    private UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException(path + ": cannot write the sound. " + cause.getMessage(), cause);
    }

    // Java Sound cannot write a WAV file piece by piece, and the header is all there is to the format.
    private static ByteBuffer header(long frames) {
        int dataBytes = (int) (frames * FRAME_BYTES);
        int formatBytes = 16;
        short pcm = 1;
        return ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("RIFF".getBytes(StandardCharsets.US_ASCII))
                .putInt(HEADER_BYTES - 8 + dataBytes)
                .put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII))
                .putInt(formatBytes)
                .putShort(pcm)
                .putShort((short) CHANNELS)
                .putInt(SAMPLE_RATE)
                .putInt(SAMPLE_RATE * FRAME_BYTES)
                .putShort((short) FRAME_BYTES)
                .putShort((short) Short.SIZE)
                .put("data".getBytes(StandardCharsets.US_ASCII))
                .putInt(dataBytes)
                .flip();
    }
}
