package quiver.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.random.Rolls;
import quiver.testing.Allocation;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class CrowdTest {
    private static final long THINGS = Kinds.CREATURE | Kinds.OBJECT;

    private static final class Level {
        final TileIndex tiles;
        final QuiverWorld world;
        final Crowd crowd;
        final Map<Integer, Integer> heard = new HashMap<>();
        final List<Integer> members = new ArrayList<>();

        Level(int width, int height, int count, int threads) {
            tiles = new TileIndex(width, height);
            world = QuiverWorld.builder().threads(threads).service(tiles).build();
            crowd = new Crowd(tiles);
            tiles.addListener(new PlacementListener() {
                @Override
                public void placed(int entity, int x, int y) {
                    heard.put(entity, Tile.of(x, y));
                }

                @Override
                public void lifted(int entity) {}
            });
            Random random = new Random(count);
            for (int i = 0; i < count; i++) {
                long kind = i % 3 == 0 ? Kinds.OBJECT : Kinds.CREATURE;
                members.add(tiles.spawn(Prefab.EMPTY, kind, random.nextInt(width), random.nextInt(height)));
            }
        }

        Level withLargeMembers() {
            for (int i = 0; i < members.size(); i += 5) {
                int entity = members.get(i);
                int room = Math.min(tiles.width() - tiles.x(entity), tiles.height() - tiles.y(entity));
                tiles.setSize(entity, Math.min(room, 1 + i % TileIndex.MAX_SIZE));
            }
            return this;
        }

        Crowd gathered() {
            crowd.clear();
            for (int i = 0; i < members.size(); i++) {
                crowd.add(members.get(i));
            }
            crowd.sortByPlace();
            return crowd;
        }

        /** Depends on who is on top of a tile as far away as a rule may look, and piles entities up. */
        StepRule rule(int round) {
            return (entity, x, y) -> {
                int lookedAt = y + (entity % 2 == 0 ? Crowd.FARTHEST_LOOK : -Crowd.FARTHEST_LOOK);
                long roll = Rolls.of(Rolls.of(round, entity), tiles.first(x, lookedAt, THINGS));
                int span = tiles.size(entity) - 1;
                int longest = Crowd.LONGEST_STEP - span;
                int toX = x + Rolls.between(roll, -longest, longest);
                int toY = y + Rolls.between(Rolls.of(roll, 0), -longest, longest);
                boolean open = Tile.isOnMap(toX, toY, tiles.width() - span, tiles.height() - span)
                        && tiles.first(toX, toY, Kinds.CREATURE) % 2 != 0;
                return open ? Tile.of(toX, toY) : Tile.NONE;
            };
        }

        void stepOneByOne(StepRule rule) {
            members.stream()
                    .sorted(Comparator.<Integer>comparingInt(entity -> tiles.y(entity) / 32 % 2)
                            .thenComparingInt(entity -> tiles.y(entity) / 8)
                            .thenComparingInt(entity -> tiles.x(entity) / 8))
                    .toList()
                    .forEach(entity -> {
                        int to = rule.step(entity, tiles.x(entity), tiles.y(entity));
                        if (to != Tile.NONE && to != tiles.tile(entity)) {
                            tiles.move(entity, Tile.x(to), Tile.y(to));
                        }
                    });
        }

        List<Integer> everythingInOrder() {
            List<Integer> found = new ArrayList<>();
            try (Hits hits = tiles.inRectangle(0, 0, tiles.width(), tiles.height(), THINGS)) {
                while (hits.next()) {
                    found.add(hits.entity());
                    found.add(tiles.tile(hits.entity()));
                }
            }
            return found;
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 900, 3000, 4", "9, 700, 3000, 3", "70, 257, 6000, 2", "200, 200, 20000, 4", "40, 31, 50, 1"})
    void steppingMatchesMovingOneByOneInTheOrderOfTheBands(int width, int height, int count, int threads) {
        compareSteps(new Level(width, height, count, threads), new Level(width, height, count, 1));
    }

    @Test
    void largeMembersStepAsTheyWouldOneByOne() {
        compareSteps(new Level(70, 257, 3000, 4).withLargeMembers(), new Level(70, 257, 3000, 1).withLargeMembers());
    }

    @Test
    void aLargeMemberTakesShorterStepsAndMustFit() {
        Level level = new Level(64, 64, 1, 1);
        level.tiles.move(0, 60, 20);
        level.tiles.setSize(0, 3);
        assertThatThrownBy(() -> level.gathered().step((entity, x, y) -> Tile.of(x, y + 7)))
                .hasMessageContainingAll("cannot step 7 tiles", "6 is the most");
        assertThatThrownBy(() -> level.gathered().step((entity, x, y) -> Tile.of(x + 2, y)))
                .hasMessageContaining("does not fit at 62,20");
        assertThat(level.tiles.first(62, 22, THINGS)).isZero();
    }

    private static void compareSteps(Level shared, Level model) {
        for (int round = 0; round < 8; round++) {
            shared.gathered().step(shared.rule(round));
            model.stepOneByOne(model.rule(round));
            assertThat(shared.everythingInOrder()).isEqualTo(model.everythingInOrder());
            assertThat(shared.heard.equals(model.heard)).isTrue();
        }
        shared.world.dispose();
    }

    @Test
    void sortingDropsThoseOffTheMapAndAStepSaysWhoWentWhere() {
        Level level = new Level(64, 64, 3, 1);
        level.tiles.move(0, 5, 40);
        level.tiles.lift(1);
        level.tiles.move(2, 60, 3);
        Crowd crowd = level.gathered();
        crowd.step((entity, x, y) -> entity == 0 ? Tile.of(6, 41) : Tile.NONE);
        assertThat(List.of(crowd.size(), crowd.entity(0), crowd.entity(1))).containsExactly(2, 2, 0);
        assertThat(crowd.hasStepped(0)).isFalse();
        assertThat(List.of(crowd.from(1), crowd.to(1))).containsExactly(Tile.of(5, 40), Tile.of(6, 41));
    }

    @Test
    void mistakesAreNamedAndListenersStillHearOfTheStepsTaken() {
        Level level = new Level(64, 64, 2, 1);
        level.tiles.move(0, 1, 1);
        level.tiles.move(1, 20, 1);
        assertThatThrownBy(() -> level.gathered().step((entity, x, y) -> Tile.of(2, 1)))
                .hasMessageContaining("cannot step 18 tiles");
        assertThat(level.heard).containsEntry(0, Tile.of(2, 1));
        assertThatThrownBy(() -> level.crowd.step((entity, x, y) -> Tile.NONE)).hasMessageContaining("sortByPlace");

        level.members.add(0);
        assertThatThrownBy(() -> level.gathered().step((entity, x, y) -> Tile.of(x, y + 1)))
                .hasMessageContaining("is in it twice");
    }

    private static TileSet only(int y) {
        TileSet set = new TileSet(64, 256);
        set.add(0, 0);
        set.add(0, 255);
        set.removeAll(set);
        set.add(3, y);
        return set;
    }

    @Test
    void everyQueryThatLooksTooFarIsRefusedOnOneThreadToo() {
        Level level = new Level(64, 256, 1, 1);
        TileIndex tiles = level.tiles;
        tiles.move(0, 5, 103);
        List<IntConsumer> looks = List.of(
                far -> tiles.isOccupied(5, 103 + far, THINGS),
                far -> tiles.first(5, 103 - far, Priority.of(THINGS)),
                far -> tiles.where(entity -> true).first(5, 103 + far, THINGS),
                far -> tiles.onTile(5, 103 - far, THINGS).close(),
                far -> tiles.inRectangle(0, 103, 64, far + 1, THINGS).close(),
                far -> tiles.inRadius(5, 103, far, THINGS).close(),
                far -> tiles.in(only(103 + far), THINGS).close(),
                far -> tiles.nearest(5, 103, far, THINGS),
                far -> tiles.nearestTo(0, far, THINGS),
                far -> tiles.nearestTo(0, only(103 + far), THINGS));
        for (IntConsumer look : looks) {
            level.gathered().step(looking(look, Crowd.FARTHEST_LOOK));
            assertThatThrownBy(() -> level.gathered().step(looking(look, Crowd.FARTHEST_LOOK + 1)))
                    .as("look %d", looks.indexOf(look))
                    .hasMessageContaining("for a member in row 103");
            look.accept(100);
        }
    }

    private static StepRule looking(IntConsumer look, int far) {
        return (entity, x, y) -> {
            look.accept(far);
            return Tile.NONE;
        };
    }

    @Test
    void aMemberThatStepsAtTheSameTimeIsReportedWhereItBegan() {
        Level level = new Level(64, 256, 4, 1);
        int[] rows = {0, 31, 64, 96};
        for (int entity = 0; entity < rows.length; entity++) {
            level.tiles.move(entity, 0, rows[entity]);
        }
        int[][] columnsSeen = new int[4][4];
        level.gathered().step((entity, x, y) -> {
            for (int other = 0; other < rows.length; other++) {
                columnsSeen[entity][other] = level.tiles.x(other);
            }
            return Tile.of(1, y);
        });
        assertThat(columnsSeen).isDeepEqualTo(new int[][] {{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 0, 0, 0}, {1, 1, 1, 0}});
    }

    @Test
    void chasingFarMembersGoesTheSameWayOnAnyNumberOfThreads() {
        List<List<Integer>> outcomes = new ArrayList<>();
        for (int threads : new int[] {1, 4}) {
            Level level = new Level(128, 512, 8000, threads);
            for (int round = 0; round < 10; round++) {
                level.gathered().step((entity, x, y) -> {
                    int prey = level.tiles.tile(entity * 7 % 8000);
                    return Tile.of(
                            (x + Tile.x(prey) % 3) % 128 < x ? x : x + Tile.x(prey) % 3,
                            y + Integer.signum(Tile.y(prey) - y));
                });
            }
            outcomes.add(level.everythingInOrder());
            level.world.dispose();
        }
        assertThat(outcomes.get(1)).isEqualTo(outcomes.get(0));
    }

    @Test
    void aKeptCrowdGoesTheSameWayAsOneThatIsFilledAfresh() {
        Level kept = new Level(40, 40, 600, 1);
        Level fresh = new Level(40, 40, 600, 1);
        kept.gathered();
        for (int round = 0; round < 8; round++) {
            kept.tiles.lift(round * 50);
            fresh.tiles.lift(round * 50);
            kept.crowd.sortByPlace();
            kept.crowd.step(kept.rule(round));
            fresh.gathered().step(fresh.rule(round));
            assertThat(kept.everythingInOrder()).isEqualTo(fresh.everythingInOrder());
        }
    }

    @Test
    void aRuleThatWritesTheFieldsOfItsSystemIsRefused() {
        class Counting {
            int steps;

            int step(int entity, int x, int y) {
                return ++steps > 9 ? Tile.NONE : Tile.of(x, y);
            }
        }
        Crowd crowd = new Level(64, 64, 2, 1).gathered();
        assertThatThrownBy(() -> crowd.step(new Counting()::step)).hasMessageContaining("cannot write Counting.steps,");
    }

    @Test
    void aRuleThatDrawsFromItsSystemsRandomIsRefused() {
        class Wandering {
            final Random luck = new Random(1);

            int step(int entity, int x, int y) {
                return luck.nextBoolean() ? Tile.NONE : Tile.of(x, y);
            }
        }
        Crowd crowd = new Level(64, 64, 2, 1).gathered();
        assertThatThrownBy(() -> crowd.step(new Wandering()::step))
                .hasMessageContaining("cannot draw from Wandering.luck,");
    }

    @Test
    void sortingAndSteppingAllocateNothing() {
        TileIndex tiles = new TileIndex(100, 300);
        QuiverWorld world = QuiverWorld.builder().threads(2).service(tiles).build();
        Crowd crowd = new Crowd(tiles);
        for (int i = 0; i < 20_000; i++) {
            crowd.add(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, i % 100, i % 299));
        }
        assertThat(Allocation.bytesOnceWarm(20, world.workers(), () -> {
                    crowd.sortByPlace();
                    crowd.step((entity, x, y) -> Tile.of(x, y ^ 1));
                    crowd.sortByPlace();
                    crowd.step((entity, x, y) -> Tile.of(x ^ 1, y));
                }))
                .isZero();
        world.dispose();
    }
}
