package quiver.harness.profile;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import jdk.jfr.consumer.RecordingFile;
import quiver.harness.text.Text;

/** Streams a recording's events, or says what is wrong with the file. */
final class JfrFile {
    // A file is a row of chunks. Each has a header of "FLR\0", a version, its size, its times and more.
    // Byte 64 is 0 once it ends.
    private static final int MAGIC = 0x464c5200;
    private static final int SIZE_AT = 8;
    private static final int START_AT = 32;
    private static final int DURATION_AT = 40;
    private static final int STATE_AT = 64;
    private static final int HEADER_BYTES = 68;

    private JfrFile() {}

    static Events read(Path file) throws IOException {
        Events events = new Events();
        events.chunks.addAll(chunksOf(file));
        try (RecordingFile recording = new RecordingFile(file)) {
            EventReader reader = new EventReader(events, recording.readEventTypes());
            while (recording.hasMoreEvents()) {
                reader.add(recording.readEvent());
            }
        } catch (IOException | RuntimeException | InternalError e) {
            throw new IOException(file + " is a damaged recording: " + Text.printable(e.toString()), e);
        }
        if (events.isEmpty()) {
            throw new IOException(
                    file + " has no samples, frames or collections. Record with profiles/quiver.jfc, and for longer.");
        }
        return events;
    }

    /** The JDK's reader waits for ever for an unfinished chunk, and words a short one as an internal error. */
    private static List<Span> chunksOf(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, not a .jfr file.");
        }
        List<Span> chunks = new ArrayList<>();
        try (FileChannel channel = FileChannel.open(file)) {
            if (channel.size() == 0) {
                throw new IOException(file + " is empty. A JVM writes its recording when that stops or the JVM exits.");
            }
            for (long at = 0; at < channel.size(); ) {
                ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
                channel.read(header, at);
                if (at == 0 && header.getInt(0) != MAGIC) {
                    throw new IOException(file + " is not a JFR recording. If it is compressed, unpack it first.");
                }
                long size = header.getLong(SIZE_AT);
                if (size < HEADER_BYTES || size > channel.size() - at || header.get(STATE_AT) != 0) {
                    throw new IOException(file + " is truncated: it was cut short, or is still being written.");
                }
                chunks.add(new Span(header.getLong(START_AT), header.getLong(START_AT) + header.getLong(DURATION_AT)));
                at += size;
            }
        }
        chunks.sort(Comparator.comparingLong(Span::start));
        return chunks;
    }
}
