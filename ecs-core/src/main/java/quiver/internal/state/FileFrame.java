package quiver.internal.state;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import quiver.state.SaveException;

/**
 * The frame of a save file: a signature, a version, and then blocks that each hold one section.
 *
 * <pre>
 * | signature : 8 bytes | version : 4 | then for each block | length : 4 | section | CRC-32C of all before it : 4 |
 * </pre>
 */
final class FileFrame {
    static final int MAX_BYTES = 1 << 30;
    static final int VERSION = 2;

    /** As in PNG: a copy that changes line ends or drops the top bit spoils it. */
    private static final long SIGNATURE = 0x89_51_53_56_0D_0A_1A_0AL;

    /** The JDK copies what it reads or writes through a native buffer of the same size, and keeps that. */
    static final int CHUNK_BYTES = 1 << 18;

    /** A block up to this long is read before its checksum is known to match. */
    private static final int TRUSTED_BYTES = 1 << 25;

    private final Path file;
    private final FileChannel channel;
    private final CRC32C checksum = new CRC32C();

    private FileFrame(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    static void write(Path file, Section... sections) throws IOException {
        List<SectionWriter> blocks = Stream.of(sections).map(SectionWriter::new).toList();
        AtomicFile.write(file, draft -> {
            CRC32C checksum = new CRC32C();
            AtomicFile.Sink sink = bytes -> {
                checksum.update(bytes.duplicate());
                draft.write(bytes);
            };
            sink.write(ByteBuffer.allocate(Long.BYTES).putLong(0, SIGNATURE));
            sink.write(bytesOf(VERSION));
            for (SectionWriter block : blocks) {
                sink.write(bytesOf(block.length()));
                block.writeTo(sink);
                sink.write(bytesOf((int) checksum.getValue()));
            }
        });
    }

    /** The first sections of a file. If they should be all, anything after them is an error. */
    static List<Section> read(Path file, int count, boolean all) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new SaveException("Cannot load " + file + ": it is not a file.");
        }
        try (FileChannel channel = FileChannel.open(file)) {
            FileFrame frame = new FileFrame(file, channel);
            frame.checkStart();
            List<Section> sections = new ArrayList<>();
            while (sections.size() < count) {
                sections.add(frame.next());
            }
            if (all && channel.position() != channel.size()) {
                throw frame.error("it is damaged: there is more after its end.");
            }
            return sections;
        }
    }

    private void checkStart() throws IOException {
        if (channel.size() < Long.BYTES || take(Long.BYTES).getLong() != SIGNATURE) {
            throw error(channel.size() == 0 ? "it is empty." : "it is not a Quiver save.");
        }
        long version = Integer.toUnsignedLong(take(Integer.BYTES).getInt());
        if (version == 0 || version > VERSION) {
            throw error(
                    version == 0
                            ? "it is damaged: it has no version."
                            : "it has format " + version + ", and this release reads up to " + VERSION
                                    + ". Load it with a newer release.");
        }
    }

    private Section next() throws IOException {
        int length = take(Integer.BYTES).getInt();
        if (length < 0 || length > MAX_BYTES) {
            throw error("it is damaged: a block claims to be over 1 GiB.");
        }
        if (length > channel.size() - channel.position()) {
            throw error("it is cut short, after " + channel.size() + " bytes, in a block that claims " + length + ".");
        }
        ByteBuffer bytes = length > TRUSTED_BYTES ? takeLarge(length) : take(length);
        if (length <= TRUSTED_BYTES) {
            checkChecksum();
        }
        try {
            return SectionReader.decode(bytes);
        } catch (IllegalArgumentException e) {
            throw error("it is damaged: " + e.getMessage() + ".");
        }
    }

    /** Checks a block and the checksum after it before making room for it, since damage may be why it is so long. */
    private ByteBuffer takeLarge(int length) throws IOException {
        long start = channel.position();
        ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES);
        for (int left = length; left > 0; left -= CHUNK_BYTES) {
            checksum.update(fill(chunk.clear(), Math.min(left, CHUNK_BYTES)));
        }
        checkChecksum();
        long end = channel.position();
        // The bytes and what they decode to are both in memory for a moment.
        if (2L * length > Runtime.getRuntime().maxMemory()) {
            throw error("it holds " + (length >> 20) + " MiB of worlds, which take twice that to read, and the heap is "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MiB.");
        }
        channel.position(start);
        ByteBuffer bytes = fill(ByteBuffer.allocate(length), length);
        channel.position(end);
        return bytes;
    }

    private void checkChecksum() throws IOException {
        int expected = (int) checksum.getValue();
        if (take(Integer.BYTES).getInt() != expected) {
            throw error("it is damaged: its checksum does not match.");
        }
    }

    private ByteBuffer take(int length) throws IOException {
        ByteBuffer bytes = fill(ByteBuffer.allocate(length), length);
        checksum.update(bytes.duplicate());
        return bytes;
    }

    private ByteBuffer fill(ByteBuffer bytes, int length) throws IOException {
        while (bytes.position() < length) {
            if (channel.read(bytes.limit(Math.min(length, bytes.position() + CHUNK_BYTES))) < 0) {
                throw cutShort();
            }
        }
        return bytes.flip();
    }

    private SaveException cutShort() throws IOException {
        return error("it is cut short, after " + channel.size() + " bytes.");
    }

    private SaveException error(String problem) {
        return new SaveException("Cannot load " + file + ": " + problem);
    }

    private static ByteBuffer bytesOf(int value) {
        return ByteBuffer.allocate(Integer.BYTES).putInt(0, value);
    }
}
