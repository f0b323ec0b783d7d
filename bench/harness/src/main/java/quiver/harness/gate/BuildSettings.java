package quiver.harness.gate;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.commons.io.input.BOMInputStream;
import quiver.harness.text.Text;

/**
 * How a project builds its JMH jar.
 *
 * @param command a shell command, run in the project's folder
 * @param jar the path or glob of what the command makes, relative to that folder
 */
public record BuildSettings(String command, String jar) {
    public static final String FILE = "gate.properties";
    public static final String USUAL_COMMAND = "mvn -B -q -DskipTests package";
    public static final String USUAL_JAR = "target/benchmarks.jar";
    static final BuildSettings USUAL = new BuildSettings(USUAL_COMMAND, USUAL_JAR);

    private static final int MAX_BYTES = 256 << 10;

    /** What the folder's file says, or the fallback if it has no such file. */
    static BuildSettings read(Path folder, BuildSettings fallback) throws IOException {
        Path file = folder.resolve(FILE);
        if (!Files.exists(file)) {
            return fallback;
        }
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
            throw new IOException(file + " must be a file of at most " + (MAX_BYTES >> 10)
                    + " KiB. It takes two lines, build and jar.");
        }
        Properties settings = new Properties();
        try (Reader in = new InputStreamReader(
                BOMInputStream.builder().setPath(file).get(), StandardCharsets.UTF_8.newDecoder())) {
            settings.load(in);
        } catch (CharacterCodingException | IllegalArgumentException e) {
            throw new IOException(file + " cannot be read. Save it as UTF-8, and write each backslash twice.", e);
        }
        for (String key : settings.stringPropertyNames()) {
            if (!key.equals("build") && !key.equals("jar")) {
                throw new IOException(file + " has the key '" + Text.printable(key) + "'. It takes build and jar.");
            }
        }
        return new BuildSettings(
                settings.getProperty("build", USUAL_COMMAND),
                settings.getProperty("jar", USUAL_JAR).strip());
    }
}
