package quiver.walkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.internal.state.Section;
import quiver.internal.state.StoredState;
import quiver.paths.MoveRule;
import quiver.state.SaveException;
import quiver.state.Snapshot;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

class StoredWalkersTest {
    @ParameterizedTest
    @CsvSource({
        "rank, 0, rank is not different for each walker",
        "rank, 99, rank is not different for each walker",
        "goal, 9999, goal is off the map",
        "routeStart, 9999, does not begin a route on the map",
        "routeLength, 200, does not begin a route on the map",
        "afterRoute, 9999, does not begin a route on the map",
        "steps0, -1, does not begin a route on the map",
        "steps31, 1, does not begin a route on the map"
    })
    void numbersThatDisagreeAreRefusedAndChangeNothing(String column, int value, String message) {
        Town town = new Town(new Terrain(20, 3, TerrainType.FLOOR), 1, MoveRule.WALKING);
        town.send(0, 0, 19, 0);
        town.send(0, 2, 19, 2);
        town.play(2);
        Snapshot snapshot = town.world.snapshot();
        town.world.restore(snapshot);
        long before = town.world.stateHash();

        Section walkers = sectionsIn(((StoredState) snapshot).root)
                .filter(section -> section.values.containsKey("routeStart"))
                .findFirst()
                .orElseThrow();
        walkers.values.put(column, new int[] {value, value});

        assertThatThrownBy(() -> town.world.restore(snapshot))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining(message);
        assertThat(town.world.stateHash()).isEqualTo(before);
    }

    private static Stream<Section> sectionsIn(Section section) {
        return Stream.concat(
                Stream.of(section),
                section.values.values().stream()
                        .flatMap(value -> value instanceof Section inner ? sectionsIn(inner) : Stream.empty()));
    }
}
