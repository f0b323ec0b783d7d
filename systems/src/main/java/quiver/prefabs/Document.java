package quiver.prefabs;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import quiver.internal.io.ByteOrderMarks;

/** The text of one file, whose name says which format it is in. */
record Document(String name, String text) {
    Document {
        if (!isPrefabFile(name)) {
            throw new PrefabException(name + ": the name of a prefab file must end in .toml or .json.");
        }
        if (text.length() > Limits.FILE_BYTES) {
            throw tooLarge(name);
        }
        // A reload that catches an editor in the middle of saving must not drop the file's prefabs.
        if (text.isBlank()) {
            throw new PrefabException(name + ": the file is empty. Define a prefab in it, or remove it.");
        }
    }

    static boolean isPrefabFile(String name) {
        return endsIn(name, ".toml") || endsIn(name, ".json");
    }

    /** Reads and closes a stream: UTF-8, unless a byte-order mark says UTF-16. */
    static Document read(String name, InputStream stream) throws IOException {
        try (BufferedInputStream in = new BufferedInputStream(stream)) {
            Charset charset = ByteOrderMarks.detect(in);
            byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
            if (bytes.length > Limits.FILE_BYTES) {
                throw tooLarge(name);
            }
            String text = new String(bytes, charset);
            int undecoded = text.indexOf('\uFFFD');
            if (undecoded >= 0) {
                int line = (int) text.substring(0, undecoded + 1).lines().count();
                throw Node.error(name, line, "this is not UTF-8 text. Save the file as UTF-8.");
            }
            return new Document(name, text);
        }
    }

    /** The prefabs and spawn tables, in the order of the file. */
    List<Node> sections() {
        return endsIn(name, ".toml") ? TomlNodes.parse(this) : JsonNodes.parse(this);
    }

    void checkNesting(int line, int depth) {
        if (depth > Limits.NESTING) {
            throw Node.error(name, line, "lists and tables can nest " + Limits.NESTING + " deep.");
        }
    }

    private static boolean endsIn(String name, String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private static PrefabException tooLarge(String name) {
        return new PrefabException(
                name + ": a prefab file can be " + (Limits.FILE_BYTES >> 20) + " MiB at most. Split it into several.");
    }
}
