package quiver.prefabs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.random.RandomStream;
import quiver.relations.Containment;
import quiver.sight.FieldOfView;
import quiver.state.SaveException;
import quiver.state.Saved;
import quiver.state.Snapshot;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.turns.Actor;
import quiver.world.Flag;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

class PrefabsTest {
    private static final String DRAGON = """
            [dragon]
            kind = "creature"
            size = 2
            speed = 80
            sight = "unlimited"
            flags = ["flying"]
            Coward = true
            Vitals = { health = 90, weight = 1.5, undead = true, rune = "Ω" }
            Walkers = { step_millis = 250, pushable = false }
            contents = [{ spawn = "bones", count = "1-3" }]
            [dragon.Look]
            name = "Smaug \\"the\\" <red>"
            glyph = "D"
            colour = "#FF2000"
            tags = ["big", "old"]
            immune = ["fire", "deep cold"]
            frames = [4, 5]
            offset = { y = -0.5 }
            corpse = "bones"
            [dragon.Mind]
            element = "fire"
            gold = 9007199254740993
            limit = 3
            attacks = [{ verb = "bites", damage = 9 }]
            resists = { fire = 1, deep_cold = 0.25 }
            levels = [1, 2]
            sayings = "Mine"
            loot = "hoard"

            [bones]
            kind = "trap"

            [hoard]
            allOf = ["bones"]
            """;

    private static final String DRAGON_AS_JSON = """
            { // The keys are in another order.
              "hoard": {"allOf": ["bones"]},
              "bones": {"kind": "trap"},
              "dragon": {
                "contents": [{"spawn": "bones", "count": "1-3"}],
                "Mind": {"element": "FIRE", "gold": 9007199254740993, "limit": 3.0, "loot": "hoard", "levels": [1, 2],
                  "attacks": [{"damage": 9, "verb": "bites"}], "resists": {"fire": 1, "deep_cold": 0.25}, "sayings": ["Mine"]},
                "Look": {"name": "Smaug \\"the\\" <red>", "glyph": "D", "colour": "#ffff2000", "tags": ["big", "old"],
                  "immune": ["fire", "deep cold"], "frames": [4, 5], "offset": {"y": -0.5}, "corpse": "Bones"},
                "Walkers": {"pushable": false, "stepMillis": 250},
                "Vitals": {"rune": "Ω", "undead": true, "weight": 1.5, "health": 90},
                "Coward": {}, "flags": "flying", "sight": "unlimited", "speed": 80, "size": 2, "kind": "creature",
              }
            }""";

    @TempDir
    Path folder;

    @Test
    void aFileGivesRowsFlagsAndEverySortOfField() throws IOException {
        Prefabs prefabs = Zoo.toml(DRAGON);
        QuiverWorld world = Zoo.world(prefabs);
        int dragon = world.spawn(prefabs.get("dragon"));

        assertThat(Stream.of(
                                "Kinds.kind",
                                "Sizes.size",
                                "Actors.speed",
                                "Viewers.radius",
                                "Vitals.health",
                                "Vitals.armour",
                                "Vitals.weight",
                                "Vitals.undead",
                                "Vitals.rune",
                                "Walkers.stepMillis",
                                "Walkers.pushable")
                        .map(name -> Zoo.cell(world, dragon, name)))
                .containsExactly(
                        1.0, 2.0, 80.0, (double) FieldOfView.UNLIMITED, 90.0, 0.0, 1.5, 1.0, (double) 'Ω', 250.0, 0.0);
        assertThat(world.flags().stream().filter(flag -> flag.has(dragon)).map(Flag::name))
                .containsExactly("flying");
        assertThat(world.getMapper(Zoo.Coward.class).has(dragon)).isTrue();
        Zoo.Look look = Zoo.look(world, dragon);
        assertThat(List.of(look.name(), look.glyph, look.colour, look.tags, look.offset.y, look.corpse))
                .containsExactly(
                        "Smaug \"the\" <red>", 'D', 0xFFFF2000, List.of("big", "old"), -0.5f, prefabs.get("bones"));
        assertThat(look.immune).containsExactly(Zoo.Element.values());
        assertThat(look.frames).containsExactly(4, 5);
        Zoo.Mind mind = Zoo.mind(world, dragon);
        assertThat(List.of(mind.element, mind.gold, mind.mood, mind.limit, mind.levels, mind.loot))
                .containsExactly(Zoo.Element.FIRE, 9007199254740993L, 0.5, 3, IntList.of(1, 2), prefabs.table("hoard"));
        assertThat(mind.attacks).containsExactly(new Zoo.Attack("bites", 9));
        assertThat(mind.resists).isEqualTo(Map.of(Zoo.Element.FIRE, 1f, Zoo.Element.DEEP_COLD, 0.25f));
        assertThat(mind.sayings).containsExactly("Mine");
        IntBag contents = world.service(Containment.class).contents(dragon, new IntBag());
        assertThat(contents.size()).isBetween(1, 3);
        assertThat(world.service(TileIndex.class).kind(contents.get(0))).isEqualTo(Zoo.TRAP);
    }

