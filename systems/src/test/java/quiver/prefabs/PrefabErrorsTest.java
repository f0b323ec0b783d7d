package quiver.prefabs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.world.QuiverWorld;

class PrefabErrorsTest {
    @TempDir
    Path folder;

    /** A semicolon is a line break, and the text follows {@code [rat]} on line 1. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sped = 3                                  | 2 | Did you mean speed?
            Vitls.health = 3                          | 2 | Did you mean Vitals?
            [rat.Vitals];armour = 1;helth = 3         | 4 | no column of Vitals named "helth". Did you mean health?
            Vitals.foe = 3                            | 2 | no column of Vitals named "foe"
            Vitals = {health = 1, Health = 2}         | 2 | Health is given twice
            Vitals.health = 1;vitals.health = 2       | 3 | health is given twice. Line 2
            speed = 1;Actors.speed = 2                | 3 | speed is given twice. Line 2
            Coward = true;coward = false              | 3 | coward is given twice
            Vitals.health = 1.5                       | 2 | health must be a whole number, not 1.5.
            Vitals.health = '7'                       | 2 | must be a number without quotes, not "7".
            Vitals.undead = 'yes'                     | 2 | must be true or false
            Vitals.weight = 1e39                      | 2 | small enough for a float
            Vitals.weight = nan                       | 2 | must be a number
            Vitals = 3                                | 2 | must be a table of keys and values, not 3.
            speed = -1                                | 2 | Actors.speed must be from 0 to
            size = 9                                  | 2 | 9
            kind = 'creture'                          | 2 | Did you mean creature?
            Places.tile = 3                           | 2 | cannot give a row in Places
            Walkers = true                            | 2 | at least one of rule, stepMillis, pushable
            flags = [;'flying',;;'hostil',;]          | 5 | Did you mean hostile?
            Look.color = 3                            | 2 | Did you mean colour?
            Look.colour = '#F00'                      | 2 | must be a colour
            Look.colour = 0xFF102030                  | 2 | write "#FF102030"
            Look.glyph = 'rat'                        | 2 | must be one character
            Look.name = 2020-01-01                    | 2 | put it in quotes
            Look.frames = [1, 2, 3]                   | 2 | an array of the same length
            Look.corpse = 'ratt'                      | 2 | Did you mean rat?
            Mind.element = 'fier'                     | 2 | Did you mean FIRE?
            Mind.resists = {fire = 1, FIRE = 2}       | 2 | FIRE is given twice
            Mind.rank = 128                           | 2 | from -128 to 127, not 128.
            Mind.legs = 2                             | 2 | Mind.legs is final
            Mind.attacks = [{verb = 'a'}]             | 2 | needs a value for damage
            Mind.favourite = {verb = '', damage = -1} | 2 | Damage cannot be negative.
            extends = 'bats';[bat]                    | 2 | Did you mean bat?
            extends = 'bat';[bat];extends = 'rat'     | 4 | cycle: rat -> bat -> rat.
            contents = 'bag';[bag];oneOf = ['rat']    | 4 | cycle: rat -> bag -> rat.
            contents = 'bat';[bat];extends = 'rat'    | 2 | cycle: bat -> bat.
            contents = 'bat';[bat];abstract = true    | 2 | bat is abstract
            [a];oneOf = [;'rat',;{spawn = 'ra'},;]    | 5 | Did you mean rat?
            [a];oneOf = [{spawn = 'rat', wieght = 1}] | 3 | Did you mean weight?
            [a];oneOf = [{weight = 1}]                | 3 | does not say what it is
            [a];oneOf = [{spawn = 'rat', weight = -1}] | 3 | weight must be from 0
            [a];allOf = [{spawn = 'rat', chance = 50}] | 3 | chance must be from 0 to 1, not 50.
            [a];allOf = [{spawn = 'rat', count = '4-2'}] | 3 | count must be a number, a range
            [a];allOf = [{spawn = 'rat', depth = [1, 2]}] | 3 | depth must be a number, a range
            [a];oneOf = ['rat'];speed = 1             | 4 | a is a spawn table
            contents = {spawn = 'a', depth = 2};[a]   | 2 | PrefabsBuilder.depth()
            contents = {spawn = 'a', count = 100};[a];contents = {spawn = 'b', count = 100};[b] | 2 | 10100 entities
            [Rat]                                     | 2 | defined already, as rat in zoo.toml, line 1.
            [nothing]                                 | 2 | cannot be a name
            speed = 1;speed = 2                       | 3 | not valid TOML
            """)
    void aMistakeGivesItsPlaceAndItsCause(String lines, int line, String cause) {
        assertThatThrownBy(() -> Zoo.world(Zoo.toml("[rat]\n" + lines.replace(';', '\n'))))
                .isInstanceOf(PrefabException.class)
                .hasMessageStartingWith("zoo.toml, line " + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"rat": {;"speed": 1,;"sigt": 1}}         | 3 | Did you mean sight?
            {"rat": {"flags": [;"flying",;"aslep"]}}  | 3 | Did you mean asleep?
            {"rat": {},;"rat": {}}                    | 2 | Duplicate
            {"rat": {;"speed": null}}                 | 2 | speed is null
            {"rat": {;"speed": 99999999999999999999}} | 2 | out of range
            {"rat": {;"speed": 1                      | 2 | not valid JSON
            {"rat": 3}                                | 1 | rat must be a prefab or a spawn table
            [{"rat": {}}]                             | 1 | must be one object
            {};{}                                     | 2 | there is more
            """)
    void soDoesOneInJson(String lines, int line, String cause) {
        assertThatThrownBy(() -> Zoo.world(
                        Zoo.builder().text("zoo.json", lines.replace(';', '\n')).read()))
                .isInstanceOf(PrefabException.class)
                .hasMessageStartingWith("zoo.json, line " + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"extends", "contents"})
    void aChainMayBe32LongInEitherOrder(String key) throws IOException {
        for (boolean childFirst : new boolean[] {true, false}) {
            assertThat(Zoo.toml(chain(key, 32, childFirst)).names()).hasSize(33);
            for (int links : new int[] {33, 1500}) {
                assertThatThrownBy(() -> Zoo.toml(chain(key, links, childFirst)))
                        .hasMessageContaining("can go 32 deep");
            }
        }
    }

    @Test
    void filesPastTheLimitsAreRefused() throws IOException {
        Path large = Files.writeString(folder.resolve("large.toml"), "#".repeat((1 << 20) + 1));
        assertThatThrownBy(() -> Zoo.builder().file(large).read()).hasMessageContaining("1 MiB at most");
        for (String deep : List.of(
                "a = " + "[".repeat(20_000), "[a" + ".a".repeat(40) + "]", "a" + ".a".repeat(20_000) + " = 1")) {
            assertThatThrownBy(() -> Zoo.toml(deep)).isInstanceOf(PrefabException.class);
        }
        assertThatThrownBy(() -> Zoo.builder()
                        .text("a.json", "{\"a\": " + "[".repeat(20_000))
                        .read())
                .hasMessageContaining("nest 32 deep");
        String heirs = IntStream.range(0, 300)
                .mapToObj(n -> ", \"p" + n + "\": {\"extends\": \"a\"}")
                .collect(Collectors.joining());
        String wide = "{\"a\": {\"Mind\": {\"levels\": [" + "1,".repeat(10_000) + "1]}}" + heirs + "}";
        assertThatThrownBy(() -> Zoo.builder().text("a.json", wide).read()).hasMessageContaining("2000000 values");
    }

    @Test
    void whatCannotBeReadIsNamed() throws IOException {
        Path latin = Files.writeString(folder.resolve("a.toml"), "[a]\nLook.name = 'é'", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Zoo.builder().file(latin).read()).hasMessageContaining("line 2: this is not UTF-8");
        assertThatThrownBy(() -> Zoo.builder().text("a.yaml", "").read()).hasMessageContaining(".toml or .json");
        assertThatThrownBy(() -> Zoo.builder().resource(Zoo.class, "a.toml").read())
                .hasMessageContaining("has no a.toml");
        assertThatThrownBy(() -> Zoo.toml("\n")).hasMessageContaining("zoo.toml: the file is empty");
        Prefabs prefabs = Zoo.toml("[goblin]");
        assertThatThrownBy(() -> prefabs.get("gobiln")).hasMessageContaining("Did you mean goblin?");
        assertThatThrownBy(() -> QuiverWorld.builder().build().spawn(prefabs.get("goblin")))
                .hasMessageContaining("with(prefabs)");
    }

    private static String chain(String key, int links, boolean childFirst) {
        return IntStream.rangeClosed(0, links)
                .map(n -> childFirst ? links - n : n)
                .mapToObj(n -> "[p" + n + "]\n" + (n == 0 ? "" : key + " = 'p" + (n - 1) + "'\n"))
                .collect(Collectors.joining());
    }
}
