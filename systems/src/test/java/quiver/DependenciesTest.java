package quiver;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a game pulls in by depending on quiver-systems. The pom writes the list of dependencies. */
class DependenciesTest {
    private static final List<Path> JARS = new ArrayList<>();

    @BeforeAll
    static void findJars(@TempDir Path folder) throws IOException {
        String classPath = Files.readString(Path.of("target/runtime-classpath.txt"));
        for (String entry : (classPath + File.pathSeparator + "target/classes").split(File.pathSeparator, -1)) {
            Path jar = Path.of(entry);
            if (Files.isDirectory(jar)) {
                jar = folder.resolve(JARS.size() + ".jar");
                int status = ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", entry, ".");
                assertThat(status).isZero();
            }
            JARS.add(jar);
        }
        assertThat(JARS).anyMatch(jar -> jar.toString().contains("artemis-odb"));
    }

    @Test
    void theJarsTakeAtMost12Megabytes() {
        assertThat(JARS.stream().mapToLong(jar -> jar.toFile().length()).sum())
                .as("the bytes in %s", JARS)
                .isLessThanOrEqualTo(12_000_000);
    }

    @Test
    void noJarHoldsNativeCode() throws IOException {
        for (Path jar : JARS) {
            assertThat(nativeLibrariesIn(jar)).as("native code in %s", jar).isEmpty();
        }
    }

    @Test
    void nativeCodeWouldBeFound() throws IOException, URISyntaxException {
        Path zstdJni = Path.of(
                Zstd.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        assertThat(nativeLibrariesIn(zstdJni)).isNotEmpty();
    }

    private static List<String> nativeLibrariesIn(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.matches(".*\\.(so(\\.\\d+)*|dll|dylib|jnilib|exe)"))
                    .toList();
        }
    }
}
