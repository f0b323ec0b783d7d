package quiver.internal.state;

import java.lang.reflect.Array;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Turns bytes into a section. No count is believed unless the bytes for it are there, so memory follows the file. */
final class SectionReader {
    /** A text takes at least a tag and a length. */
    private static final int LEAST_TEXT_BYTES = 5;

    private final ByteBuffer bytes;

    private SectionReader(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    /** Bytes that are not a section are an {@code IllegalArgumentException} that says why. */
    static Section decode(ByteBuffer bytes) {
        try {
            if (new SectionReader(bytes).read(0) instanceof Section section && !bytes.hasRemaining()) {
                return section;
            }
            throw new IllegalArgumentException("a block is not one section");
        } catch (BufferUnderflowException | ArithmeticException e) {
            throw new IllegalArgumentException("a value is incomplete or a text is not one", e);
        }
    }

    private Object read(int depth) {
        Tag tag = Tag.ofCode(bytes.get());
        return switch (tag) {
            case SECTION -> readSection(depth);
            case WHOLE -> Long.valueOf(bytes.getLong());
            case FRACTION -> Double.valueOf(bytes.getDouble());
            case TEXT -> readText();
            case TEXTS -> readTexts();
            default -> readNumbers(tag);
        };
    }

    private Section readSection(int depth) {
        // A file holds its snapshots two sections down.
        if (depth > Section.MAX_DEPTH + 2) {
            throw new IllegalArgumentException("sections are nested too deep");
        }
        Section section = new Section();
        for (int left = readCount(LEAST_TEXT_BYTES); left > 0; left--) {
            if (section.values.put(readText(), read(depth + 1)) != null) {
                throw new IllegalArgumentException("two values have one name");
            }
        }
        return section;
    }

    private String[] readTexts() {
        String[] texts = new String[readCount(LEAST_TEXT_BYTES)];
        Arrays.setAll(texts, i -> readText());
        return texts;
    }

    private String readText() {
        Tag tag = Tag.ofCode(bytes.get());
        if (tag.elementBytes == 0) {
            throw new IllegalArgumentException("a text is not a list of numbers");
        }
        if (tag == Tag.BYTES) {
            byte[] ascii = new byte[readCount(1)];
            bytes.get(ascii);
            return new String(ascii, StandardCharsets.US_ASCII);
        }
        Object units = readNumbers(tag);
        return String.valueOf((char[]) Numbers.convert(units, Array.getLength(units), char.class));
    }

    private Object readNumbers(Tag tag) {
        int length = readCount(tag.elementBytes);
        int end = bytes.position() + length * tag.elementBytes;
        Object numbers = Array.newInstance(tag.element, length);
        switch (tag) {
            case BYTES -> bytes.get((byte[]) numbers);
            case SHORTS -> bytes.asShortBuffer().get((short[]) numbers);
            case INTS -> bytes.asIntBuffer().get((int[]) numbers);
            case LONGS -> bytes.asLongBuffer().get((long[]) numbers);
            case FLOATS -> bytes.asFloatBuffer().get((float[]) numbers);
            default -> bytes.asDoubleBuffer().get((double[]) numbers);
        }
        bytes.position(end);
        return numbers;
    }

    private int readCount(int leastBytesEach) {
        int count = bytes.getInt();
        if (count < 0 || count > bytes.remaining() / leastBytesEach) {
            throw new IllegalArgumentException("a list is longer than the file");
        }
        return count;
    }
}
