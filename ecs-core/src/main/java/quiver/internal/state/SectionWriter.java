package quiver.internal.state;

import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import quiver.internal.state.AtomicFile.Sink;
import quiver.state.SaveException;

/** Turns a section into bytes. docs/save-format.md gives the format. */
final class SectionWriter {
    private static final int LEAST_PIECE_BYTES = 1 << 16;

    private final List<Piece> pieces = new ArrayList<>();
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private long total;

    private interface Piece {
        void writeTo(Sink sink, ByteBuffer scratch) throws IOException;
    }

    /** Long lists become bytes only as they are written, so that a save is never in memory twice. */
    SectionWriter(Section section) {
        write(section);
    }

    int length() {
        return (int) total;
    }

    void writeTo(Sink sink) throws IOException {
        ByteBuffer scratch = ByteBuffer.allocate(Math.min(length(), FileFrame.CHUNK_BYTES));
        for (Piece piece : pieces) {
            piece.writeTo(sink, scratch);
        }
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
        Tag tag = Tag.ofList(type);
        long listBytes = (long) length * tag.elementBytes;
        if (listBytes < LEAST_PIECE_BYTES) {
            start(tag, length, listBytes);
            put(narrowed(list, tag), 0, length, tag, bytes);
        } else {
            start(tag, length, 0);
            count(listBytes);
            pieces.add((sink, scratch) -> writeInChunks(narrowed(list, tag), tag, sink, scratch));
            continueIn(bytes.slice());
        }
    }

    private static Object narrowed(Object list, Tag tag) {
        return list.getClass().getComponentType() == tag.element
                ? list
                : Numbers.convert(list, Array.getLength(list), tag.element);
    }

    private static void writeInChunks(Object numbers, Tag tag, Sink sink, ByteBuffer scratch) throws IOException {
        int length = Array.getLength(numbers);
        int chunk = scratch.capacity() / tag.elementBytes;
        for (int from = 0; from < length; from += chunk) {
            put(numbers, from, Math.min(chunk, length - from), tag, scratch.clear());
            sink.write(scratch.flip());
        }
    }

    private static void put(Object numbers, int from, int count, Tag tag, ByteBuffer bytes) {
        int end = bytes.position() + count * tag.elementBytes;
        switch (tag) {
            case BYTES -> bytes.put((byte[]) numbers, from, count);
            case SHORTS -> bytes.asShortBuffer().put((short[]) numbers, from, count);
            case INTS -> bytes.asIntBuffer().put((int[]) numbers, from, count);
            case LONGS -> bytes.asLongBuffer().put((long[]) numbers, from, count);
            case FLOATS -> bytes.asFloatBuffer().put((float[]) numbers, from, count);
            default -> bytes.asDoubleBuffer().put((double[]) numbers, from, count);
        }
        bytes.position(end);
    }

    private void start(Tag tag, int count, long contentBytes) {
        room(1 + Integer.BYTES + contentBytes).put(tag.code).putInt(count);
    }

    private ByteBuffer room(long more) {
        count(more);
        if (more > bytes.remaining()) {
            continueIn(ByteBuffer.allocate(Math.max((int) more, LEAST_PIECE_BYTES)));
        }
        return bytes;
    }

    private void continueIn(ByteBuffer buffer) {
        bytes = buffer;
        pieces.add((sink, scratch) -> sink.write(buffer.flip()));
    }

    private void count(long more) {
        total += more;
        if (total > FileFrame.MAX_BYTES) {
            throw new SaveException("A save can take 1 GiB, and this one needs more. Save each level to its own file.");
        }
    }
}
