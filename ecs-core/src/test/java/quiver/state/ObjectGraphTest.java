package quiver.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import com.artemis.Entity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.world.QuiverWorld;

class ObjectGraphTest {
    private static final SaveRules NO_RULES = SaveRules.none();

    static final class Link {
        Link next;
        Set<Link> neighbours;
        int number;
    }

    record Cons(Cons rest) {}

    record Doubled(int value) {
        Doubled {
            value *= 2;
        }
    }

    record Copied(List<Object> items) {
        Copied {
            items = new ArrayList<>(items);
        }
    }

    static final class Key {
        transient int secret;

        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && secret == key.secret;
        }

        @Override
        public int hashCode() {
            return secret;
        }
    }

    static final class Shelf {
        final List<String> books = new ArrayList<>();
        final transient List<String> view = Collections.unmodifiableList(books);

        Shelf(String first) {
            books.clear();
        }
    }

    static final class Counted {
        static int built;

        final int serial = ++built;
    }

    static final class Numbered {
        static int built;

        final int serial = ++built;
        transient String texture = "blank";
    }

    /** It cannot be hashed until its constructor has run. */
    static final class Salted {
        final transient int[] salt = {7};

        @Override
        public boolean equals(Object other) {
            return this == other;
        }

        @Override
        public int hashCode() {
            return salt[0];
        }
    }

    public static final class Rank extends Component {
        String title;

        @Override
        public boolean equals(Object other) {
            return other instanceof Rank rank && title.equals(rank.title);
        }

        @Override
        public int hashCode() {
            return title.hashCode();
        }
    }

    @Test
    void generatedGraphsLoadAsTheyWere() {
        for (int seed = 0; seed < Integer.getInteger("quiver.graphs", 400); seed++) {
            Object graph = Graphs.of(seed);
            assertThat(Graphs.describe(Holder.reload(graph, Graphs.TYPES)))
                    .as("seed %d", seed)
                    .isEqualTo(Graphs.describe(graph));
        }
    }

    @Test
    void generatedGraphsLoadAndHashAlikeInAnotherJvm(@TempDir Path folder) throws IOException, InterruptedException {
        StringBuilder expected = new StringBuilder();
        for (int seed = 0; seed < 60; seed++) {
            QuiverWorld world = Holder.holding(Graphs.of(seed), NO_RULES, Graphs.TYPES);
            world.save(folder.resolve(seed + ".sav"));
            expected.append(Graphs.digest(world));
        }
        Path java = Path.of(System.getProperty("quiver.otherJdk", System.getProperty("java.home")), "bin", "java");
        Process other = new ProcessBuilder(
                        java.toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Graphs.class.getName(),
                        folder.toString(),
                        "60")
                .redirectErrorStream(true)
                .start();

        assertThat(other.getInputStream()).hasContent(expected.toString());
        assertThat(other.waitFor()).isZero();
    }

    @Test
    void graphsThatDifferHashDifferently() {
        Map<Long, String> descriptionByHash = new HashMap<>();
        for (int seed = 0; seed < 400; seed++) {
            Object graph = Graphs.of(seed);
            long hash = Holder.holding(graph, NO_RULES).stateHash();
            assertThat(descriptionByHash.computeIfAbsent(hash, key -> Graphs.describe(graph)))
                    .isEqualTo(Graphs.describe(graph));
            Graphs.Thing thing = (Graphs.Thing) ((Graphs.Pair) graph).second();
            thing.weight++;
            assertThat(Holder.holding(graph, NO_RULES).stateHash()).isNotEqualTo(hash);
        }
    }

    @Test
    void chainsAndRingsMayBeAnyLength() {
        Link first = new Link();
        Link last = first;
        Cons list = null;
        for (int i = 1; i < 100_000; i++) {
            last.next = new Link();
            last = last.next;
            last.number = i;
            list = new Cons(list);
        }
        last.next = first;

        Link ring = Holder.reload(first, Link.class);
        Cons loaded = Holder.reload(list, Cons.class);

        assertThat(Stream.iterate(ring.next, link -> link != ring, link -> link.next)
                        .count())
                .isEqualTo(99_999);
        assertThat(Stream.iterate(loaded, Objects::nonNull, Cons::rest).count()).isEqualTo(99_999);
    }

    /** Each room is reached along more paths than could ever be walked, and none can be told from the rest. */
    @Test
    void theHashReadsEachObjectOnce() {
        AtomicInteger reads = new AtomicInteger();
        SaveRules counting = NO_RULES.withType(
                Thread.class, String.class, thread -> "read " + 0 * reads.incrementAndGet(), name -> new Thread());
        List<Link> rooms = Stream.generate(Link::new).limit(300).toList();
        rooms.forEach(room -> room.neighbours = new HashSet<>(rooms));
        QuiverWorld world = Holder.world(counting);
        Object shared = List.of(rooms.get(0), new Thread());
        IntStream.range(0, 1000).forEach(i -> world.edit(world.create()).create(Holder.class).value = shared);

        long hash = world.stateHash();

        assertThat(reads).hasValue(1);
        rooms.get(7).neighbours.remove(rooms.get(9));
        assertThat(world.stateHash()).isNotEqualTo(hash);
    }

    @Test
    void whatWouldLoadDifferentlyIsRefusedAndTheEarlierFileStays(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("game.sav");
        Holder.world(NO_RULES).save(file);
        byte[] earlier = Files.readAllBytes(file);
        Copied copied = new Copied(List.of(1));
        Copied inItself = new Copied(List.of());
        inItself.items.add(inItself);
        Set<Key> secrets = new HashSet<>();
        for (int i = 0; i < 2; i++) {
            Key key = new Key();
            key.secret = i;
            secrets.add(key);
        }
        IdentityHashMap<Object, String> causes = new IdentityHashMap<>();
        causes.put(new Doubled(2), "changes value");
        causes.put(List.of(copied, copied.items), "Copied.items cannot be stored");
        causes.put(inItself, "would not load");
        causes.put(secrets, "only 1 of them differ");

        causes.forEach((value, cause) -> assertThatThrownBy(
                        () -> Holder.holding(value, NO_RULES, Doubled.class, Copied.class, Key.class)
                                .save(file))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining(cause));

        assertThat(file).hasBinaryContent(earlier);
        assertThat(Holder.reload(copied, Copied.class)).isEqualTo(copied);
    }

    @Test
    void savingRunsNoConstructorUnlessAKeyNeedsIt() {
        QuiverWorld world = Holder.holding(new Numbered(), NO_RULES, Numbered.class);
        int built = Numbered.built;

        assertThat(world.snapshot()).isNotNull();

        assertThat(Numbered.built).isEqualTo(built);
        assertThat(Holder.reload(new Numbered(), Numbered.class).texture).isEqualTo("blank");
        assertThat(Holder.reload(new HashSet<>(Set.of(new Salted())), Salted.class))
                .hasSize(1);
    }

    @Test
    void aConstructorRunsOnlyToInitialiseWhatIsNotStored() {
        Shelf shelf = new Shelf("");
        shelf.books.add("atlas");
        Counted counted = new Counted();
        int built = Counted.built;

        assertThat(Holder.reload(shelf, Shelf.class).view).containsExactly("atlas");
        assertThat(Holder.reload(counted, Counted.class).serial).isEqualTo(counted.serial);
        assertThat(Counted.built).isEqualTo(built);
    }

    @Test
    void setsOfComponentsAndEntitiesFindThem() {
        QuiverWorld world = Holder.holding(null, NO_RULES, Rank.class);
        Set<Object> members = new HashSet<>();
        for (String title : List.of("earl", "duke", "king")) {
            Entity entity = world.createEntity();
            Rank rank = entity.edit().create(Rank.class);
            rank.title = title;
            Collections.addAll(members, entity, rank);
        }
        world.getMapper(Holder.class).get(0).value = members;
        QuiverWorld loaded = Holder.world(NO_RULES, Rank.class);

        loaded.restore(world.snapshot());

        Set<?> found = (Set<?>) Holder.valueIn(loaded);
        assertThat(found).hasSize(6);
        for (int entity = 1; entity <= 3; entity++) {
            assertThat(found.contains(loaded.getEntity(entity))).isTrue();
            assertThat(found.contains(loaded.getMapper(Rank.class).get(entity))).isTrue();
        }
    }
}
