package quiver.audio;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Detects a sound file's format from its first bytes, and names the file in any failure. */
final class SoundDecoder {
    /** The limit on a file, and on its samples once decoded: over 20 minutes of CD audio. */
    static final int MAX_BYTES = 256 << 20;

    /** Java Sound goes back to the start after reading a header, which can hold a picture. */
    private static final int MAX_HEADER_BYTES = 16 << 20;

    private static final int MAGIC_BYTES = 4;

    private SoundDecoder() {}

    /** @param size the stream's length in bytes */
    static Sound decode(String name, InputStream stream, long size) throws IOException {
        try {
            checkSize(size);
            InputStream in = new BufferedInputStream(stream, (int) Math.min(size + 1, MAX_HEADER_BYTES));
            return switch (new String(peek(in, MAGIC_BYTES), StandardCharsets.US_ASCII)) {
                case "RIFF" -> WavDecoder.decode(in, size);
                case "OggS" -> OggDecoder.decode(in, (int) size);
                default -> throw new IOException("It is neither WAV nor Ogg Vorbis. Convert it to one of them.");
            };
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException(name + ": cannot read this sound. " + e.getMessage(), e);
        }
    }

    static byte[] peek(InputStream in, int bytes) throws IOException {
        in.mark(bytes);
        byte[] start = in.readNBytes(bytes);
        in.reset();
        return start;
    }

    static void checkSize(long bytes) throws IOException {
        if (bytes > MAX_BYTES) {
            throw new IOException("It is over " + (MAX_BYTES >> 20) + " MiB. Shorten it.");
        }
    }
}
