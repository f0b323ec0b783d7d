package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.hunt.GameStart;
import quiver.tiled.Layer;
import quiver.tiled.level.SolidLayers;
import quiver.worldgen.LevelKind;

class MapOptionsTest {
    private static final String BRIEFLY = "run --json --warmup 0 --frames 2 --creatures 0 ";

    @TempDir
    Path folder;

    private String tiled;
    private String sokoban;

    @BeforeEach
    void writeMaps() throws IOException {
        tiled = write("a.tmx", """
                <map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
                 <layer name="Walls"><data encoding="csv">1,1,1,1,1,1</data></layer>
                 <layer name="Hedge"><data encoding="csv">0,1,0,0,0,0</data></layer>
                </map>""");
        sokoban = write("a.sok", " ###\n##@##\n#$ .\n");
    }

    @Test
    void infoSaysWhichLayersMadeTheWallsOrWhyThereIsNoLevel() throws IOException {
        JsonNode named =
                Execution.of("map info --json --solid-layer hedge", tiled).json();
        JsonNode guessed = Execution.of("map info --json", tiled).json();

        assertThat(named.get("walkable").asInt()).isEqualTo(5);
        assertThat(named.get("solidLayers")).hasToString("[\"Hedge\"]");
        assertThat(guessed.get("walkable").isNull()).isTrue();
        assertThat(guessed.get("noLevel").asText()).contains("--solid-layer");
        assertThat(Execution.of("map info", "--solid-layer", "", tiled).out()).contains("solid     no layer", "6 of 6");
    }

    @Test
    void everyCommandTakesTheLayers() throws IOException {
        assertThat(Execution.of("map path --from 0,0 --to 2,0 --solid-layer Hedge", tiled)
                        .out())
                .contains("length 4.0000");
        assertThat(Execution.of("map fov --at 0,0 --solid-layer Hedge", tiled).out())
                .contains("6 visible");
        assertThat(Execution.of("map fov --at 0,0 --wall-layer Hedge", tiled).out())
                .doesNotContain("6 visible")
                .contains("@#");
        Execution.of(BRIEFLY + "--map", tiled).assertRefused("nothing could be walked on");
    }

    @Test
    void aLegendAddsToTheUsualSymbolsOrChangesThem() throws IOException {
        String odd = write("odd.txt", "T,=S#.");

        assertThat(Execution.of("map info --legend sokoban", sokoban).out()).contains("7 of 15", "start     2,1");
        assertThat(Execution.of("map info --legend space=wall --legend $=floor", sokoban)
                        .out())
                .contains("3 of 15");
        assertThat(Execution.of("map info", "--legend", "T=Tree, ,=floor,==open_door,S=start,.=water", odd)
                        .out())
                .contains("3 of 6", "start     3,0");
        assertThat(Execution.of("map path --from 2,1 --to 4,2", "--legend", " =floor,$=floor", sokoban)
                        .out())
                .contains("steps 3");
    }

    @Test
    void anOptionThatCannotWorkIsRefused() throws IOException {
        Execution.of("map info", sokoban).assertRefused("--legend");
        Execution.of("map info --legend x=lava", sokoban).assertRefused("no terrain 'lava'");
        Execution.of("map info --legend wall=x", sokoban).assertRefused("SYMBOL=TERRAIN");
        Execution.of("map info --legend sokoban", tiled).assertRefused("--legend is for an ASCII map");
        Execution.of("map info --legend sokoban", write("a.map", "height 1\nwidth 1\nmap\n."))
                .assertRefused("--legend is for an ASCII map");
        Execution.of("map info --solid-layer Hedge", sokoban).assertRefused("--solid-layer is for a Tiled map");
        Execution.of("map info --solid-layer Fence", tiled).assertRefused("It has \"Walls\", \"Hedge\"");
        Execution.of("run --wall-layer Hedge").assertRefused("no map file was given");
        Execution.of("run --replay a.json --legend sokoban").assertRefused("not both");
    }

    @Test
    void aSaveKeepsTheLayersToDrawItsMapAgain() throws IOException {
        Path save = folder.resolve("a.save");
        Execution.of(BRIEFLY + "--solid-layer Hedge --map", tiled, "--save", save.toString())
                .json();

        assertThat(GameStart.saved(save).tiledLevel().orElseThrow().solidLayers())
                .extracting(Layer::name)
                .containsExactly("Hedge");
    }

    @Test
    void aReplayKeepsTheOptions() throws IOException {
        assertReplays(BRIEFLY + "--solid-layer Hedge --map", choice(tiled, null, SolidLayers.named("Hedge")));
        assertReplays(BRIEFLY + "--legend sokoban --map", choice(sokoban, "sokoban", null));
    }

    private static WorldChoice choice(String map, String legend, SolidLayers solid) {
        return new WorldChoice(null, map, LevelKind.CAVES, 64, 64, 1, 0, legend, solid, null);
    }

    private void assertReplays(String command, WorldChoice world) throws IOException {
        JsonNode hash = Execution.of(command, world.map()).json().get("stateHash");
        Path replay = folder.resolve("session.json");
        new Replay(Replay.VERSION, world, 2, hash.asText(), List.of()).write(replay);

        assertThat(Execution.of("run --json --replay", replay.toString()).json().get("stateHash"))
                .isEqualTo(hash);
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }
}
