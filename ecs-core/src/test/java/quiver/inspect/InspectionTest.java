package quiver.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import com.artemis.annotations.Transient;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.relations.Containment;
import quiver.state.Saved;
import quiver.world.EntityHandle;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

class InspectionTest {
    private static final int SHEEP = 20;

    enum Mood {
        CALM,
        CROSS
    }

    static final class Link {
        int value;
        Link next;
    }

    public static final class Sheep extends Component {
        String name = "Dolly";
        Mood mood = Mood.CALM;
        float wool = 1.5f;
        IntArrayList meals = IntArrayList.of(1, 2, 3);
        Map<String, Integer> votes = new HashMap<>(Map.of("b", 2, "a", 1));
        Link chain;
        Object other;

        @EntityHandle
        long friend;
    }

    @Transient
    public static final class Sprite extends Component {
        boolean flipped = true;
    }

    public static final class Heavy extends Packed {}

    public static final class Weights extends Table<Heavy> {
        int[] kilos;
    }

    static final class Farmer {
        @Saved
        final List<String> diary = new ArrayList<>(List.of("rain"));
    }

    /** Sheep 0 to 19 in a row, and a bell, 20, inside the first. */
    private static final class Farm {
        final TileIndex tiles = new TileIndex(32, 32);
        final ActionQueue actions = new ActionQueue();
        final Containment inside = new Containment();
        final Farmer farmer = new Farmer();
        final QuiverWorld world = QuiverWorld.builder()
                .flags("shorn")
                .service(tiles, inside, farmer)
                .with(actions)
                .build();
        final ActionType graze = actions.define("graze", (entity, payload) -> {});
        final long[] tickets = new long[SHEEP];

        Farm() {
            for (int i = 0; i < SHEEP; i++) {
                int entity = tiles.spawn(
                        Prefab.EMPTY.withRow(Weights.class, (t, row) -> t.kilos[row] = 60), Kinds.CREATURE, i, 0);
                world.getMapper(Sheep.class).create(entity);
                tickets[i] = actions.schedule(graze, 100 + i, entity);
            }
            inside.put(world.create(), 0);
            world.flush();
        }

        Sheep sheep(int entity) {
            return world.getMapper(Sheep.class).get(entity);
        }

        SnapshotView view() {
            return SnapshotView.of(world.snapshot());
        }
    }

    private final Farm one = new Farm();
    private final Farm other = new Farm();

