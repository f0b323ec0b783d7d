package quiver.state;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces a file at one stroke: whatever happens to the process or the disk, it is either all old or all new. */
public final class AtomicFile {
    private static final String SUFFIX = ".saving";

    private AtomicFile() {}

    public static void write(Path path, List<ByteBuffer> pieces) throws IOException {
        Path file = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
        Path folder = file.getParent();
        if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
            throw new IOException("Cannot save to " + path + ": it is not a file.");
        }
        if (!Files.isDirectory(folder)) {
            throw new IOException("Cannot save to " + path + ": its folder does not exist.");
        }
        String prefix = "." + file.getFileName() + ".";
        Path draft =
                folder.resolve(prefix + ProcessHandle.current().pid() + "." + System.identityHashCode(pieces) + SUFFIX);
        try {
            removeAbandonedDrafts(folder, prefix);
            fill(draft, file, pieces);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            String cause = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
            throw new IOException("Cannot save to " + path + ": " + cause + ". Any earlier save there is whole.", e);
        }
        sync(folder);
    }

    private static void fill(Path draft, Path file, List<ByteBuffer> pieces) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                keepPermissions(file, draft);
            }
            for (ByteBuffer piece : pieces) {
                for (int end = piece.limit(); piece.position() < end; ) {
                    channel.write(piece.limit(Math.min(end, piece.position() + FileFrame.CHUNK_BYTES)));
                }
            }
            channel.force(true);
        }
    }

    private static void keepPermissions(Path file, Path draft) throws IOException {
        // Some file systems give every file the same permissions, and refuse to set any.
        if (!Files.getPosixFilePermissions(file).equals(Files.getPosixFilePermissions(draft))) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
        }
    }

    /** A process that is killed while saving leaves its draft behind. */
    private static void removeAbandonedDrafts(Path folder, String prefix) throws IOException {
        Pattern drafts = Pattern.compile(Pattern.quote(prefix) + "(\\d{1,18})\\.\\d+" + Pattern.quote(SUFFIX));
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher draft = drafts.matcher(file.getFileName().toString());
                if (draft.matches()
                        && ProcessHandle.of(Long.parseLong(draft.group(1))).isEmpty()) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    /** Makes the renaming itself outlast a power cut. */
    private static void sync(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder. Either name leads to a whole save.
        }
    }
}
