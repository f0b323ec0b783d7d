package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.SystemGroup;

class PathsWhileDrawingTest {
    private final Terrain terrain = new Terrain(20, 1, TerrainType.FLOOR);
    private final DistanceField field = new DistanceField(terrain, Moves.FOUR_WAY);
    private final List<Double> distances = new ArrayList<>();
    private Runnable step = this::measure;
    private Runnable picture = () -> {};
    private final QuiverWorld world = QuiverWorld.builder()
            .service(terrain)
            .with(new Stepping(), new Preview())
            .build();

    final class Stepping extends QuiverSystem {
        @Override
        protected void processSystem() {
            step.run();
        }
    }

    @SystemGroup(SystemGroup.RENDERING)
    final class Preview extends QuiverSystem {
        @Override
        protected void processSystem() {
            picture.run();
        }
    }

    PathsWhileDrawingTest() {
        field.setGoal(0, 0);
    }

    static Stream<Consumer<DistanceField>> changes() {
        return Stream.of(
                field -> field.setGoal(9, 0),
                field -> field.addGoal(9, 0),
                field -> field.removeGoal(0, 0),
                DistanceField::clearGoals,
                field -> field.limitRange(3));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void theSimulationCannotReadWhatAPictureSet(Consumer<DistanceField> change) {
        picture = () -> change.accept(field);
        world.redraw();
        world.redraw();
        assertThatThrownBy(world::simulate).hasMessageContaining("a DistanceField of its own");

        EscapeField escape = new EscapeField(field);
        step = () -> escape.step(5, 0);
        assertThatThrownBy(world::simulate).hasMessageContaining("a DistanceField of its own");
    }

    @Test
    void aPictureMayHaveAFieldOfItsOwnAndItMayBeReadBetweenFrames() {
        step = () -> {};
        picture = () -> {
            field.setGoal(9, 0);
            measure();
        };
        world.process();
        world.process();
        measure();
        assertThat(distances).containsExactly(4.0, 4.0, 4.0);
    }

    @Test
    void aFieldMayBeSharedIfTheSimulationSetsItBeforeReading() {
        step = () -> {
            field.setGoal(2, 0);
            field.limitRange(10);
            measure();
        };
        world.process();
        for (int goal : new int[] {9, 2}) {
            picture = () -> {
                field.clearGoals();
                field.addGoal(goal, 0);
                field.limitRange(1);
                field.limitRange(goal + 8);
            };
            world.redraw();
            world.simulate();
        }
        assertThat(distances).containsExactly(3.0, 3.0, 3.0);
    }

    @Test
    void aPictureThatChangesNothingIsHarmless() {
        picture = () -> {
            field.setGoal(0, 0);
            field.removeGoal(7, 0);
            field.limitRange(DistanceField.MAX_RANGE);
        };
        world.process();
        world.process();
        assertThat(distances).containsExactly(5.0, 5.0);
    }

    @Test
    void theSimulationCannotSearchWithAPicturesWorkLimit() {
        Pathfinder finder = new Pathfinder(field.map());
        List<Integer> steps = new ArrayList<>();
        step = () -> steps.add(finder.firstStep(0, 0, 9, 0));
        picture = () -> {
            finder.limitWork(500);
            step.run();
        };
        world.process();
        assertThatThrownBy(world::simulate).hasMessageContaining("a Pathfinder of its own");

        finder.limitWork(500);
        world.simulate();
        assertThat(steps).hasSize(3).containsOnly(Tile.of(1, 0));
    }

    private void measure() {
        distances.add(field.distance(5, 0));
    }
}
