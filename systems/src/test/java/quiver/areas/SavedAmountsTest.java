package quiver.areas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.sight.ViewDelta;
import quiver.state.SaveException;
import quiver.state.Saved;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.TileSet;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

class SavedAmountsTest {
    private static final int SIDE = 30;

    /** Holds a second layer, which loads after sight does. The first is a service, and loads before. */
    static final class Weather extends QuiverSystem {
        @Saved
        final AmountLayer mist;

        Weather(Terrain terrain) {
            mist = new AmountLayer(terrain).decay(3, 0);
        }

        @Override
        protected void processSystem() {
            world.service(AmountLayer.class).step();
            mist.step();
        }
    }

    private static final class Game {
        final Terrain terrain = new Terrain(SIDE, SIDE, TerrainType.FLOOR);
        final TileIndex tiles = new TileIndex(terrain);
        final FogOfWar fog = new FogOfWar(terrain);
        final SightSystem sight = new SightSystem();
        final AmountLayer gas = new AmountLayer(terrain).spread(60).decay(10, 1);
        final Weather weather = new Weather(terrain);
        final List<String> deltas = new ArrayList<>();
        final QuiverWorld world = QuiverWorld.builder()
                .service(gas, terrain, tiles, fog)
                .with(sight, weather)
                .build();

        Game(boolean dims) {
            if (dims) {
                gas.dimSight(sight.opacity(), 40);
                weather.mist.dimSight(sight.opacity(), 90);
            }
            world.events(ViewDelta.class)
                    .subscribe(delta ->
                            deltas.add(AreasTest.tilesOf(delta.entered()) + " " + AreasTest.tilesOf(delta.left())));
        }

        void play(long seed, int frames) {
            Random random = new Random(seed);
            for (int frame = 0; frame < frames; frame++) {
                int x = random.nextInt(SIDE);
                int y = random.nextInt(SIDE);
                gas.add(x, y, random.nextInt(30_000));
                weather.mist.add(x, y, random.nextInt(30_000));
                terrain.set(random.nextInt(SIDE), random.nextInt(SIDE), TerrainType.WALL);
                fog.addViewer(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, random.nextInt(SIDE), y), 7);
                world.process();
            }
        }
    }

    @Test
    void aLoadedGameHasTheSameFuture() {
        for (int seed = 0; seed < 8; seed++) {
            Game game = new Game(true);
            Game twin = new Game(true);
            game.play(seed, 10);
            twin.play(-1, seed);
            twin.world.restore(game.world.snapshot());
            assertThat(twin.world.stateHash()).isEqualTo(game.world.stateHash());
            for (Game each : List.of(game, twin)) {
                each.deltas.clear();
                each.play(seed + 100, 10);
            }
            assertThat(twin.world.stateHash()).isEqualTo(game.world.stateHash());
            assertThat(twin.deltas).isNotEmpty().isEqualTo(game.deltas);
        }
    }

    @Test
    void amountsAreHashedAndAResetClearsThemWithTheirSmoke() {
        Game game = new Game(true);
        long empty = game.world.stateHash();
        game.weather.mist.set(3, 3, 1);
        assertThat(game.world.stateHash()).isNotEqualTo(empty);
        game.weather.mist.set(3, 3, 900);
        game.gas.set(3, 3, 400);
        assertThat(game.sight.opacity().amount(3, 3)).isEqualTo(20);
        game.world.reset(0);
        assertThat(game.gas.tiles(1, new TileSet()).size()).isZero();
        assertThat(game.weather.mist.tiles(1, new TileSet()).size()).isZero();
        assertThat(game.sight.opacity().amount(3, 3)).isZero();
    }

    @Test
    void aLoadKeepsApartTheSmokeOfEachLayerAndOfTheGame() {
        Game game = new Game(true);
        game.gas.set(3, 3, AmountLayer.MAX);
        game.weather.mist.set(3, 3, 900);
        game.sight.opacity().setSmoke(3, 3, 4);
        Game twin = new Game(true);
        twin.play(1, 3);
        twin.world.restore(game.world.snapshot());
        assertThat(twin.sight.opacity().blocksSight(3, 3)).isTrue();
        twin.gas.reset();
        assertThat(twin.sight.opacity().amount(3, 3)).isEqualTo(10 + 4);
        twin.weather.mist.reset();
        assertThat(twin.sight.opacity().amount(3, 3)).isEqualTo(4);
    }

    @Test
    void smokeThatNoLayerWouldEverClearIsRefused() {
        Game game = new Game(true);
        game.play(1, 2);
        assertThatThrownBy(() -> new Game(false).world.restore(game.world.snapshot()))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("Call dimSight() before loading");
    }
}
