package quiver.state;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Turns a section into bytes. docs/saving.md gives the format. */
final class SectionWriter {
    private ByteBuffer bytes = ByteBuffer.allocate(1 << 12);

    private SectionWriter() {}

    /** The bytes of a section, ready to be read. */
    static ByteBuffer encode(Section section) {
        SectionWriter writer = new SectionWriter();
        writer.write(section);
        return writer.bytes.flip();
    }

    private void write(Object value) {
        if (value instanceof Section section) {
            start(Tag.SECTION, section.values.size(), 0);
            section.values.forEach((name, inner) -> {
                writeNumbers(name.toCharArray());
                write(inner);
            });
        } else if (value instanceof Long whole) {
            room(1 + Long.BYTES).put(Tag.WHOLE.code).putLong(whole);
        } else if (value instanceof Double fraction) {
            room(1 + Double.BYTES).put(Tag.FRACTION.code).putDouble(fraction);
        } else if (value instanceof String text) {
            room(1).put(Tag.TEXT.code);
            writeNumbers(text.toCharArray());
        } else if (value instanceof String[] texts) {
            start(Tag.TEXTS, texts.length, 0);
            Arrays.stream(texts).forEach(text -> writeNumbers(text.toCharArray()));
        } else {
            writeNumbers(value);
        }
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
        long needed = bytes.position() + more;
        if (needed > SaveFile.MAX_BYTES) {
            throw new SaveException("A save can take 1 GiB, and this one needs more. Save each level to its own file.");
        }
        if (needed > bytes.capacity()) {
            bytes = ByteBuffer.allocate((int) (needed + needed / 2)).put(bytes.flip());
        }
        return bytes;
    }
}
