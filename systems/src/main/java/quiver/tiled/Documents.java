package quiver.tiled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Opens the files of one map. Each tileset and template is read once, however often it is referred to. */
final class Documents {
    private static final Set<String> JSON_EXTENSIONS = Set.of("tmj", "tsj", "tj", "json");

    final Limits limits = new Limits();

    private final Map<Path, Tileset> tilesets = new HashMap<>();
    private final Map<Path, MapObject> templates = new HashMap<>();
    private final Set<Path> beingRead = new HashSet<>();

    static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    static boolean isJson(Path file) {
        return JSON_EXTENSIONS.contains(extension(file));
    }

    /** Parses a file that should hold a map, a tileset or a template. */
    Node open(Path file, String kind) throws IOException {
        Origin whole = new Origin(file, 0);
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw whole.error(Files.isDirectory(file) ? "this is a folder, not a file" : "this is not a regular file");
        }
        if (Files.size(file) == 0) {
            throw whole.error("the file is empty");
        }
        limits.spendBytes(Files.size(file), whole);
        Node root = isJson(file) ? JsonDocument.parse(file, kind, limits) : XmlDocument.parse(file, limits);
        String found = root.text("type", kind);
        if (!found.equals(kind)) {
            throw root.origin.error("this holds a " + Origin.quote(found) + ", not a Tiled " + kind);
        }
        return root;
    }

    /** The tileset that is embedded in an entry, or that the entry refers to. */
    Tileset tileset(Node entry) {
        return entry.has("source")
                ? follow(entry.get("source"), "tileset", tilesets, this::tileset)
                : new Tileset(entry, this);
    }

    MapObject template(Node reference) {
        return follow(reference, "template", templates, root -> {
            List<Node> entries = root.has("tileset") ? List.of(root.get("tileset")) : List.of();
            return new MapObject(root.get("object"), new Tilesets(entries, this), this);
        });
    }

    private <T> T follow(Node reference, String kind, Map<Path, T> known, Function<Node, T> reader) {
        Path file = reference.asPath();
        String subject = "the " + kind + " " + file;
        try {
            Path identity = file.toRealPath();
            T value = known.get(identity);
            if (value == null) {
                if (!beingRead.add(identity)) {
                    throw reference.origin.error(subject + " leads back to itself");
                }
                if (beingRead.size() > Limits.MAX_REFERENCE_DEPTH) {
                    throw reference.origin.error("files can refer to files " + Limits.MAX_REFERENCE_DEPTH + " deep");
                }
                value = reader.apply(open(file, kind));
                beingRead.remove(identity);
                known.put(identity, value);
            }
            return value;
        } catch (NoSuchFileException e) {
            throw reference.origin.error(subject + " does not exist");
        } catch (IOException e) {
            throw reference.origin.error(subject + " cannot be read: " + e);
        }
    }
}
