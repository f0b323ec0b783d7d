package quiver.prefabs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.index.TileIndex;
import quiver.internal.text.Spelling;
import quiver.internal.world.SchemaReader;
import quiver.random.RandomStream;
import quiver.state.SaveRules;
import quiver.world.Prefab;
import quiver.world.QuiverPlugin;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

/**
 * A game's prefabs and spawn tables, read from TOML or JSON files. One serves all the game's worlds: add it to each with
 * {@code WorldBuilder.with}, which checks the files against that world and lets its systems have it as a field.
 *
 * <pre>{@code
 * [goblin]
 * extends = ["monster", "archer"]   # later parents win; tables merge key by key, and lists are replaced
 * kind = "creature"
 * speed = 120
 * sight = 8                         # or "unlimited"
 * flags = ["hostile", "-asleep"]    # added to the inherited ones, or taken away
 * Vitals = { health = 7 }           # a row of any table in the schema
 * Look = { glyph = "g", colour = "#40A040" }
 * Coward = true                     # false takes an inherited component or row away
 * contents = ["bow", { spawn = "arrow", count = "2d4", chance = 0.5 }]
 *
 * [cave]
 * oneOf = [
 *     { spawn = "goblin", weight = 10, depth = "1-4", count = "2-3" },
 *     { spawn = "warband", weight = { 3 = 1, 6 = 8 } },   # none above depth 3, and 8 from depth 6
 *     { spawn = "nothing", weight = 5 },
 * ]
 *
 * [warband]
 * allOf = ["chief", { spawn = "goblin", count = 4 }]
 * }</pre>
 *
 * <p>Each ancestor is applied once, after its own parents. So what a second parent merely inherits from a common ancestor
 * does not undo what the first says.
 *
 * <p>A field may be a primitive or its box, a {@code String}, an enum, a {@link Prefab}, a {@link SpawnTable}, a
 * {@linkplain PrefabsBuilder#constant constant}, one of the game's records or classes, or an array, collection or map of
 * these. An {@code int} also takes a colour as "#RRGGBB" or "#AARRGGBB". Fields that a file does not name keep their
 * defaults. In the names of prefabs, components, tables, fields, enum constants and flags, letter case, spaces, hyphens
 * and underscores make no difference.
 *
 * <p>Spawning allocates nothing if every component is pooled. Each entity has its own containers and objects, so that
 * holds only where the component's constructor makes them and they can be refilled, as {@code final List<String> tags =
 * new ArrayList<>()} can. A record is made anew for each entity, since the state hash counts which objects
 * are shared, and a load would not keep that. Reserving a prefab does not reserve its contents.
 *
 * <p>The prefabs are no part of a world's state. A saved field that holds one, or a spawn table, is stored as its name.
 * Worlds on several threads may share this, as long as none runs during a reload.
 *
 * <p>A file can be 1 MiB. Brackets, inheritance and contents can each nest 32 deep. One prefab or roll can come to 10,000
 * entities, and all prefabs together can hold 2,000,000 values.
 */
public final class Prefabs implements QuiverPlugin {
    /** The {@linkplain QuiverWorld#random stream} that contents and {@link #spawn} draw from. */
    static final String STREAM = "prefabs";

    private final List<PrefabsBuilder.Source> sources;
    private final Vocabulary vocabulary;
    private Edition edition;

    /** Null until a world has been checked against all the files. */
    private @Nullable Needs needs;

    private record Joiner(Consumer<QuiverWorld> join) implements SchemaReader {
        @Override
        public void readSchema(QuiverWorld world) {
            join.accept(world);
        }
    }

    Prefabs(List<PrefabsBuilder.Source> sources, Vocabulary vocabulary) throws IOException {
        this.sources = sources;
        this.vocabulary = vocabulary;
        edition = new Edition(readDocuments(), vocabulary, new Registry(vocabulary.coded()));
        edition.publishTables();
    }

    public static PrefabsBuilder builder() {
        return new PrefabsBuilder();
    }

    /** Building the world throws a {@link PrefabException} if the files name anything that it lacks or cannot hold. */
    @Override
    public void setup(WorldBuilder builder) {
        setUp(builder, this::join);
    }

    /**
     * The plugin for a world that lacks systems or flags on purpose, such as a town without combat. Building it checks
     * nothing, and spawning a prefab that it cannot hold is an error. Give this to {@code
     * LevelsBuilder.saveSharedWith} too, if a shared service saves a prefab or a spawn table.
     */
    public QuiverPlugin partial() {
        return builder -> setUp(builder, this::joinPartly);
    }

    /**
     * The prefab of this name. It is the same object after a reload, and then spawns the new version, as do prefabs derived
     * from it. It can be looked up at once, and spawned from the time that the first world's systems initialise.
     */
    public Prefab get(String name) {
        return lookUp(edition.prefabs, name, "prefab");
    }

    /** The spawn table of this name, which is the same object after a reload. */
    public SpawnTable table(String name) {
        return lookUp(edition.tables, name, "spawn table");
    }

    /** Whether there is a prefab or a spawn table of this name. An abstract prefab does not count. */
    public boolean has(String name) {
        return edition.prefabs.find(name) != null || isTable(name);
    }

    public boolean isTable(String name) {
        return edition.tables.find(name) != null;
    }

