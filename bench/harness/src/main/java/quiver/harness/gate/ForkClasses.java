package quiver.harness.gate;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import quiver.harness.fork.Mailbox;
import quiver.harness.jmh.BenchmarkId;

/**
 * Copies out the few classes that run beside a benchmark. The harness's whole jar would not do: shaded into a
 * candidate, it would put that candidate's code before the base's.
 */
final class ForkClasses {
    private static final List<Class<?>> PACKAGES = List.of(Mailbox.class, BenchmarkId.class);

    private ForkClasses() {}

    static Path copyTo(Path folder) throws IOException {
        Path home = home();
        if (Files.isDirectory(home)) {
            return copy(home, folder);
        }
        try (FileSystem jar = FileSystems.newFileSystem(home)) {
            return copy(jar.getPath("/"), folder);
        }
    }

    private static Path copy(Path root, Path folder) throws IOException {
        for (Class<?> member : PACKAGES) {
            String name = member.getPackageName().replace('.', '/');
            PathUtils.copyDirectory(root.resolve(name), Files.createDirectories(folder.resolve(name)));
        }
        return folder;
    }

    private static Path home() throws IOException {
        try {
            return Path.of(Mailbox.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException("Cannot find the harness's own jar.", e);
        }
    }
}