    @Test
    void theFormatTheEncodingAndTheOrderOfKeysMakeNoDifference() throws IOException {
        Files.writeString(folder.resolve("a.JSON"), "\uFEFF" + DRAGON_AS_JSON.replace("\n", "\r\n"));
        Files.writeString(folder.resolve("b.toml"), DRAGON.replace("\n", "\r\n"), StandardCharsets.UTF_16);
        long expected = hashOfADragon(Zoo.toml(DRAGON));
        assertThat(hashOfADragon(Zoo.builder().file(folder.resolve("a.JSON")).read()))
                .isEqualTo(expected);
        assertThat(hashOfADragon(Zoo.builder().file(folder.resolve("b.toml")).read()))
                .isEqualTo(expected);
        assertThat(hashOfADragon(Zoo.toml(DRAGON.replace("90", "91")))).isNotEqualTo(expected);
    }

    @Test
    void aLoadedGameSpawnsOnHashForHashAndKeepsItsReferences() throws IOException {
        Prefabs prefabs = Zoo.toml(DRAGON);
        QuiverWorld world = Zoo.world(prefabs);
        int dragon = world.spawn(prefabs.get("dragon"));
        world.save(folder.resolve("game.save"));

        Prefabs restarted = Zoo.toml(DRAGON);
        QuiverWorld loaded = Zoo.world(restarted);
        loaded.load(folder.resolve("game.save"));
        assertThat(Zoo.look(loaded, dragon).corpse).isSameAs(restarted.get("bones"));
        assertThat(Zoo.mind(loaded, dragon).loot).isSameAs(restarted.table("hoard"));
        for (int i = 0; i < 5; i++) {
            world.spawn(prefabs.get("dragon"));
            loaded.spawn(restarted.get("dragon"));
        }
        assertThat(loaded.stateHash()).isEqualTo(world.stateHash());

        QuiverWorld renamed = Zoo.world(Zoo.toml(DRAGON.replace("bones", "bone")));
        assertThatThrownBy(() -> renamed.load(folder.resolve("game.save")))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("Did you mean bone?");
    }

    @Test
    void oneReadingServesEveryLevelAndAReferenceTravels() throws IOException {
        Prefabs prefabs = Zoo.toml(DRAGON);
        QuiverWorld upper = Zoo.world(prefabs);
        QuiverWorld lower = Zoo.world(prefabs, new Terrain(5, 5, TerrainType.FLOOR), 2);
        lower.spawn(prefabs.get("dragon"));
        int arrived = lower.require(upper.moveTo(lower, upper.handle(upper.spawn(prefabs.get("dragon"))))[0]);
        assertThat(Zoo.look(lower, arrived).corpse).isSameAs(prefabs.get("bones"));
        assertThat(lower.service(Prefabs.class)).isSameAs(prefabs);
        assertThatThrownBy(() -> QuiverWorld.builder().with(prefabs).build())
                .hasMessage(
                        "zoo.toml, line 4: speed needs a TurnSystem, which this world lacks. Add one to its builder, or build it with(prefabs.partial()).");
    }

