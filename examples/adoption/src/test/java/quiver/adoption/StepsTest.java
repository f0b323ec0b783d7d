package quiver.adoption;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.utils.IntBag;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quiver.actions.ActionQueue;
import quiver.adoption.stock.Arena;
import quiver.adoption.stock.Fuse;
import quiver.adoption.stock.Health;
import quiver.adoption.stock.Position;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.world.QuiverWorld;

class StepsTest {
    private static final int FRAMES = 1_000;

    static Stream<Named<World>> steps() {
        return Stream.of(
                Named.of("on Quiver", Steps.onQuiver()),
                Named.of("with the tile index", Steps.withTileIndex()),
                Named.of("with the action queue", Steps.withActionQueue()));
    }

    @ParameterizedTest
    @MethodSource("steps")
    void eachStepPlaysAsTheStockGameDoes(World adopted) {
        World stock = Steps.onArtemis();
        for (int frame = 0; frame < FRAMES; frame++) {
            play(stock);
            play(adopted);
            assertThat(census(adopted)).as("frame %d", frame).isEqualTo(census(stock));
        }
        assertThat(census(stock).size())
                .as("survivors of the %d spawned", 2 * FRAMES)
                .isBetween(100, FRAMES / 2);
    }

    @Test
    void aFuseThatIsPutOutOrLitAgainBurnsAsInTheStockGame() {
        World stock = Steps.onArtemis();
        World adopted = Steps.withActionQueue();
        for (int frame = 0; frame < FRAMES; frame++) {
            for (World world : List.of(stock, adopted)) {
                play(world);
                toggleFuse(world, frame % 40);
            }
            assertThat(census(adopted)).as("frame %d", frame).isEqualTo(census(stock));
        }
    }

    @Test
    void aLoadedGameHasOneActionForEachFuse() {
        QuiverWorld played = Steps.withActionQueue();
        QuiverWorld loaded = Steps.withActionQueue();
        for (int frame = 0; frame < 100; frame++) {
            play(played);
        }
        play(loaded);
        loaded.restore(played.snapshot());
        assertThat(loaded.getSystem(ActionQueue.class).size())
                .isPositive()
                .isEqualTo(with(Fuse.class, loaded).size());
    }

    @Test
    void stockSystemsSeeAMoveThatNewCodeMakesInTheIndex() {
        QuiverWorld world = Steps.withTileIndex();
        TileIndex tiles = world.service(TileIndex.class);
        play(world);
        int monster = tiles.nearest(0, 0, 2 * Arena.SIDE, Kinds.CREATURE);
        tiles.move(monster, 20, 30);
        play(world);
        Position position = world.getMapper(Position.class).get(monster);
        assertThat(position.x).isBetween(19, 21);
        assertThat(position.y).isBetween(29, 31);
    }

    @Test
    void theStockGameImportsNothingOfQuiver() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/java/quiver/adoption/stock"))) {
            assertThat(files)
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content().doesNotContain("import quiver"));
        }
    }

    private static void play(World world) {
        world.setDelta(0.02f);
        world.process();
    }

    private static void toggleFuse(World world, int entity) {
        ComponentMapper<Fuse> fuses = world.getMapper(Fuse.class);
        if (fuses.has(entity)) {
            fuses.remove(entity);
        } else if (with(Health.class, world).contains(entity)) {
            fuses.create(entity).millis = 700;
        }
    }

    private static IntBag with(Class<? extends Component> component, World world) {
        return world.getAspectSubscriptionManager().get(Aspect.all(component)).getEntities();
    }

    /** Each entity's id, tile, health and whether it has a fuse. */
    private static List<String> census(World world) {
        IntBag entities = with(Position.class, world);
        return IntStream.range(0, entities.size())
                .map(entities::get)
                .mapToObj(entity -> {
                    Position at = world.getMapper(Position.class).get(entity);
                    return entity + " " + at.x + "," + at.y + " "
                            + world.getMapper(Health.class).get(entity).points + " "
                            + world.getMapper(Fuse.class).has(entity);
                })
                .toList();
    }
}
