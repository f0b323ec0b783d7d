package quiver.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Outside files for the benchmarks that have Corpus in their name. */
public final class CorpusFiles {
    private CorpusFiles() {}

    /** The folder named by QUIVER_CORPUS, which by default is ../shared/corpus. */
    static Path folder() {
        return Path.of(Objects.requireNonNullElse(System.getenv("QUIVER_CORPUS"), "../shared/corpus"));
    }

    public static Path find(String relativePath) {
        Path file = folder().resolve(relativePath);
        if (!Files.isRegularFile(file)) {
            throw new IllegalStateException(
                    file.toAbsolutePath().normalize()
                            + " is missing. Set QUIVER_CORPUS to the corpus folder, or leave these benchmarks out with -e Corpus.");
        }
        return file;
    }
}