    @Test
    void inheritanceAgreesWithApplyingEachAncestorOnce() throws IOException {
        SplittableRandom random = new SplittableRandom(5);
        List<String> keys = List.of("Vitals.health", "Vitals.armour", "Actors.speed", "hostile", "asleep");
        List<Map<String, Integer>> model = new ArrayList<>();
        List<int[]> parentsOf = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int n = 0; n < 60; n++) {
            Map<String, Integer> values = new HashMap<>();
            int[] parents =
                    n == 0 ? new int[0] : random.ints(random.nextInt(3), 0, n).toArray();
            parentsOf.add(parents);
            StringBuilder section = new StringBuilder("[p" + n + "]\nextends = "
                    + IntStream.of(parents)
                            .mapToObj(parent -> "'p" + parent + "'")
                            .toList() + "\n");
            List<String> flags = new ArrayList<>();
            for (String key : keys) {
                int value = random.nextInt(1, 100);
                if (random.nextInt(3) > 0) {
                    continue;
                } else if (key.contains(".")) {
                    section.append(key.replace("Actors.", "") + " = " + value + "\n");
                } else {
                    flags.add((value % 2 == 0 ? "'-" : "'") + key + "'");
                }
                values.put(key, value);
            }
            // Children come first in the file.
            text.insert(0, section + "flags = " + flags + "\n");
            model.add(values);
        }
        Prefabs prefabs = Zoo.toml(text.toString());
        QuiverWorld world = Zoo.world(prefabs);
        for (int n = 0; n < model.size(); n++) {
            int entity = world.spawn(prefabs.get("p" + n));
            Map<String, Integer> inherited = new HashMap<>();
            lineage(n, parentsOf).distinct().forEach(ancestor -> inherited.putAll(model.get(ancestor)));
            for (String key : keys) {
                int expected = inherited.getOrDefault(key, 0);
                if (key.contains(".")) {
                    assertThat((int) Zoo.cell(world, entity, key)).isEqualTo(expected);
                } else {
                    assertThat(world.flag(key).has(entity)).isEqualTo(expected % 2 == 1);
                }
            }
        }
    }

    @Test
    void anHeirTakesThingsAwayAndBuildsOnCodeAndConstants() throws IOException {
        Zoo.Attack claw = new Zoo.Attack("claws", 2);
        Prefabs prefabs = Zoo.builder()
                .prefab("sleeper", Prefab.EMPTY.withFlag("asleep"))
                .constant("claw", claw)
                .constant("tough", 50)
                .text("dragon.toml", DRAGON)
                .text("statue.toml", """
                        [statue]
                        extends = ["sleeper", "dragon"]
                        speed = false
                        Coward = false
                        contents = []
                        Look = { corpse = false, tags = [] }
                        Mind.favourite = "claw"
                        Vitals.armour = "tough"
                        """)
                .read();
        QuiverWorld world = Zoo.world(prefabs);
        int statue = world.spawn(prefabs.get("statue"));
        world.restore(world.snapshot());
        assertThat(world.entityCount()).isOne();
        assertThat(Zoo.cell(world, statue, "Actors.speed")).isNaN();
        assertThat(Zoo.cell(world, statue, "Vitals.armour")).isEqualTo(50);
        assertThat(world.getMapper(Zoo.Coward.class).has(statue)).isFalse();
        assertThat(world.flag("asleep").has(statue)).isTrue();
        assertThat(Zoo.look(world, statue).corpse).isNull();
        assertThat(Zoo.look(world, statue).tags).isEmpty();
        assertThat(Zoo.look(world, statue).glyph).isEqualTo('D');
        assertThat(Zoo.mind(world, statue).favourite).isSameAs(claw);
    }

    @Test
    void aReloadReachesHeldAndDerivedPrefabsInEveryWorld() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.toml"), "[rat]\nVitals.health = 1\n[bat]\n[pests]\noneOf = ['rat']");
        Files.writeString(folder.resolve(".#a.toml"), "an editor's lock");
        Prefabs prefabs = Zoo.builder().file(folder).read();
        Prefab rat = prefabs.get("rat");
        Prefab bat = prefabs.get("bat");
        Prefab quickRat = rat.with(Actor.withSpeed(200)).withFlag("hostile");
        SpawnTable pests = prefabs.table("pests");
        QuiverWorld world = Zoo.world(prefabs);
        QuiverWorld other = Zoo.world(prefabs);
        int old = other.spawn(quickRat);
        assertThat(prefabs.reload(world)).isFalse();

        Files.writeString(file, "[rat]\nVitals.health = 2\n[pests]\noneOf = ['cat']");
        Files.writeString(folder.resolve("b.json"), "{\"cat\": {\"Look\": {\"corpse\": \"cat\"}}}");
        assertThat(prefabs.reload(world)).isTrue();

        assertThat(prefabs.get("rat")).isSameAs(rat);
        assertThat(Zoo.cell(other, old, "Vitals.health")).isEqualTo(1);
        int young = other.spawn(quickRat);
        assertThat(Zoo.cell(other, young, "Vitals.health")).isEqualTo(2);
        assertThat(Zoo.cell(other, young, "Actors.speed")).isEqualTo(200);
        assertThat(pests.roll(world.random("test"), 0)).containsExactly(prefabs.get("cat"));
        assertThat(prefabs.names()).containsExactly("rat", "cat");
        int cat = other.spawn(prefabs.get("cat"));
        int haunted = other.spawn(bat.with(Zoo.Look.class, look -> look.corpse = bat));
        other.restore(other.snapshot());
        assertThat(Zoo.look(other, cat).corpse).isSameAs(prefabs.get("cat"));
        assertThat(Zoo.look(other, haunted).corpse).isSameAs(bat);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[cat", "[cat]\nextends = 'cat'", "[cat]\ncontents = 'cat'", "[cat]\nspeed = -1"})
    void aFailedReloadChangesNothing(String fault) throws IOException {
        Path file = Files.writeString(folder.resolve("a.toml"), "[rat]\nVitals.health = 1\n[pests]\noneOf = ['rat']");
        Prefabs prefabs = Zoo.builder().file(file).read();
        QuiverWorld world = Zoo.world(prefabs);
        long hash = world.stateHash();
        Files.writeString(file, "[rat]\nVitals.health = 2\n[pests]\noneOf = ['nothing']\n" + fault);
        assertThatThrownBy(() -> prefabs.reload(world)).isInstanceOf(PrefabException.class);
        Files.delete(file);
        assertThatThrownBy(() -> prefabs.reload(world)).isInstanceOf(IOException.class);

        assertThat(world.stateHash()).isEqualTo(hash);
        assertThat(prefabs.has("cat")).isFalse();
        assertThat(prefabs.table("pests").roll(world.random("test"), 0)).containsExactly(prefabs.get("rat"));
        assertThat(Zoo.cell(world, world.spawn(prefabs.get("rat")), "Vitals.health"))
                .isEqualTo(1);
    }

    @Test
    void rollingAndSpawningAllocateNothing() throws IOException {
        Prefabs prefabs = Zoo.toml(DRAGON.replace("Coward = true", "")
                        .replace("\"1-3\"", "2")
                        .replaceFirst("(?s)\\[dragon.Mind].*?\n\n", "")
                + "[lair]\noneOf = [{spawn = 'dragon', count = '1d1'}]");
        QuiverWorld world = Zoo.world(prefabs);
        RandomStream random = world.random("test");
        Consumer<Prefab> spawnAndDespawn = prefab -> world.delete(world.spawn(prefab));
        Runnable frame = () -> {
            prefabs.table("lair").roll(random, 0, spawnAndDespawn);
            world.process();
        };
        world.reserve(prefabs.get("dragon"), 10);
        world.reserve(prefabs.get("bones"), 20);
        // The JDK compiles a method handle on its 128th call, which would fall among the counted ones.
        assertThat(Allocation.bytesOnceWarm(100, frame)).isZero();
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void aShorthandAndItsTableGiveOneRow() throws IOException {
        Prefabs prefabs = Zoo.toml("[guard]\nsight = 5\nViewers.cone = 90");
        QuiverWorld world = Zoo.world(prefabs);
        int guard = world.spawn(prefabs.get("guard"));
        assertThat(Zoo.cell(world, guard, "Viewers.radius")).isEqualTo(5);
        assertThat(Zoo.cell(world, guard, "Viewers.cone")).isEqualTo(90);
    }

    @Test
    void anHeirMergesAMapByWhatItsKeysMean() throws IOException {
        Prefabs prefabs = Zoo.toml("""
                [imp.Mind]
                keys = { a = "arm", A = "aim", b = "bite" }
                byRank = { -1 = { verb = "cowers", damage = 0 }, 1 = { verb = "claws", damage = 2 } }
                resists = { deep_cold = 1, fire = 2 }
                [devil]
                extends = "imp"
                mind = { Keys = { B = "burn" }, by_rank = { -1 = { Damage = 1 } }, resists = { "Deep Cold" = 3 } }
                """);
        QuiverWorld world = Zoo.world(prefabs);
        Zoo.Mind mind = Zoo.mind(world, world.spawn(prefabs.get("devil")));
        assertThat(mind.keys).isEqualTo(Map.of('a', "arm", 'A', "aim", 'b', "bite", 'B', "burn"));
        assertThat(mind.byRank).isEqualTo(Map.of(-1, new Zoo.Attack("cowers", 1), 1, new Zoo.Attack("claws", 2)));
        assertThat(mind.resists).isEqualTo(Map.of(Zoo.Element.DEEP_COLD, 3f, Zoo.Element.FIRE, 2f));
    }

    @Test
    void theFirstSystemOfTheFirstWorldSpawnsAsItInitialises() throws IOException {
        Prefabs prefabs = Zoo.toml("[rat]\nkind = 'creature'\nVitals.health = 3\ncontents = 'flea'\n[flea]");
        QuiverWorld world = QuiverWorld.builder()
                .with(new Nest())
                .with(prefabs)
                .service(new TileIndex(4, 4), new Containment())
                .build();
        assertThat(Zoo.cell(world, 0, "Vitals.health")).isEqualTo(3);
        assertThat(world.service(TileIndex.class).isOccupied(1, 2, Kinds.CREATURE))
                .isTrue();
        assertThat(world.entityCount()).isEqualTo(2);
    }

    static final class Nest extends QuiverSystem {
        Prefabs prefabs;

        @Override
        protected void initialize() {
            prefabs.spawn(world, "rat", 1, 2);
        }

        @Override
        protected void processSystem() {}
    }

    @Test
    void entitiesShareNoContainer() throws IOException {
        Prefabs prefabs = Zoo.toml(DRAGON);
        QuiverWorld world = Zoo.world(prefabs);
        Zoo.Mind first = Zoo.mind(world, world.spawn(prefabs.get("dragon")));
        first.attacks.clear();
        first.sayings[0] = "Yours";
        Zoo.Mind second = Zoo.mind(world, world.spawn(prefabs.get("dragon")));
        assertThat(second.attacks).hasSize(1);
        assertThat(second.sayings).containsExactly("Mine");
    }

    @Test
    void aSystemHoldsPrefabsAsFieldsAndSavesThoseThatItMarks() throws IOException {
        Prefabs prefabs = Zoo.toml("[rat]\nCoward = true\n[bat]");
        Breeder breeder = new Breeder();
        QuiverWorld world = QuiverWorld.builder()
                .with(breeder)
                .with(prefabs)
                .onBuilt(built -> built.reserve(prefabs.get("rat"), 4))
                .build();
        Snapshot start = world.snapshot();
        world.process();
        assertThat(world.getMapper(Zoo.Coward.class).has(0)).isTrue();
        assertThat(breeder.next).isSameAs(prefabs.get("bat"));
        world.restore(start);
        assertThat(breeder.next).isSameAs(prefabs.get("rat"));
        world.process();
        world.reset(1);
        assertThat(breeder.next).isSameAs(prefabs.get("rat"));
    }

    static final class Breeder extends QuiverSystem {
        Prefabs prefabs;

        @Saved
        Prefab next;

        @Override
        protected void initialize() {
            next = prefabs.get("rat");
        }

        @Override
        protected void processSystem() {
            world.spawn(next);
            next = prefabs.get("bat");
        }
    }

    private static IntStream lineage(int prefab, List<int[]> parentsOf) {
        return IntStream.concat(
                IntStream.of(parentsOf.get(prefab)).flatMap(parent -> lineage(parent, parentsOf)),
                IntStream.of(prefab));
    }

    private static long hashOfADragon(Prefabs prefabs) {
        QuiverWorld world = Zoo.world(prefabs);
        prefabs.spawn(world, "dragon", 3, 3);
        world.process();
        return world.stateHash();
    }
}
