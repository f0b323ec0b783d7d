package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.services.Service;
import quiver.sight.Explored;
import quiver.state.Saved;
import quiver.state.SavedAs;
import quiver.testing.Allocation;
import quiver.testing.Garbage;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.QuiverWorld;

/** What a rule reads beside the terrain: portals, extra costs and known tiles. */
class RuleSourcesTest {
    private final Game game = new Game(1);

    @SavedAs("smells")
    static final class Smells implements Service {
        @Saved
        final ExtraCosts stench;

        Smells(Terrain terrain) {
            stench = new ExtraCosts(terrain);
        }
    }

    /** A corridor with a wall at 5,0. */
    private static final class Game {
        final Terrain terrain = new Terrain(10, 1, TerrainType.FLOOR);
        final Portals portals = new Portals(terrain);
        final ExtraCosts danger = new ExtraCosts(terrain);
        final Smells smells = new Smells(terrain);
        final Explored known = new Explored(terrain);
        final TileSet everything = new TileSet(10, 1);
        final MoveRule rule = MoveRule.WALKING
                .withPortals(portals)
                .withExtraCosts(danger)
                .withExtraCosts(smells.stench)
                .withKnownTilesOnly(known);
        final DistanceField field = new DistanceField(new WalkMap(terrain, rule));
        final QuiverWorld world;

        Game(int threads) {
            terrain.set(5, 0, TerrainType.WALL);
            Model.forEachTile(terrain, everything::add);
            field.setGoal(9, 0);
            world = QuiverWorld.builder()
                    .threads(threads)
                    .service(terrain, portals, danger, smells, known)
                    .build();
        }

        /** Makes the way from end to end cost 20. */
        Game furnish() {
            known.reveal(everything);
            portals.addOneWay(4, 0, 6, 0, 3);
            danger.set(1, 0, 4);
            smells.stench.set(1, 0, 6);
            return this;
        }

        double distance() {
            return field.distance(0, 0);
        }
    }

    @Test
    void extraCostsAddUpToTheGreatestCost() {
        assertThat(game.furnish().distance()).isEqualTo(20);
        game.danger.set(1, 0, TerrainType.MAX_COST);
        assertThat(game.field.map().stepCost(0, 0, 1, 0)).isEqualTo(TerrainType.MAX_COST);
        game.danger.clear();
        assertThat(game.distance()).isEqualTo(16);
    }

    @Test
    void portalsAreReplacedAndRemovedByTheirEnds() {
        Portals portals = game.furnish().portals;
        portals.addTwoWay(6, 0, 4, 0, 1);
        portals.addOneWay(4, 0, 2, 0, 1);
        assertThat(portals.count()).isEqualTo(3);
        assertThat(game.distance()).isEqualTo(18);
        assertThat(portals.exitFrom(4, 0)).isEqualTo(Tile.of(2, 0));
        assertThat(portals.remove(4, 0, 6, 0)).isTrue();
        assertThat(portals.remove(4, 0, 6, 0)).isFalse();
        assertThat(portals.remove(-1, 0, 60, 0)).isFalse();
        assertThat(portals.exitFrom(6, 0)).isEqualTo(Tile.NONE);
        assertThat(portals.exitFrom(-6, 0)).isEqualTo(Tile.NONE);
        assertThat(game.distance()).isInfinite();
    }

    @Test
    void badInputChangesNothing() {
        long hash = game.furnish().world.stateHash();
        assertThatThrownBy(() -> game.portals.addTwoWay(0, 0, 10, 0, 1)).hasMessageContaining("off the 10x1 map");
        assertThatThrownBy(() -> game.portals.addOneWay(0, -1, 9, 0, 1)).hasMessageContaining("off the 10x1 map");
        assertThatThrownBy(() -> game.portals.addTwoWay(3, 0, 3, 0, 1)).hasMessageContaining("another tile");
        assertThatThrownBy(() -> game.portals.addTwoWay(4, 0, 6, 0, 0)).hasMessageContaining("from 1 to 255");
        assertThatThrownBy(() -> game.danger.set(1, 0, -1)).hasMessageContaining("from 0 to 255");
        assertThatThrownBy(() -> game.danger.set(1, 0, 256)).hasMessageContaining("from 0 to 255");
        assertThatThrownBy(() -> game.danger.set(10, 0, 1)).hasMessageContaining("off the 10x1 map");
        assertThat(game.world.stateHash()).isEqualTo(hash);
        assertThat(game.distance()).isEqualTo(20);
    }

