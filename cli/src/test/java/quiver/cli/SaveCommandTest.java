package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.inspect.SnapshotView;
import quiver.internal.state.SaveContents;
import quiver.internal.state.Section;
import quiver.internal.state.StoredState;
import quiver.state.SaveException;
import quiver.state.SaveFile;
import quiver.state.Snapshot;
import quiver.world.QuiverWorld;

class SaveCommandTest {
    /** Of a game whose classes this module does not have. */
    private static final String VAULT = "../systems/src/test/resources/quiver/saving/vault-";

    private static final String SHOUT = "\u001b]0;title\u0007\nentity 9";

    public static final class Sign extends Component {
        String text;
    }

    record Options(String player) {}

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {VAULT + "1.sav", VAULT + "2.sav", "src/test/resources/hunt-1.sav"})
    void savesOfBothFormatsAreShownAndEqualThemselves(String file) throws IOException {
        JsonNode world =
                Execution.of("save show --json", file).json().get("worlds").get(0);
        assertThat(world.get("entities").asInt())
                .isPositive()
                .isEqualTo(world.get("details").size());
        assertThat(Execution.of("save show", file).out())
                .contains("  entity 4", "    Actors.currentSpeed = ", "clock.frames = ");
        assertThat(Execution.of("save diff --json", file, file).json().get("differences"))
                .isEmpty();
    }

    @Test
    void levelsAreShownAndComparedByName() throws IOException {
        String first = write(
                "a",
                new SaveFile()
                        .withHeader(new Options("Ann"))
                        .with("town", signs("inn", "well"))
                        .with("cave", signs("bats")));
        String second = write(
                "b",
                new SaveFile()
                        .withHeader(new Options("Bo"))
                        .with("pit", signs())
                        .with("town", signs("inn", "dry")));
        assertThat(Execution.of("save show --summary", first).out().lines())
                .containsExactly(
                        "gameVersion = 1",
                        "header = Options{player=\"Ann\"}",
                        "world town: 2 entities",
                        "world cave: 1 entity");
        assertThat(Execution.of("save show --world town --entity 1 --width 3", first)
                        .out()
                        .lines())
                .containsExactly("world town: 2 entities", "  entity 1", "    Sign.text = \"we...");

        Execution diff = Execution.of("save diff", first, second);
        assertThat(diff.status()).isEqualTo(1);
        assertThat(diff.out().lines())
                .containsExactly(
                        "header.player is \"Ann\" in the first and \"Bo\" in the second",
                        "town: entity 1: Sign.text is \"well\" in the first and \"dry\" in the second",
                        "cave: the world is present in the first and missing in the second",
                        "pit: the world is missing in the first and present in the second");
        JsonNode json = new ObjectMapper()
                .readTree(Execution.of("save diff --json --limit 2", first, second)
                        .out());
        assertThat(json.get("count").asInt()).isEqualTo(4);
        assertThat(json.get("differences")).hasSize(2);
        assertThat(json.get("differences").get(1).get("entity").asInt()).isEqualTo(1);
        assertThat(Execution.of("save diff --world town --entity 0", first, second)
                        .status())
                .isZero();
    }

    @Test
    void aSavesTextsCannotControlTheTerminalOrForgeALine() throws IOException {
        QuiverWorld world = QuiverWorld.builder().flags(SHOUT).build();
        world.flag(SHOUT).add(world.create());
        world.getMapper(Sign.class).create(0).text = SHOUT;
        String loud =
                write("loud", new SaveFile().withHeader(new Options(SHOUT)).with(SHOUT, world.snapshot()));
        String quiet = write("quiet", new SaveFile().with(SHOUT, signs("")));
        for (Execution run : List.of(
                Execution.of("save show", loud),
                Execution.of("save diff", loud, quiet),
                Execution.of("save show --world other", loud))) {
            assertThat(run.out() + run.err()).contains("\\u001b").doesNotContain("\u001b", "\u0007", "\nentity 9");
        }
    }

    @Test
    void badInputIsRefusedWithOneMessage() throws IOException {
        String good = write("good", new SaveFile().with("town", signs("inn")));
        byte[] bytes = Files.readAllBytes(Path.of(good));
        Execution.of("save show", bytes("cut", Arrays.copyOf(bytes, 60))).assertRefused("cut short");
        bytes[bytes.length / 2] ^= 1;
        Execution.of("save diff", good, bytes("flipped", bytes)).assertRefused("checksum");
        Execution.of("save show", bytes("empty", new byte[0])).assertRefused("empty");
        Execution.of("save show", "pom.xml").assertRefused("not a Quiver save");
        Execution.of("save show", folder.toString()).assertRefused("not a file");
        Execution.of("save show", folder.resolve("none").toString()).assertRefused("no such file");
        Execution.of("save show --world cave", good).assertRefused("only [town]");
        Execution.of("save show --entity 5", good).assertRefused("not alive");
        Execution.of("save show --width 0", good).assertRefused("--width");
        Execution.of("save diff --limit 0", good, good).assertRefused("--limit");
    }

    /** So the reader overlooks nothing, and a file with a good checksum and bad contents cannot crash it. */
    @Test
    void everyChangedValueIsADifferenceOrAClearError() throws IOException {
        SaveContents contents = SaveContents.read(Path.of(VAULT + "2.sav"));
        String name = contents.names().get(0);
        SnapshotView original =
                SnapshotView.of(SaveContents.read(Path.of(VAULT + "2.sav")).snapshot(name));
        StoredState edited = contents.snapshot(name);
        List<String> unnoticed = new ArrayList<>();
        int[] edits = new int[1];
        editEachValue(edited.root, "", path -> {
            edits[0]++;
            try {
                if (original.differencesFrom(SnapshotView.of(edited)).toList().isEmpty()) {
                    unnoticed.add(path);
                }
            } catch (SaveException e) {
                assertThat(e).hasMessageContaining("it is damaged");
            }
        });
        assertThat(edits[0]).isGreaterThan(200);
        assertThat(unnoticed).allMatch(path -> path.matches(".*/(class|layouts|enabled)\\b.*|.*componentsMetInPlay.*"));
    }

    private static void editEachValue(Section section, String path, Consumer<String> check) {
        for (Map.Entry<String, Object> entry : section.values.entrySet()) {
            Object value = entry.getValue();
            String here = path + "/" + entry.getKey();
            if (value instanceof Section inner) {
                editEachValue(inner, here, check);
            }
            entry.setValue(-7L);
            check.accept(here + " as a number");
            if (value.getClass().isArray() && Array.getLength(value) > 0 && !(value instanceof String[])) {
                long[] numbers = new long[Array.getLength(value)];
                Arrays.setAll(numbers, i -> (long) Array.getDouble(value, i));
                numbers[numbers.length - 1] = 1L << 40;
                entry.setValue(numbers);
                check.accept(here + " with a large number");
                entry.setValue(Arrays.copyOf(numbers, numbers.length - 1));
                check.accept(here + " shortened");
            }
            entry.setValue(value);
        }
    }

    private static Snapshot signs(String... texts) {
        QuiverWorld world = QuiverWorld.builder().build();
        for (String text : texts) {
            world.getMapper(Sign.class).create(world.create()).text = text;
        }
        world.flush();
        return world.snapshot();
    }

    private String write(String name, SaveFile file) throws IOException {
        file.write(folder.resolve(name));
        return folder.resolve(name).toString();
    }

    private String bytes(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes).toString();
    }
}
