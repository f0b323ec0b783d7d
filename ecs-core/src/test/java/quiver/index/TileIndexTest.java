package quiver.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.testing.Allocation;
import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class TileIndexTest {
    private final TileIndex index = new TileIndex(20, 10);
    private final QuiverWorld world = QuiverWorld.builder().service(index).build();
    private final int a = index.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 1);
    private final int b = index.spawn(Prefab.EMPTY, Kinds.CREATURE, 2, 1);
    private final int c = index.spawn(Prefab.EMPTY, Kinds.CREATURE, 3, 1);

    @Test
    void anOpenQuerySurvivesNestedQueriesMovesSpawnsAndDespawns() {
        List<Integer> visited = new ArrayList<>();
        try (Hits hits = index.inRadius(1, 1, 5, Kinds.ANY)) {
            while (hits.next()) {
                visited.add(hits.entity());
                world.delete(b);
                index.move(c, 19, 9);
                index.spawn(Prefab.EMPTY, Kinds.OBJECT, 4, 1);
                assertThat(TileIndexModelTest.listed(index.all(Kinds.CREATURE))).containsExactlyInAnyOrder(a, c);
            }
        }
        assertThat(visited).containsExactly(a, c);
    }

    @Test
    void threadsThatQueryAtOnceGetTheAnswersOfOne() throws Exception {
        IntStream.range(0, 600).forEach(i -> index.spawn(Prefab.EMPTY, 1L << i % 3, i * 7 % 20, i * 3 % 10));
        TileQueries narrowed = index.where(Aspect.all());
        Callable<Long> queries = () -> {
            long digest = 0;
            for (int i = 0; i < 5_000; i++) {
                try (Hits hits = (i % 2 == 0 ? index : narrowed).inRadius(i % 20, i % 10, i % 7, 1 + i % 5)) {
                    while (hits.next()) {
                        digest = 31 * digest + hits.entity();
                    }
                }
                digest += narrowed.nearestTo(a, 9, Kinds.OBJECT);
            }
            return digest;
        };
        ExecutorService threads = Executors.newFixedThreadPool(4);
        List<Future<Long>> answers = threads.invokeAll(Collections.nCopies(4, queries));
        threads.shutdown();
        for (Future<Long> answer : answers) {
            assertThat(answer.get()).isEqualTo(queries.call());
        }
    }

    @Test
    void aParallelLoopMayBeTheFirstToFilterByAspectInAWorldWithoutComponents() {
        TileIndex tiles = new TileIndex(4, 4);
        QuiverWorld bare = QuiverWorld.builder().service(tiles).build();
        int rock = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 1, 1);
        TileQueries anything = tiles.where(Aspect.all());
        int[] found = {-1};
        bare.workers().run(1, 1, (worker, from, to) -> found[0] = anything.first(1, 1, Kinds.ANY));
        assertThat(found).containsExactly(rock);
    }

    @Test
    void closedHitsCannotBeRead() {
        Hits hits = index.all(Kinds.ANY);
        hits.close();
        assertThatThrownBy(hits::next).hasMessageContaining("closed");
    }

    @Test
    void aRefusedChangeChangesNothing() {
        world.delete(c);
        int kindless = world.create();
        long before = world.stateHash();

        assertThatThrownBy(() -> index.move(a, 20, 0)).hasMessage("Tile 20,0 is off the 20x10 map.");
        assertThatThrownBy(() -> index.spawn(Prefab.EMPTY, Kinds.OBJECT, 0, -1)).hasMessageContaining("off the");
        assertThatThrownBy(() -> index.place(a, Kinds.ANY, 0, 0)).hasMessageContaining("exactly one kind");
        assertThatThrownBy(() -> index.move(c, 0, 0)).hasMessageContaining("despawned");
        assertThatThrownBy(() -> index.move(kindless, 0, 0)).hasMessageContaining("has no kind");
        assertThatThrownBy(() -> index.x(-1)).hasMessageContaining("never created");
        assertThatThrownBy(() -> new TileIndex(8193, 1)).hasMessageContaining("8192x8192");
        assertThat(world.stateHash()).isEqualTo(before);
    }

    @Test
    void extremeAreasAreCutToTheMap() {
        assertThat(TileIndexModelTest.listed(index.inRadius(0, 0, Integer.MAX_VALUE, Kinds.ANY)))
                .hasSize(3);
        assertThat(TileIndexModelTest.listed(index.inRectangle(2, 0, Integer.MAX_VALUE, Integer.MAX_VALUE, Kinds.ANY)))
                .hasSize(2);
        assertThat(TileIndexModelTest.listed(index.inRadius(Integer.MIN_VALUE, Integer.MIN_VALUE, 3, Kinds.ANY)))
                .isEmpty();
        assertThat(TileIndexModelTest.listed(index.inRadius(1, 1, -1, Kinds.ANY)))
                .isEmpty();
    }

    @Test
    void aDespawnListenerStillSeesWhereTheEntityWas() {
        world.onDespawn(entity -> index.spawn(Prefab.EMPTY, Kinds.OBJECT, index.x(entity), index.y(entity)));
        world.delete(a);
        assertThat(index.kind(index.first(1, 1, Kinds.ANY))).isEqualTo(Kinds.OBJECT);
    }

    @Test
    void whenOneListenerMovesAnEntityOnTheRestHearOnlyWhereItEndedUp() {
        List<Integer> heard = new ArrayList<>();
        onPlaced((x, y) -> {
            if (x == 5) {
                index.move(a, 9, y);
            }
        });
        onPlaced((x, y) -> heard.add(x));
        index.move(a, 5, 5);
        assertThat(heard).containsExactly(9);
    }

    private void onPlaced(TileVisitor visitor) {
        index.addListener(new PlacementListener() {
            @Override
            public void placed(int entity, int x, int y) {
                visitor.visit(x, y);
            }

            @Override
            public void lifted(int entity) {}
        });
    }

    @Test
    void theHashFollowsTheOrderOfAll() {
        long before = world.stateHash();
        index.lift(a);
        index.move(a, 1, 1);
        assertThat(world.stateHash()).isNotEqualTo(before);
    }

    @Test
    void aHugePileOfOneKindIsNotWalkedToReachAnother() {
        IntStream.range(0, 10_000).forEach(i -> index.spawn(Prefab.EMPTY, Kinds.OBJECT, 5, 5));
        int trap = index.spawn(Prefab.EMPTY, Kinds.custom(0), 5, 5);
        List<Integer> tested = new ArrayList<>();
        assertThat(index.where(entity -> tested.add(entity)).first(5, 5, Kinds.custom(0)))
                .isEqualTo(trap);
        assertThat(tested).containsExactly(trap);
    }

    @Test
    void movingAndAskingMakeNoGarbage() {
        TileQueries narrowed = index.where(Aspect.all());
        long bytes = Allocation.bytesOnceWarm(100, () -> {
            index.move(a, 2, 1);
            index.lift(a);
            index.move(a, 1, 1);
            try (Hits hits = narrowed.inRadius(1, 1, 4, Kinds.ANY)) {
                while (hits.next()) {
                    narrowed.nearestTo(hits.entity(), 9, Kinds.ANY);
                    narrowed.count(Kinds.ANY);
                }
            }
        });
        assertThat(bytes).isZero();
    }

    @Test
    void aListenerThatThrowsLeavesNoOtherStale() {
        List<String> heard = new ArrayList<>();
        for (String name : List.of("first", "second")) {
            index.addListener(new PlacementListener() {
                @Override
                public void placed(int entity, int x, int y) {
                    lifted(entity);
                }

                @Override
                public void lifted(int entity) {
                    heard.add(name);
                    throw new IllegalStateException(name);
                }
            });
        }
        Crowd crowd = new Crowd(index);
        crowd.add(b);
        crowd.add(c);
        crowd.sortByPlace();
        assertThatThrownBy(() -> index.move(a, 5, 5)).hasMessage("first");
        assertThatThrownBy(() -> index.lift(a)).hasMessage("first");
        assertThatThrownBy(() -> crowd.step((entity, x, y) -> Tile.of(x, y + 1)))
                .hasMessage("first");
        assertThat(heard).containsExactly("first", "second", "first", "second", "first", "first", "second", "second");
    }
}
