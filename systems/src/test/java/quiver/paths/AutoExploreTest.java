package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.sight.Explored;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.worldgen.LevelGenerator;
import quiver.worldgen.LevelKind;

class AutoExploreTest {
    @ParameterizedTest
    @EnumSource
    void keepsToKnownTilesAndStopsWhenAllThatCanBeReachedIsKnown(LevelKind kind) {
        Explorer explorer = new Explorer(kind, 1);
        explorer.explore();
        WalkMap whole = new WalkMap(explorer.terrain, MoveRule.OPENING_DOORS);
        Model.forEachTile(explorer.terrain, (x, y) -> {
            if (whole.canStand(x, y)) {
                assertThat(explorer.known.contains(x, y)).as("%d,%d", x, y).isTrue();
            }
        });
        assertThat(explorer.strayed).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void aLoadedGameGoesOnTheSameWayOnAnyNumberOfThreads(LevelKind kind) {
        Explorer first = new Explorer(kind, 1);
        for (int steps = 0; steps < 20; steps++) {
            first.step();
        }
        Explorer second = new Explorer(kind, 3);
        second.explore();
        second.world.restore(first.world.snapshot());
        assertThat(second.explore()).isEqualTo(first.explore()).isPositive();
        assertThat(second.world.stateHash()).isEqualTo(first.world.stateHash());
        second.world.dispose();
    }

    @ParameterizedTest
    @EnumSource
    void makesNoGarbage(LevelKind kind) {
        Explorer explorer = new Explorer(kind, 1);
        Runnable again = () -> {
            explorer.tiles.move(explorer.hero, Tile.x(explorer.start), Tile.y(explorer.start));
            explorer.world.process();
            explorer.known.clear();
            explorer.known.reveal(explorer.fog.party().view());
            explorer.explore();
        };
        assertThat(Allocation.bytesOnceWarm(1, again)).isZero();
    }

    private static final class Explorer {
        final Terrain terrain;
        final TileIndex tiles;
        final FogOfWar fog;
        final Explored known;
        final QuiverWorld world;
        final DistanceField field;
        final TileVisitor addIfBorder = this::addIfBorder;
        final int start;
        final int hero;
        boolean strayed;

        Explorer(LevelKind kind, int threads) {
            LevelGenerator generator = kind.generator(50, 36);
            terrain = generator.generate(3);
            tiles = new TileIndex(terrain);
            fog = new FogOfWar(terrain);
            known = fog.explored();
            field = new DistanceField(new WalkMap(terrain, MoveRule.OPENING_DOORS.withKnownTilesOnly(known)));
            world = QuiverWorld.builder()
                    .threads(threads)
                    .service(terrain, tiles, fog)
                    .with(new SightSystem())
                    .build();
            start = generator.start();
            hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, Tile.x(start), Tile.y(start));
            fog.addViewer(hero, 4);
        }

        /** Returns the number of steps. */
        int explore() {
            int steps = 0;
            while (step()) {
                steps++;
            }
            return steps;
        }

        boolean step() {
            world.process();
            field.clearGoals();
            known.tiles().forEach(addIfBorder);
            int next = field.stepToward(tiles.x(hero), tiles.y(hero));
            if (next != Tile.NONE) {
                strayed |= !known.contains(Tile.x(next), Tile.y(next));
                tiles.move(hero, Tile.x(next), Tile.y(next));
            }
            return next != Tile.NONE;
        }

        private void addIfBorder(int x, int y) {
            if (known.bordersUnknown(x, y)) {
                field.addGoal(x, y);
            }
        }
    }
}
