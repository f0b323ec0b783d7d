package quiver.prefabs;

import com.artemis.Component;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.schema.SystemMarker;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;
import quiver.world.WorldBuilder;

/** Says where a game's {@link Prefabs} come from, and what their files may name. */
public final class PrefabsBuilder {
    private final List<Source> sources = new ArrayList<>();
    private final Names<Class<?>> types = new Names<>();
    private final Names<Long> kinds = new Names<>();
    private final Names<Object> constants = new Names<>();
    private final Names<Prefab> coded = new Names<>();
    private @Nullable ToIntFunction<QuiverWorld> depthOf;

    /** Is read again by each reload. */
    interface Source {
        List<Document> read() throws IOException;
    }

    PrefabsBuilder() {
        kind("creature", Kinds.CREATURE).kind("object", Kinds.OBJECT);
    }

    /**
     * Lets files name these components and tables by their simple names. A table that a system has as a field, or keeps
     * itself, needs no mention. No other class is ever looked up by a name in a file.
     */
    public PrefabsBuilder types(Class<?>... componentsAndTables) {
        for (Class<?> type : componentsAndTables) {
            if (SystemMarker.class.isAssignableFrom(type)
                    || !(Component.class.isAssignableFrom(type) || Table.class.isAssignableFrom(type))) {
                throw new IllegalArgumentException(
                        type.getSimpleName()
                                + " is not one of the game's components or tables. The types of their fields, and the tables of systems, need no mention.");
            }
            add(types, type.getSimpleName(), type, "types");
        }
        return this;
    }

    /** Names one of the game's own {@linkplain Kinds#custom kinds}, beside "creature" and "object". */
    public PrefabsBuilder kind(String name, long kind) {
        return add(kinds, name, HasKind.of(kind).value().longValue(), "kinds");
    }

    /**
     * Names a number or an object, such as a projectile type, for any field or column that can hold it. Each world
     * {@linkplain WorldBuilder#register registers} an object, so that it is saved as its name. A number is saved as
     * itself.
     */
    public PrefabsBuilder constant(String name, Object value) {
        return add(constants, name, value, "constants");
    }

    /** Names a coded prefab, which files may then extend, contain and spawn, and maps may name. */
    public PrefabsBuilder prefab(String name, Prefab prefab) {
        return add(coded, name, prefab, "prefabs");
    }

    /**
     * Says how deep a world is, for the spawn tables that contents and {@link Prefabs#spawn} roll. The function is asked on
     * each such spawn that depends on the depth, and should read something that is fixed or saved.
     */
    public PrefabsBuilder depth(ToIntFunction<QuiverWorld> depthOf) {
        this.depthOf = depthOf;
        return this;
    }

    /** Adds a {@code .toml} or {@code .json} file, or all such files in a folder and below it that are not hidden. */
    public PrefabsBuilder file(Path fileOrFolder) {
        sources.add(() -> {
            List<Document> documents = new ArrayList<>();
            for (Path file : Files.isDirectory(fileOrFolder) ? filesIn(fileOrFolder) : List.of(fileOrFolder)) {
                documents.add(Document.read(file.toString(), Files.newInputStream(file)));
            }
            return documents;
        });
        return this;
    }

    /** Adds a file on the class path, which is found as by {@link Class#getResourceAsStream}. */
    public PrefabsBuilder resource(Class<?> beside, String name) {
        sources.add(() -> {
            InputStream in = beside.getResourceAsStream(name);
            if (in == null) {
                throw new FileNotFoundException("The class path has no " + name
                        + (name.startsWith("/")
                                ? "."
                                : " in the package of " + beside.getName()
                                        + ". Start the name with / to look from the root."));
            }
            return List.of(Document.read(name, in));
        });
        return this;
    }

    /** Adds a text, with a name for messages that ends in {@code .toml} or {@code .json}. */
    public PrefabsBuilder text(String name, String text) {
        sources.add(() -> List.of(new Document(name, text)));
        return this;
    }

    /**
     * Reads the files. What they say of components, tables and flags is checked when the first world is built.
     *
     * @throws PrefabException if a file is malformed or past a limit, or its spawn tables are wrong
     */
    public Prefabs read() throws IOException {
        return new Prefabs(
                List.copyOf(sources),
                new Vocabulary(types.copy(), kinds.copy(), constants.copy(), coded.copy(), depthOf));
    }

    private <T> PrefabsBuilder add(Names<T> names, String name, T thing, String what) {
        T earlier = names.find(name);
        if (earlier != null && !earlier.equals(thing)) {
            throw new IllegalArgumentException(
                    "Two " + what + " are named " + name + ", and a file could not tell them apart. Rename one.");
        }
        names.put(name, thing);
        return this;
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        // Editors keep locks and backups in hidden files and folders.
        Pattern hidden = Pattern.compile("(^|[/\\\\])\\.");
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = all.filter(file -> Document.isPrefabFile(file.toString()) && Files.isRegularFile(file))
                    .filter(file ->
                            !hidden.matcher(folder.relativize(file).toString()).find())
                    .sorted(Comparator.comparing(file -> file.toString().replace('\\', '/')))
                    .toList();
            if (files.isEmpty()) {
                throw new FileNotFoundException("The folder " + folder + " has no .toml or .json file.");
            }
            return files;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
