package quiver.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** Outside test files, from the folder named by {@code -Dquiver.corpus}. */
public final class Corpus {
    /** Maven leaves out the tests with this tag unless it is given the folder. */
    public static final String TAG = "corpus";

    private Corpus() {}

    /** The file, or skips the calling test if no corpus was given. */
    public static Path file(String relativePath) {
        String folder = System.getProperty("quiver.corpus");
        assumeTrue(folder != null, "Needs " + relativePath + " from -Dquiver.corpus=DIR");
        return Path.of(folder, relativePath);
    }
}
