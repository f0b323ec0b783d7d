package quiver.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;
import quiver.worldgen.LevelKind;

class ExpeditionTest {
    @TempDir
    Path folder;

    private record Given(long step, Order order, int x, int y) {}

    private static Expedition begin(LevelKind kind, long seed) {
        return GameStart.generated(kind, 64, 48, seed, floor -> 25).start(depth -> List.of());
    }

    private static void play(Expedition game, int frames) {
        IntStream.range(0, frames).forEach(frame -> game.nextFrame().process());
    }

    private static void takeStairs(Expedition game, TerrainType stairs) {
        Terrain terrain = game.level().world().service(Terrain.class);
        int at = IntStream.range(0, terrain.width() * terrain.height())
                .filter(i ->
                        terrain.get(i % terrain.width(), i / terrain.width()).equals(stairs))
                .findFirst()
                .orElseThrow();
        game.level()
                .world()
                .service(TileIndex.class)
                .move(game.level().hero().entity(), at % terrain.width(), at / terrain.width());
        game.give(Order.CLIMB, 0, 0);
        game.nextFrame();
    }

    private static void playAtRandom(Expedition game, Random player, int frames) {
        Order[] orders = Order.values();
        for (int frame = 0; frame < frames; frame++) {
            Order order = orders[player.nextInt(orders.length)];
            if (player.nextInt(order == Order.REGENERATE ? 60 : 3) == 0) {
                Hero hero = game.level().hero();
                int dx = player.nextInt(13) - 6;
                int dy = player.nextInt(13) - 6;
                game.give(order, order == Order.STEP ? dx : hero.x() + dx, order == Order.STEP ? dy : hero.y() + dy);
            }
            play(game, 1);
        }
    }

    @Test
    void theHeroTakesHisArrowsDownTheStairsAndFindsTheLevelAboveAsHeLeftIt() {
        Expedition game = begin(LevelKind.OVERWORLD, 1);
        game.give(Order.TURN_BASED, 0, 0);
        play(game, 10);
        Hunt top = game.level();
        top.hero().adventurer().kills = 7;
        int arrows = top.hero().adventurer().arrows;
        int entities = top.world().entityCount();

        takeStairs(game, Site.STAIRS_DOWN);
        Adventurer below = game.level().hero().adventurer();
        assertThat(game.depth()).isEqualTo(1);
        assertThat(below.kills).isEqualTo(7);
        assertThat(Arrays.stream(below.quiver, 0, arrows).map(game.level().world()::resolve))
                .doesNotContain(-1L)
                .doesNotHaveDuplicates();
        assertThat(top.world().entityCount()).isEqualTo(entities - 1 - arrows);
        assertThat(game.level().heroTurns().isTurnBased()).isTrue();
        game.give(Order.WAIT, 0, 0);
        play(game, 30);
        assertThat(game.level().hero().explored().count()).isPositive();

        takeStairs(game, Site.STAIRS_UP);
        assertThat(game.level()).isSameAs(top);
        assertThat(top.world().entityCount()).isEqualTo(entities);
        assertThat(game.steps()).isEqualTo(40);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aGameSavedAtAnyFrameHasTheSameFuture(int seed) throws IOException {
        Random player = new Random(seed);
        Expedition game = begin(List.of(LevelKind.values()).get(seed % 3), seed);
        playAtRandom(game, player, player.nextInt(300));
        for (int flight = 0; flight < seed % 3; flight++) {
            takeStairs(game, Site.STAIRS_DOWN);
            playAtRandom(game, player, player.nextInt(300));
        }
        Path file = folder.resolve("game.sav");
        game.save(file);
        Expedition resumed = GameStart.saved(file).start(depth -> List.of());

        for (int round = 0; round < 4; round++) {
            assertThat(resumed.stateHash()).isEqualTo(game.stateHash());
            for (Expedition each : List.of(game, resumed)) {
                playAtRandom(each, new Random(round), 200);
                if (round == 1) {
                    takeStairs(each, each.depth() > 0 ? Site.STAIRS_UP : Site.STAIRS_DOWN);
                }
            }
        }
        assertThat(resumed.stateHash()).isEqualTo(game.stateHash());
    }

    @Test
    void theLodgeCutsNoWayOffAndItsStairsCanBeReached() {
        for (int seed = 0; seed < 40; seed++) {
            Site site = Site.generate(LevelKind.OVERWORLD.generator(20 + 2 * seed, 60), seed, true);
            Terrain terrain = site.terrain();
            int x = Tile.x(site.start());
            int y = Tile.y(site.start());
            if (terrain.get(x, y - 3).equals(TerrainType.CLOSED_DOOR)) {
                terrain.set(x, y - 3, TerrainType.OPEN_DOOR);
            }
            WalkMap map = new WalkMap(terrain, Moves.FOUR_WAY);
            int stairs = site.find(Site.STAIRS_DOWN);
            assertThat(map.connected(x, y, Tile.x(stairs), Tile.y(stairs))).isTrue();
            assertThat(IntStream.range(0, terrain.width() * 60).filter(i -> map.connected(x, y, i / 60, i % 60)))
                    .hasSize(site.floor());
        }
    }

    @Test
    void theOrdersThatAWitnessSawReplayTheGame() {
        Expedition game = begin(LevelKind.ROOMS, 3);
        Deque<Given> seen = new ArrayDeque<>();
        game.setWitness((order, x, y) -> seen.add(new Given(game.steps(), order, x, y)));
        playAtRandom(game, new Random(3), 3000);
        assertThat(seen).extracting(Given::order).contains(Order.values());

        Expedition again = begin(LevelKind.ROOMS, 3);
        while (again.steps() < game.steps()) {
            while (!seen.isEmpty() && seen.peek().step() == again.steps()) {
                Given given = seen.remove();
                again.give(given.order(), given.x(), given.y());
            }
            play(again, 1);
        }
        assertThat(again.stateHash()).isEqualTo(game.stateHash());
    }

    @ParameterizedTest
    @EnumSource
    void regeneratingForgetsTheOldLevelAndAllocatesNothing(LevelKind kind) {
        Expedition game = begin(kind, 2);
        play(game, 200);
        Hunt level = game.level();
        long oldHero = level.world().handle(level.hero().entity());
        long moves = game.counters().moves();
        Runnable regenerate = () -> {
            game.give(Order.REGENERATE, 0, 0);
            for (int frame = 0; frame < 3; frame++) {
                game.nextFrame().process();
            }
        };
        assertThat(Allocation.bytesOnceWarm(Allocation.RUNS_TO_WARM_REFLECTION, regenerate))
                .isZero();

        assertThat(level.world().resolve(oldHero)).isEqualTo(QuiverWorld.NO_ENTITY);
        assertThat(level.world().service(TileIndex.class).count(Kinds.CREATURE)).isEqualTo(26);
        assertThat(level.hero().explored().count())
                .isEqualTo(level.hero().party().view().size());
        assertThat(game.counters().moves()).isGreaterThan(moves);
        assertThat(game.counters().actionsFired()).isGreaterThan(moves);
    }
}