    /** The names of the prefabs that can be spawned, as a new list: the coded ones, and then in the order of the files. */
    public List<String> names() {
        return List.copyOf(edition.prefabs.names());
    }

    /** The names of the spawn tables, as a new list in the order of the files. */
    public List<String> tableNames() {
        return List.copyOf(edition.tables.names());
    }

    /** Spawns a prefab, or a roll of a spawn table, at one {@linkplain #spawn(QuiverWorld, List) point}. */
    public int[] spawn(QuiverWorld world, String name, int x, int y) {
        return spawn(world, List.of(new SpawnPoint(name, x, y)));
    }

    /**
     * Spawns what each point names in the world's {@link TileIndex}, and returns the entities: the first of each point, and
     * then the others. Tables are rolled at the world's {@linkplain PrefabsBuilder#depth depth}. If anything fails, no
     * entity is left. It allocates.
     *
     * <p>The first stands on the point, unless it is a creature and another is there. The others take the nearest tiles
     * within 16 steps that have nothing of their kind. With no such tile, a creature or a large entity is left out, and
     * anything else is piled on the point.
     */
    public int[] spawn(QuiverWorld world, List<SpawnPoint> points) {
        world.workers().guard().checkMayChange("spawn");
        RandomStream random = world.random(STREAM);
        long position = random.position();
        try {
            List<Placer.Group> groups = points.stream()
                    .map(point -> new Placer.Group(point, roll(point, world, random)))
                    .toList();
            return Placer.spawn(world, groups, edition.registry);
        } catch (RuntimeException e) {
            random.setPosition(position);
            throw e;
        }
    }

    /**
     * Reads the files again and checks them against a world that has all that they name, for all worlds. Later spawns follow the new files, and living
     * entities stay as they are. Whoever holds a prefab that the files have dropped keeps its last version.
     *
     * @return false if no text has changed, and then nothing was parsed
     * @throws PrefabException if a file is wrong. After any failure, the earlier prefabs and tables are all still in use
     */
    public boolean reload(QuiverWorld world) throws IOException {
        world.workers().guard().checkMayChange("reload prefabs");
        List<Document> documents = readDocuments();
        if (documents.equals(edition.documents)) {
            return false;
        }
        Edition next = new Edition(documents, vocabulary, edition.registry);
        needs = Assembler.publish(next, vocabulary, world);
        next.publishTables();
        edition = next;
        return true;
    }

    private void setUp(WorldBuilder builder, Consumer<QuiverWorld> join) {
        for (String name : vocabulary.constants().names()) {
            builder.register(
                    "the constant " + name,
                    Objects.requireNonNull(vocabulary.constants().find(name)));
        }
        builder.borrow(this, new Joiner(join))
                .saves(vocabulary.types().things().toArray(Class<?>[]::new))
                .saves(SaveRules.none()
                        .withType(
                                Prefab.class,
                                String.class,
                                prefab -> edition.registry.nameOf(prefab),
                                this::savedPrefab)
                        .withType(SpawnTable.class, String.class, SpawnTable::name, this::savedTable));
    }

    private synchronized void joinPartly(QuiverWorld world) {
        if (needs == null) {
            Assembler.publishWhatFits(edition, vocabulary, world);
        }
    }

    private synchronized void join(QuiverWorld world) {
        if (needs == null) {
            needs = Assembler.publish(edition, vocabulary, world);
        } else {
            needs.check(new Offer(world, vocabulary));
        }
    }

    private List<Prefab> roll(SpawnPoint point, QuiverWorld world, RandomStream random) {
        Prefab prefab = edition.prefabs.find(point.name());
        SpawnTable table = edition.tables.find(point.name());
        if (prefab != null) {
            return List.of(prefab);
        } else if (table == null) {
            throw new IllegalArgumentException("At the spawn point " + point.x() + "," + point.y() + ", "
                    + Names.unknown(point.name(), "prefab or spawn table", List.of(names(), edition.tables.names())));
        } else if (vocabulary.depthOf() == null && edition.usesDepth(table)) {
            throw new IllegalStateException("The spawn table " + table
                    + " depends on the depth. Say how deep a world is with PrefabsBuilder.depth().");
        }
        return table.roll(random, edition.usesDepth(table) ? vocabulary.depthOf(world) : 0);
    }

    private Prefab savedPrefab(String name) {
        Registry.Slot slot = edition.registry.prefabs().find(name);
        return slot != null ? slot.follower : get(name);
    }

    private SpawnTable savedTable(String name) {
        return lookUp(edition.registry.tables(), name, "spawn table");
    }

    private <T> T lookUp(Names<T> names, String name, String what) {
        T thing = names.find(name);
        if (thing == null) {
            String cause = has(name)
                    ? "It is a " + (isTable(name) ? "spawn table." : "prefab.")
                    : edition.definitions.find(name) != null ? "It is abstract." : Spelling.advice(name, names.names());
            throw new IllegalArgumentException("There is no " + what + " named \"" + name + "\". " + cause);
        }
        return thing;
    }

    private List<Document> readDocuments() throws IOException {
        List<Document> documents = new ArrayList<>();
        for (PrefabsBuilder.Source source : sources) {
            documents.addAll(source.read());
        }
        return documents;
    }
}