    @Test
    void refusesHalfAPairOfPortalsAtTheLimit() {
        Portals portals = new Portals(new Terrain(256, 257, TerrainType.FLOOR));
        for (int portal = 0; portal < Portals.MAX_PORTALS - 1; portal++) {
            portals.addOneWay(portal % 256, portal / 256, portal % 256, portal / 256 + 1, 1);
        }
        assertThatThrownBy(() -> portals.addTwoWay(0, 0, 9, 9, 1)).hasMessageContaining("Remove some");
        assertThat(portals.count()).isEqualTo(Portals.MAX_PORTALS - 1);
    }

    @Test
    void mapsFollowALoadAndAReset(@TempDir Path folder) throws IOException {
        game.furnish().world.save(folder.resolve("a.sav"));
        Game other = new Game(1).furnish();
        other.portals.addOneWay(0, 0, 9, 0, 1);
        other.danger.set(2, 0, 200);
        other.known.clear();
        assertThat(other.distance()).isInfinite();

        other.world.load(folder.resolve("a.sav"));
        assertThat(other.distance()).isEqualTo(20);
        assertThat(other.world.stateHash()).isEqualTo(game.world.stateHash());

        other.world.reset(1);
        assertThat(other.field.map().regions().count()).isZero();
        other.known.reveal(other.everything);
        assertThat(other.field.map().connected(0, 0, 9, 0)).isFalse();
        assertThat(other.field.map().stepCost(0, 0, 1, 0)).isOne();
    }

    @Test
    void aParallelLoopMayChangeNone() {
        game.furnish();
        List<Runnable> changes = List.of(
                () -> game.portals.addOneWay(0, 0, 9, 0, 1),
                () -> game.portals.remove(4, 0, 6, 0),
                game.portals::clear,
                () -> game.danger.set(2, 0, 1),
                game.danger::clear,
                () -> game.known.reveal(game.everything),
                game.known::clear);
        for (Runnable change : changes) {
            assertThatThrownBy(() -> game.world.workers().run(1, 1, (worker, from, to) -> change.run()))
                    .hasMessageContaining("parallel loop");
        }
        assertThat(game.distance()).isEqualTo(20);
    }

    @Test
    void aChangeWaitsForALoopInTheBackground() {
        Game threaded = new Game(2);
        List<Runnable> changes = List.of(
                () -> threaded.known.reveal(threaded.everything),
                () -> threaded.portals.addOneWay(0, 0, 9, 0, 1),
                () -> threaded.danger.set(2, 0, 1),
                threaded.known::clear);
        for (Runnable change : changes) {
            double before = threaded.distance();
            AtomicInteger unchanged = new AtomicInteger();
            threaded.world
                    .workers()
                    .start(
                            1000,
                            1,
                            (worker, from, to) -> unchanged.addAndGet(threaded.distance() == before ? to - from : 0));
            change.run();
            assertThat(unchanged).hasValue(1000);
        }
        threaded.world.dispose();
    }

    @Test
    void noneKeepsAMapAliveAndAKeptMapGoesOnFollowing() {
        Garbage.assertCollected(new WeakReference<>(new WalkMap(game.terrain, game.rule)));
        assertThat(game.furnish().distance()).isEqualTo(20);
    }

    @Test
    void changesMakeNoGarbage() {
        Runnable cycle = () -> {
            game.furnish().distance();
            game.field.map().connected(0, 0, 9, 0);
            game.portals.remove(4, 0, 6, 0);
            game.danger.clear();
            game.distance();
            game.known.clear();
            game.distance();
        };
        assertThat(Allocation.bytesOnceWarm(5, cycle)).isZero();
    }
}
