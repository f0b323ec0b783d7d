package quiver.tiled;

import java.util.Arrays;
import java.util.Base64;
import java.util.function.Consumer;

/** Decodes base64 that arrives in pieces. It skips white space: the JDK's decoders allow either none, or any rubbish. */
final class Base64Text {
    /** Both are whole groups of four letters. */
    private static final int FIRST_BATCH = 256;

    private static final int LARGEST_BATCH = 1 << 14;

    private final Origin origin;
    private final Consumer<byte[]> decoded;
    private byte[] letters = new byte[FIRST_BATCH];
    private int count;

    Base64Text(Origin origin, Consumer<byte[]> decoded) {
        this.origin = origin;
        this.decoded = decoded;
    }

    void add(char[] text, int start, int end) {
        for (int at = start; at < end; at++) {
            if (text[at] > ' ') {
                if (count == letters.length) {
                    startNextBatch();
                }
                at = addLetters(text, at, Math.min(end, at + letters.length - count)) - 1;
            }
        }
    }

    void finish() {
        decode(Arrays.copyOf(letters, count));
    }

    /** Returns where it stopped, which is at the first white space or the end. */
    private int addLetters(char[] text, int start, int end) {
        byte[] batch = letters;
        int offset = count - start;
        int at = start;
        for (; at < end && text[at] > ' '; at++) {
            batch[offset + at] = (byte) Math.min(text[at], Byte.MAX_VALUE);
        }
        count = offset + at;
        return at;
    }

    private void startNextBatch() {
        if (letters[count - 1] == '=') {
            throw origin.error("the data is not valid base64: it goes on after its closing =");
        }
        decode(letters);
        letters = count < LARGEST_BATCH ? new byte[2 * count] : letters;
        count = 0;
    }

    private void decode(byte[] batch) {
        try {
            decoded.accept(Base64.getDecoder().decode(batch));
        } catch (IllegalArgumentException e) {
            throw origin.error("the data is not valid base64: " + e.getMessage());
        }
    }
}
