package quiver.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Outside files for the benchmarks that have Corpus in their name. */
public final class CorpusFiles {
    private CorpusFiles() {}

    /** A file in the folder named by QUIVER_CORPUS, which by default is ../shared/corpus. */
    public static Path find(String relativePath) {
        Path file =
                Path.of(Objects.requireNonNullElse(System.getenv("QUIVER_CORPUS"), "../shared/corpus"), relativePath);
        if (!Files.isRegularFile(file)) {
            throw new IllegalStateException(
                    file.toAbsolutePath().normalize()
                            + " is missing. Set QUIVER_CORPUS to the corpus folder, or leave these benchmarks out with -e Corpus.");
        }
        return file;
    }
}
