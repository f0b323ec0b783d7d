package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.collision.Colliders;
import quiver.collision.Hit;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.parallel.Workers;
import quiver.testing.Together;
import quiver.tiles.Terrain;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.worldgen.Caves;

class OtherThreadsTest {
    private static final int SIDE = 96;
    private static final int CREATURES = 3000;

    private final Terrain terrain = Caves.generate(SIDE, SIDE, 1);
    private final TileIndex tiles = new TileIndex(terrain);
    private final SightSystem sight = new SightSystem();
    private final Colliders rocks = new Colliders();
    private final Colliders noService = new Colliders();
    private final QuiverWorld world =
            QuiverWorld.builder().service(terrain, tiles, rocks).with(sight).build();

    OtherThreadsTest() {
        ShapeTemplate rock = ShapeTemplate.of(Shape.circle(0, 0, 0.3f));
        for (int i = 0; i < CREATURES; i++) {
            sight.add(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, i % SIDE, i * 37 / 11 % SIDE), 4 + i % 9);
            rocks.add(rock, i * 0.61f % SIDE, i * 0.37f % SIDE);
            noService.add(rock, i * 0.43f % SIDE, i * 0.71f % SIDE);
        }
    }

    private long answersFor(int entity) {
        long sum = sight.nearestVisible(entity, Kinds.CREATURE);
        sum = 31 * sum + (sight.sees(entity, (entity + 1) % CREATURES) ? 1 : 0);
        try (Hits hits = sight.visible(entity, Kinds.CREATURE)) {
            while (hits.next()) {
                sum = 31 * sum + hits.entity();
            }
        }
        Hit hit = new Hit();
        rocks.sweepPoint(tiles.x(entity), tiles.y(entity), 0, 0, hit);
        sum = 31 * sum + hit.id();
        noService.sweepPoint(tiles.x(entity), tiles.y(entity), 0, 0, hit);
        return 31 * sum + hit.id();
    }

    private long allAnswers() {
        return IntStream.range(0, CREATURES).mapToLong(this::answersFor).reduce(0, (a, b) -> 31 * a + b);
    }

    @Test
    void otherWorkersGetTheAnswersOfOneThreadWhetherViewsAreStaleFreshOrBeingCast() {
        try (Workers others = new Workers(4)) {
            for (Runnable preparation : new Runnable[] {() -> {}, world::process, sight::startCasting}) {
                IntStream.range(0, CREATURES)
                        .forEach(entity -> tiles.move(entity, (tiles.x(entity) + 1) % SIDE, tiles.y(entity)));
                preparation.run();
                long[] answers = new long[others.count()];
                Together.run(others, (worker, from, to) -> answers[from] = allAnswers());
                assertThat(answers).containsOnly(allAnswers());
            }
        }
    }

    @Test
    void soDoesAParallelStream() {
        long[] answers = IntStream.range(0, CREATURES)
                .parallel()
                .mapToLong(this::answersFor)
                .toArray();
        assertThat(answers)
                .isEqualTo(IntStream.range(0, CREATURES)
                        .mapToLong(this::answersFor)
                        .toArray());
    }

    @Test
    void otherWorkersCannotDecideTheOrderOfDeltas() {
        world.events(ViewDelta.class).subscribe(delta -> {});
        try (Workers others = new Workers(2)) {
            assertThatThrownBy(() -> Together.run(others, (worker, from, to) -> sight.sees(from, 0, 0)))
                    .hasMessageContaining("stale view that has subscribers")
                    .hasMessageContaining("world.workers()");
        }
    }

    @Test
    void aWorldThatWasBuiltOnOneThreadCanBeAskedOnAnother() {
        Party party = sight.party("heroes");
        party.add(0);
        tiles.move(0, 50, 50);
        assertThat(CompletableFuture.supplyAsync(
                                () -> sight.sees(0, 50, 50) && party.view().contains(50, 50))
                        .join())
                .isTrue();
    }
}
