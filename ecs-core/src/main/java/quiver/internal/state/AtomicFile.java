package quiver.internal.state;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces a file at one stroke: whatever happens to the process or the disk, it is either all old or all new. */
public final class AtomicFile {
    private static final String SUFFIX = ".saving";

    /** A draft's name starts with at most this much of its file's, so that it fits wherever that does. */
    private static final int NAME_CHARACTERS = 40;

    private static final int MAX_LINKS = 40;
    private static final int RENAME_TRIES = 20;
    private static final long MILLIS_BETWEEN_TRIES = 50;

    /** Takes the remaining bytes of a buffer, and does not keep it. */
    public interface Sink {
        void write(ByteBuffer bytes) throws IOException;
    }

    /** What a file is to hold. */
    public interface Contents {
        void writeTo(Sink sink) throws IOException;
    }

    /** How a draft takes the file's place. */
    interface Renamer {
        void rename(Path draft, Path file) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path path, Contents contents) throws IOException {
        write(path, contents, (draft, file) -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
    }

    static void write(Path path, Contents contents, Renamer renamer) throws IOException {
        Path file = followLinks(path);
        Path folder = file.getParent();
        if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
            throw new IOException("Cannot save to " + path + ": it is not a file.");
        }
        if (!Files.isDirectory(folder)) {
            throw new IOException("Cannot save to " + path + ": its folder does not exist.");
        }
        String prefix = draftPrefix(file.getFileName().toString());
        Path draft = folder.resolve(
                prefix + ProcessHandle.current().pid() + "." + System.identityHashCode(new Object()) + SUFFIX);
        try {
            fill(draft, file, contents);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw failure(path, e, "");
        } catch (RuntimeException | Error e) {
            Files.deleteIfExists(draft);
            throw e;
        }
        try {
            renamePatiently(draft, file, renamer);
        } catch (IOException e) {
            throw failure(path, e, " The new one is in " + draft + ".");
        }
        sync(folder);
        removeAbandonedDrafts(folder, prefix);
    }

    /** Unlike {@code toRealPath}, this follows a link to a file that does not exist yet. */
    private static Path followLinks(Path path) throws IOException {
        Path file = path.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(file); links++) {
            if (links == MAX_LINKS) {
                throw new IOException("Cannot save to " + path + ": its links go round in a circle.");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        return file;
    }

    private static String draftPrefix(String name) {
        int characters = name.codePointCount(0, name.length());
        return characters <= NAME_CHARACTERS
                ? "." + name + "."
                : "." + name.substring(0, name.offsetByCodePoints(0, NAME_CHARACTERS))
                        + Integer.toHexString(name.hashCode()) + ".";
    }

    /** Windows refuses to rename while a virus scanner or an indexer has either file open. */
    private static void renamePatiently(Path draft, Path file, Renamer renamer) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                renamer.rename(draft, file);
                return;
            } catch (FileSystemException e) {
                if (tries == RENAME_TRIES) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(MILLIS_BETWEEN_TRIES));
            }
        }
    }

    private static IOException failure(Path path, IOException e, String more) {
        String cause = e instanceof AccessDeniedException
                ? "permission denied"
                : e instanceof ClosedByInterruptException ? "the thread was interrupted" : e.getMessage();
        return new IOException(
                "Cannot save to " + path + ": " + cause + ". Any earlier save there is whole." + more, e);
    }

    private static void fill(Path draft, Path file, Contents contents) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                keepPermissions(file, draft);
            }
            contents.writeTo(piece -> {
                for (int end = piece.limit(); piece.position() < end; ) {
                    channel.write(piece.limit(Math.min(end, piece.position() + FileFrame.CHUNK_BYTES)));
                }
            });
            channel.force(true);
        }
    }

    private static void keepPermissions(Path file, Path draft) throws IOException {
        // Some file systems give every file the same permissions, and refuse to set any.
        if (!Files.getPosixFilePermissions(file).equals(Files.getPosixFilePermissions(draft))) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
        }
    }

    /** A process that is killed while saving leaves its draft behind. Such a draft is kept until a newer save is in place. */
    private static void removeAbandonedDrafts(Path folder, String prefix) {
        Pattern drafts = Pattern.compile(Pattern.quote(prefix) + "(\\d{1,18})\\.\\d+" + Pattern.quote(SUFFIX));
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher draft = drafts.matcher(file.getFileName().toString());
                if (draft.matches()
                        && ProcessHandle.of(Long.parseLong(draft.group(1))).isEmpty()) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            // The save has succeeded, and the next will try again.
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