    @Test
    void randomChangesAreFoundWhereTheyWereMade() {
        Map<String, ObjIntConsumer<Farm>> changeByField = new TreeMap<>(Map.of(
                "Sheep.name", (farm, entity) -> farm.sheep(entity).name = "Molly",
                "Sheep.mood", (farm, entity) -> farm.sheep(entity).mood = Mood.CROSS,
                "Sheep.wool", (farm, entity) -> farm.sheep(entity).wool = Math.nextUp(1.5f),
                "Sheep.meals[3]", (farm, entity) -> farm.sheep(entity).meals.add(4),
                "Sheep.votes[\"b\"]", (farm, entity) -> farm.sheep(entity).votes.put("b", 3),
                "Sheep.friend", (farm, entity) -> farm.sheep(entity).friend = farm.world.handle(0),
                "Weights.kilos",
                        (farm, entity) -> {
                            Weights weights = farm.world.table(Weights.class);
                            weights.kilos[weights.row(entity)] = 61;
                        },
                "flags.shorn", (farm, entity) -> farm.world.flag("shorn").add(entity),
                "Places.tile", (farm, entity) -> farm.tiles.move(entity, entity, 1),
                "actions.graze", (farm, entity) -> farm.actions.reschedule(farm.tickets[entity], 5)));
        List<String> fields = List.copyOf(changeByField.keySet());
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            Farm changed = new Farm();
            Set<String> expected = new HashSet<>();
            int lowest = SHEEP;
            for (int i = random.nextInt(6); i >= 0; i--) {
                int entity = random.nextInt(SHEEP);
                String field = fields.get(random.nextInt(fields.size()));
                changeByField.get(field).accept(changed, entity);
                expected.add(entity + " " + field);
                lowest = Math.min(lowest, entity);
            }
            assertThat(one.view()
                            .differencesFrom(changed.view())
                            .filter(difference -> difference.entity() >= 0)
                            .map(difference -> difference.entity() + " " + difference.field()))
                    .containsExactlyInAnyOrderElementsOf(expected);
            Difference first = one.world.firstDifference(changed.world).orElseThrow();
            assertThat(first.entity()).isEqualTo(lowest);
            assertThat(expected).contains(lowest + " " + first.field());
        }
    }

    @Test
    void twinsDoNotDiffer() {
        one.sheep(0).other = new HashSet<>(List.of("Aa", "BB"));
        other.sheep(0).other = new HashSet<>(List.of("BB", "Aa"));
        assertThat(one.world.firstDifference(other.world)).isEmpty();
        assertThat(one.view().differencesFrom(other.view())).isEmpty();
    }

    @Test
    void aDespawnAServiceAndARandomStreamAreNamed() {
        other.world.random("weather").nextInt(6);
        assertThat(firstDifference()).startsWith("random.streams.weather is missing in the first");
        one.world.random("weather").nextInt(6);
        other.farmer.diary.add("sun");
        assertThat(firstDifference()).isEqualTo("Farmer.diary[1] is missing in the first and \"sun\" in the second");
        other.world.delete(7);
        assertThat(firstDifference()).isEqualTo("entity 7: alive is true in the first and false in the second");
        other.inside.put(SHEEP, 3);
        assertThat(firstDifference())
                .startsWith("entity 0: Containment.sources is [entity 20] in the first and missing");
    }

    @Test
    void aLiveEntityReadsAsItsSaveDoes() {
        one.sheep(0).friend = one.world.handle(3);
        one.world.flag("shorn").add(0);
        String[] lines = {
            "Sheep.chain = null",
            "Sheep.friend = entity 3",
            "Sheep.meals = IntArrayList([1, 2, 3])",
            "Sheep.mood = CALM",
            "Sheep.name = \"Dolly\"",
            "Sheep.votes = {\"a\": 1, \"b\": 2}",
            "Sheep.wool = 1.5",
            "Weights.kilos = 60",
            "Kinds.kind = 1",
            "Places.tile = 0,0",
            "Containment.sources = [entity 20]",
            "flags.shorn = true",
            "actions.graze = in 100 ms"
        };
        assertThat(one.world.describe(0)).map(Detail::toString).contains(lines);
        assertThat(one.view().describe(0)).map(Detail::toString).contains(lines);
        List<Detail> unindexed = one.world.describe(0);
        one.actions.indexByTarget();
        assertThat(one.world.describe(0)).isEqualTo(unindexed);
        assertThatThrownBy(() -> one.world.describe(99)).hasMessageContaining("99");
    }

    @Test
    void whatCannotBeSavedIsStillDescribedAndCompared() {
        for (Farm farm : List.of(one, other)) {
            farm.sheep(0).other = (Runnable) () -> {};
            farm.world.getMapper(Sprite.class).create(0);
        }
        other.sheep(2).name = "Molly";
        assertThat(firstDifference()).startsWith("entity 2: Sheep.name");
        one.sheep(1).other = new Thread();
        assertThat(one.world.describe(0))
                .map(Detail::toString)
                .contains("Sheep.other = <lambda>", "Sprite.flipped = true");
        assertThat(one.world.describe(1)).map(Detail::toString).contains("Sheep.other = <java.lang.Thread>");
    }

    @Test
    void aLongRingIsComparedWithoutAStackAndPrintedShort() {
        for (Farm farm : List.of(one, other)) {
            Link last = new Link();
            last.value = farm == one ? 1 : 2;
            Link first = last;
            for (int i = 0; i < 50_000; i++) {
                Link link = new Link();
                link.next = first;
                first = link;
            }
            last.next = first;
            farm.sheep(0).chain = first;
            farm.sheep(1).chain = last;
        }
        // Fields are compared in the order of their names, so the search goes all the way round before it reads a
        // value.
        assertThat(firstDifference())
                .contains("Sheep.chain.next.next", " more).next", ".value is 1")
                .hasSizeLessThan(200);
        assertThat(one.view().withWidth(20).describe(0).get(1).value()).isEqualTo("Link{next=Link{next=...");
    }

    @Test
    @SuppressWarnings("IdentityHashMapUsage")
    void aMapThatHoldsItselfIsPrinted() {
        IdentityHashMap<Object, Object> map = new IdentityHashMap<>();
        one.sheep(0).other = map;
        map.put(new Link(), "x");
        map.put(map, "self");
        assertThat(one.world.describe(0))
                .map(Detail::toString)
                .contains("Sheep.other = {Link{next=null, value=0}: \"x\", {...}: \"self\"}");
    }

    @Test
    void theSharingOfObjectsIsADifference() {
        one.sheep(1).meals = one.sheep(0).meals;
        assertThat(firstDifference())
                .isEqualTo(
                        "entity 1: Sheep.meals is shared with Sheep.meals of entity 0 in the first and a separate object in the second");
        assertThat(other.view().differencesFrom(one.view()))
                .containsExactly(
                        new Difference(1, "Sheep.meals", "a separate object", "shared with Sheep.meals of entity 0"));
        other.sheep(9).name = "Molly";
        assertThat(one.view().differencesFrom(other.view()))
                .map(Difference::field)
                .containsExactly("Sheep.name");
    }

    @Test
    void savesDifferJustWhenHashesDoWhateverTheyShare() {
        List<Supplier<Object>> makers = List.of(
                Link::new,
                ArrayList::new,
                HashMap::new,
                () -> new int[0],
                () -> new Link[] {new Link()},
                () -> List.of(1),
                () -> Stream.empty().toList(),
                () -> new UUID(1, 2),
                () -> "ewe".repeat(2));
        for (Supplier<Object> maker : makers) {
            one.sheep(3).other = one.sheep(4).other = maker.get();
            other.sheep(3).other = maker.get();
            other.sheep(4).other = maker.get();
            assertThat(one.view().differencesFrom(other.view()).map(Difference::entity))
                    .as("%s", maker.get())
                    .isEqualTo(one.world.stateHash() == other.world.stateHash() ? List.of() : List.of(4));
        }
    }

    @Test
    void longTextsAreShownWhereTheyDifferAndControlCharactersAreEscaped() {
        one.sheep(0).name = "x".repeat(5000) + "\u001b[2J\n\"é\u202e";
        other.sheep(0).name = "x".repeat(5000);
        assertThat(one.world.firstDifference(other.world).orElseThrow().first())
                .isEqualTo("...\"" + "x".repeat(25) + "\\u001b[2J\\n\\\"é\\u202e\"");
    }

    private String firstDifference() {
        return one.world.firstDifference(other.world).orElseThrow().toString();
    }
}
