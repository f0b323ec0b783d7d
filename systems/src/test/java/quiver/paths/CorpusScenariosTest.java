package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.maps.MapFiles;
import quiver.maps.Scenario;
import quiver.maps.ScenarioFiles;
import quiver.testing.Corpus;
import quiver.tiles.Terrain;

class CorpusScenariosTest {
    @Tag(Corpus.TAG)
    @ParameterizedTest
    @ValueSource(
            strings = {
                "bg512/AR0011SR",
                "cities/Berlin_0_256",
                "dao/arena",
                "dao/brc202d",
                "dao/den312d",
                "mazes/maze512-32-0",
                "random/random512-10-0",
                "rooms/8room_000"
            })
    void everyLengthIsThePublishedOne(String name) throws IOException {
        Terrain terrain =
                MapFiles.read(Corpus.file("movingai/" + name + ".map")).terrain();
        List<Scenario> scenarios = ScenarioFiles.read(Corpus.file("movingai/" + name + ".map.scen"), terrain);
        Pathfinder finder = new Pathfinder(terrain, Moves.EIGHT_WAY);
        Route route = new Route();
        assertThat(scenarios).hasSizeGreaterThan(100).allSatisfy(scenario -> {
            finder.find(scenario.startX(), scenario.startY(), scenario.goalX(), scenario.goalY(), route);
            assertThat(route.cost()).isCloseTo(scenario.length(), within(0.01));
        });
    }
}
