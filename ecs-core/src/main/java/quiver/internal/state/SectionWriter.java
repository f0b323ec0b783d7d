package quiver.internal.state;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import quiver.state.SaveException;

/** Turns a section into bytes. docs/saving.md gives the format. */
final class SectionWriter {
    private static final int LEAST_PIECE_BYTES = 1 << 16;

    private final List<ByteBuffer> pieces = new ArrayList<>();
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private long total;

    private SectionWriter() {}

    /** The bytes of a section in pieces, ready to be read. One growing buffer would need twice the memory. */
    static List<ByteBuffer> encode(Section section) {
        SectionWriter writer = new SectionWriter();
        writer.write(section);
        writer.pieces.forEach(ByteBuffer::flip);
        return writer.pieces;
    }

    private void write(Object value) {
        if (value instanceof Section section) {
            start(Tag.SECTION, section.values.size(), 0);
            section.values.forEach((name, inner) -> {
                writeString(name);
                write(inner);
            });
        } else if (value instanceof Long whole) {
            room(1 + Long.BYTES).put(Tag.WHOLE.code).putLong(whole);
        } else if (value instanceof Double fraction) {
            room(1 + Double.BYTES).put(Tag.FRACTION.code).putDouble(fraction);
        } else if (value instanceof String text) {
            room(1).put(Tag.TEXT.code);
            writeString(text);
        } else if (value instanceof String[] texts) {
            start(Tag.TEXTS, texts.length, 0);
            Arrays.stream(texts).forEach(this::writeString);
        } else {
            writeNumbers(value);
        }
    }

    private void writeString(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > Byte.MAX_VALUE) {
                writeNumbers(text.toCharArray());
                return;
            }
        }
        start(Tag.BYTES, text.length(), text.length());
        bytes.put(text.getBytes(StandardCharsets.US_ASCII));
    }

    private void writeNumbers(Object list) {
        int length = Array.getLength(list);
        Class<?> type = Numbers.hasFractions(list) ? list.getClass().getComponentType() : Numbers.narrowestFor(list);
        Object numbers = list.getClass().getComponentType() == type ? list : Numbers.convert(list, length, type);
        Tag tag = Tag.ofList(type);
        start(tag, length, (long) length * tag.elementBytes);
        int end = bytes.position() + length * tag.elementBytes;
        switch (tag) {
            case BYTES -> bytes.put((byte[]) numbers);
            case SHORTS -> bytes.asShortBuffer().put((short[]) numbers);
            case INTS -> bytes.asIntBuffer().put((int[]) numbers);
            case LONGS -> bytes.asLongBuffer().put((long[]) numbers);
            case FLOATS -> bytes.asFloatBuffer().put((float[]) numbers);
            default -> bytes.asDoubleBuffer().put((double[]) numbers);
        }
        bytes.position(end);
    }

    private void start(Tag tag, int count, long contentBytes) {
        room(1 + Integer.BYTES + contentBytes).put(tag.code).putInt(count);
    }

    private ByteBuffer room(long more) {
        total += more;
        if (total > FileFrame.MAX_BYTES) {
            throw new SaveException("A save can take 1 GiB, and this one needs more. Save each level to its own file.");
        }
        if (more > bytes.remaining()) {
            bytes = ByteBuffer.allocate(Math.max((int) more, LEAST_PIECE_BYTES));
            pieces.add(bytes);
        }
        return bytes;
    }
}
