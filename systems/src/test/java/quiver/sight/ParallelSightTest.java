package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static quiver.sight.SightModel.tilesOf;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.Crowd;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.StepRule;
import quiver.index.TileIndex;
import quiver.internal.index.CrowdListener;
import quiver.parallel.Workers;
import quiver.random.Rolls;
import quiver.state.StateHasher;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class ParallelSightTest {
    private static final int SIDE = 160;

    /** Enough that the loops which follow a crowd's steps and list the casts have two ranges. */
    private static final int CREATURES = Math.max(CrowdSteps.GRAIN, BackgroundCasts.LISTING_GRAIN) + 500;

    enum Audience {
        NOBODY,
        A_PARTY,
        A_MEDDLER
    }

    private static final class Level {
        final Random random = new Random(5);
        final Terrain terrain = SightModel.forest(SIDE, SIDE, 0.1, random);
        final TileIndex tiles = new TileIndex(SIDE, SIDE);
        final SightSystem sight = new SightSystem();
        final QuiverWorld world;
        final Crowd crowd;
        final int[] radii = new int[CREATURES];
        final StateHasher heard = new StateHasher();
        final StepRule shuffle = this::shuffle;
        final Consumer<ViewDelta> listener = this::hear;
        long salt;

        Level(int threads) {
            world = QuiverWorld.builder()
                    .threads(threads)
                    .service(terrain)
                    .service(tiles)
                    .with(sight)
                    .build();
            crowd = new Crowd(tiles);
            for (int i = 0; i < CREATURES; i++) {
                crowd.add(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, random.nextInt(SIDE), random.nextInt(SIDE)));
                radii[i] = i % 50 == 0 ? 40 : i % 12;
                sight.add(i, radii[i]);
            }
        }

        void step() {
            salt++;
            crowd.sortByPlace();
            crowd.step(shuffle);
        }

        int shuffle(int entity, int x, int y) {
            int toX = x + Rolls.between(Rolls.of(salt, entity), -3, 3);
            int toY = y + Rolls.between(Rolls.of(-salt, entity), -3, 3);
            return terrain.contains(toX, toY) ? Tile.of(toX, toY) : Tile.NONE;
        }

        void flapADoor() {
            terrain.set(
                    random.nextInt(SIDE),
                    random.nextInt(SIDE),
                    random.nextBoolean() ? TerrainType.WALL : TerrainType.FLOOR);
        }

        void hear(ViewDelta delta) {
            heard.add(delta.viewer());
            delta.forEachBlock((blockX, blockY, entered, left) -> heard.add(31 * entered + left + blockX - blockY));
        }

        /** Now and then changes what the views that were cast ahead depend on. */
        void meddle(ViewDelta delta) {
            hear(delta);
            int other = random.nextInt(CREATURES);
            switch (random.nextInt(400)) {
                case 0 -> flapADoor();
                case 1, 2, 3 -> tiles.move(other, random.nextInt(SIDE), random.nextInt(SIDE));
                case 4, 5, 6 -> {
                    radii[other] = random.nextInt(20);
                    sight.add(other, radii[other]);
                }
                default -> {}
            }
        }

        /** Does one of the things that casts in the background must not notice, and returns all that is seen then. */
        long interrupt(int round) {
            int entity = random.nextInt(CREATURES);
            switch (round % 9) {
                case 0 -> IntStream.range(0, 20).forEach(i -> flapADoor());
                case 1 -> tiles.move(entity, random.nextInt(SIDE), random.nextInt(SIDE));
                case 2 -> sight.add(entity, 30 + round);
                case 3 -> sight.remove(entity);
                case 4 -> sight.add(tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 5, 5), 8);
                case 5 -> IntStream.range(0, 2000).forEach(i -> world.create());
                case 6 -> step();
                case 7 -> heard.add(sight.sees(entity, tiles.x(entity), tiles.y(entity)) ? 1 : 0);
                default -> terrain.replace(List.of(TerrainType.FLOOR, TerrainType.WALL), pillars());
            }
            world.events(ViewDelta.class).subscribe(listener);
            world.process();
            world.events(ViewDelta.class).unsubscribe(listener);
            TileSet view = new TileSet();
            IntStream.range(0, CREATURES)
                    .forEach(viewer -> heard.add(sight.view(viewer, view).size()));
            return heard.hash() + sight.viewsComputed();
        }

        byte[] pillars() {
            byte[] indexes = new byte[SIDE * SIDE];
            random.ints(indexes.length / 10, 0, indexes.length).forEach(tile -> indexes[tile] = 1);
            return indexes;
        }

        Set<Integer> freshView(int entity) {
            TileSet view = new TileSet();
            new FieldOfView(terrain).cast(tiles.x(entity), tiles.y(entity), radii[entity], view);
            return tilesOf(view);
        }
    }

    @ParameterizedTest
    @EnumSource
    void viewsDeltasAndTheCountOfCastsAreTheSameOnAnyNumberOfThreads(Audience audience) {
        List<Long> alone = play(1, audience);
        assertThat(play(2, audience)).isEqualTo(alone);
        assertThat(play(5, audience)).isEqualTo(alone);
    }

    /** On one thread the casts wait until they are finished, so whatever forgets to finish them shows every time. */
    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void castingInTheBackgroundIsAsGoodAsCastingAtOnce(int threads) {
        Level model = new Level(1);
        Level level = new Level(threads);
        for (int round = 0; round < 36; round++) {
            model.step();
            model.world.process();
            level.step();
            level.sight.startCasting();
            assertThat(level.interrupt(round)).as("round %d", round).isEqualTo(model.interrupt(round));
        }
        level.world.dispose();
    }

    @Test
    void aParallelLoopGetsTrueAnswersAboutStaleViewsAndChangesNothing() {
        Level level = new Level(3);
        level.world.process();
        level.step();
        long casts = level.sight.viewsComputed();
        int[] inParallel = new int[CREATURES];
        level.world.workers().run(CREATURES, 16, (worker, from, to) -> {
            for (int entity = from; entity < to; entity++) {
                inParallel[entity] = answers(level, entity);
            }
        });
        assertThat(level.sight.viewsComputed()).isEqualTo(casts);
        assertThat(inParallel)
                .isEqualTo(IntStream.range(0, CREATURES)
                        .map(entity -> answers(level, entity))
                        .toArray());
        assertThatThrownBy(() -> level.world.workers().run(1, 1, (worker, from, to) -> level.sight.remove(0)))
                .hasMessageStartingWith("A parallel loop cannot");
        level.world.dispose();
    }

    @Test
    void aParallelLoopMayFindAPartyButNotMakeOne() {
        Level level = new Level(1);
        Party heroes = level.sight.party("heroes");
        Workers workers = level.world.workers();
        workers.run(
                1,
                1,
                (worker, from, to) -> assertThat(level.sight.party("heroes")).isSameAs(heroes));
        assertThatThrownBy(() -> workers.run(1, 1, (worker, from, to) -> level.sight.party("villains")))
                .hasMessageStartingWith("A parallel loop cannot make a party");
        assertThatThrownBy(() -> workers.run(1, 1, (worker, from, to) -> level.sight.newParty()))
                .hasMessageStartingWith("A parallel loop cannot make a party");
    }

    /** The first step crosses into the next cell of the viewers' grid, and only a viewer in that cell notices the wall. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aViewerKeepsUpWithItsCrowdWhateverAnEarlierListenerDoes(boolean listenerThrows) {
        Terrain terrain = new Terrain(64, 8, TerrainType.FLOOR);
        TileIndex tiles = new TileIndex(terrain);
        SightSystem sight = new SightSystem();
        tiles.addListener(new CrowdListener() {
            @Override
            public void crowdStepped(Crowd crowd) {
                if (listenerThrows && tiles.x(0) == 23) {
                    throw new IllegalStateException("trap");
                } else if (!listenerThrows) {
                    sight.add(0, 7);
                }
            }

            @Override
            public void placed(int entity, int x, int y) {}

            @Override
            public void lifted(int entity) {}
        });
        QuiverWorld world =
                QuiverWorld.builder().service(terrain, tiles).with(sight).build();
        Crowd crowd = new Crowd(tiles);
        crowd.add(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 15, 4));
        sight.add(0, 8);
        Runnable stepEast = () -> {
            crowd.sortByPlace();
            crowd.step((entity, x, y) -> Tile.of(x + 8, y));
        };

        assertThat(catchThrowable(stepEast::run) != null).isEqualTo(listenerThrows);
        stepEast.run();
        world.process();
        assertThat(sight.sees(0, 35, 4)).isTrue();
        terrain.set(33, 4, TerrainType.WALL);
        assertThat(sight.sees(0, 35, 4)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void sharedCastingAllocatesNothing(boolean watched) {
        Level level = new Level(3);
        if (watched) {
            level.world.events(ViewDelta.class).subscribe(delta -> {});
        }
        assertThat(Allocation.bytesOnceWarm(10, level.world.workers(), () -> {
                    level.step();
                    level.sight.startCasting();
                    level.world.process();
                }))
                .isZero();
        level.world.dispose();
    }

    private static int answers(Level level, int entity) {
        int answers = level.sight.nearestVisible(entity, Kinds.CREATURE);
        try (Hits seen = level.sight.visible(entity, Kinds.CREATURE)) {
            while (seen.next()) {
                answers = 31 * answers + seen.entity();
            }
        }
        for (int dx = -3; dx <= 3; dx++) {
            boolean sees = level.sight.sees(entity, level.tiles.x(entity) + dx, level.tiles.y(entity) + 2);
            answers = 3 * answers + (sees ? 1 : 0);
        }
        return answers;
    }

    private static List<Long> play(int threads, Audience audience) {
        Level level = new Level(threads);
        if (audience == Audience.A_PARTY) {
            Party party = level.sight.party("half");
            IntStream.range(0, CREATURES / 2).forEach(party::add);
            party.changes().subscribe(level::hear);
        } else if (audience == Audience.A_MEDDLER) {
            level.world.events(ViewDelta.class).subscribe(level::meddle);
        }
        for (int frame = 0; frame < 5; frame++) {
            level.step();
            level.world.process();
            IntStream.range(0, 30).forEach(i -> level.flapADoor());
            level.world.process();
        }
        long casts = level.sight.viewsComputed();
        for (int entity = 0; entity < CREATURES; entity++) {
            assertThat(tilesOf(level.sight.view(entity, new TileSet()))).isEqualTo(level.freshView(entity));
        }
        level.world.dispose();
        return List.of(casts, level.heard.hash(), level.world.stateHash());
    }
}
