package quiver.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import org.junit.jupiter.api.Test;
import quiver.parallel.PerWorker;
import quiver.parallel.Workers;
import quiver.state.Snapshot;
import quiver.testing.Allocation;
import quiver.testing.Together;
import quiver.world.QuiverWorld;

class CollidersTest {
    private static final ShapeTemplate STUMP = ShapeTemplate.of(Shape.circle(0, 0, 0.4f));

    private final Colliders colliders = new Colliders();
    private final Hit hit = new Hit();
    private final LongArrayList found = new LongArrayList();

    private static long hash(Colliders colliders) {
        return Snapshot.hash(colliders);
    }

    @Test
    void aStaleOrInventedIdIsHarmless() {
        long stale = colliders.add(STUMP, 1, 1);
        colliders.remove(stale);
        long live = colliders.add(STUMP, 2, 3);
        long before = hash(colliders);
        for (long id : new long[] {stale, Colliders.NONE, -1, 1, Long.MAX_VALUE, Long.MIN_VALUE, live + 1}) {
            assertThat(colliders.contains(id) || colliders.move(id, 5, 5) || colliders.remove(id))
                    .isFalse();
            assertThat(colliders.template(id)).isNull();
            assertThat(colliders.x(id)).isNaN();
        }
        assertThat(hash(colliders)).isEqualTo(before);
        assertThat(colliders.size()).isEqualTo(1);
        assertThat(List.of(colliders.x(live), colliders.y(live))).containsExactly(2f, 3f);
    }

    @Test
    void anIdIsNotIssuedAgainWhenItsSlotRunsOutOfGenerations() {
        Instances instances = new Instances(1);
        long first = instances.id(instances.add(STUMP, 0, 0));
        int slot = instances.slot(first);
        for (int i = 0; i < 1 << 24; i++) {
            instances.remove(slot);
            slot = instances.add(STUMP, 0, 0);
        }
        assertThat(instances.slot(first)).isEqualTo(Instances.NO_SLOT);
        assertThat(instances.slot(instances.id(slot))).isEqualTo(slot);
    }

    @Test
    void aBadPositionIsRefusedAndChangesNothing() {
        long id = colliders.add(STUMP, 1, 1);
        long before = hash(colliders);
        assertThatThrownBy(() -> colliders.add(STUMP, Float.NaN, 0)).hasMessageContaining("finite");
        assertThatThrownBy(() -> colliders.move(id, 0, 1e9f)).hasMessageContaining("within 65536");
        assertThat(hash(colliders)).isEqualTo(before);
        assertThat(colliders.at(1, 1)).isEqualTo(id);
    }

    @Test
    void aBadQueryFindsNothingAndGoesNowhere() {
        found.add(colliders.add(STUMP, 0, 0));
        assertThat(colliders.at(Float.NaN, 0, found)).isEqualTo(Colliders.NONE);
        assertThat(found.size()).isZero();
        assertThat(colliders.overlapCircle(0, 0, -1)).isEqualTo(Colliders.NONE);
        assertThat(colliders.overlapBox(1, 1, -1, -1)).isEqualTo(Colliders.NONE);
        assertThat(colliders.overlapTemplate(STUMP, 0, Float.NaN)).isEqualTo(Colliders.NONE);
        assertThat(colliders.sweepPoint(-1, 0, Float.POSITIVE_INFINITY, 0, hit)).isFalse();
        assertThat(List.of(hit.time(), hit.x(), hit.y())).containsExactly(0f, -1f, 0f);
    }

    @Test
    void aBoxMayReachToTheEndOfTheFloats() {
        colliders.add(STUMP, 4, 0);
        long right = colliders.add(STUMP, 6, 0);
        colliders.overlapBox(5, -Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE, found);
        assertThat(found.toLongArray()).containsExactly(right);
    }

    @Test
    void aFilterLetsAnInstanceIgnoreItselfButMayNotChangeAnything() {
        long self = colliders.add(STUMP, 1, 0);
        long other = colliders.add(STUMP, 5, 0);
        assertThatThrownBy(() -> colliders.sweepPoint(0, 0, 9, 0, colliders::remove, hit))
                .hasMessageContaining("filter");
        colliders.sweepCircle(0, 0, 9, 0, 0.1f, id -> id != self, hit);
        assertThat(hit.id()).isEqualTo(other);
    }

    @Test
    void aFilterOfOtherQueriesIsCaughtChangingSomething() {
        colliders.add(STUMP, 1, 0);
        assertThatThrownBy(() -> colliders.newQueries().sweepPoint(0, 0, 9, 0, colliders::remove, hit))
                .hasMessageContaining("filter");
    }

    @Test
    void threadsWithQueriesOfTheirOwnGetTheSameAnswersAtOnce() {
        Random random = new Random(3);
        for (int i = 0; i < 500; i++) {
            colliders.add(STUMP, random.nextFloat(60), random.nextFloat(60));
        }
        long[] answers = new long[3];
        try (Workers workers = new Workers(answers.length)) {
            PerWorker<ColliderQueries> queries = workers.each(colliders::newQueries);
            Together.run(workers, (worker, from, to) -> answers[from] = digestOfAnswers(queries.get(worker)));
        }
        assertThat(answers).containsOnly(digestOfAnswers(colliders));
    }

    @Test
    void asAServiceItAnswersAllOfTheWorldsThreadsAtOnceAndRefusesTheirChanges() {
        Random random = new Random(3);
        for (int i = 0; i < 500; i++) {
            colliders.add(STUMP, random.nextFloat(60), random.nextFloat(60));
        }
        long[] answers = new long[3];
        try (Workers workers = new Workers(answers.length)) {
            QuiverWorld.builder().workers(workers).service(colliders).build();
            Together.run(workers, (worker, from, to) -> answers[from] = digestOfAnswers(colliders));
            assertThatThrownBy(() -> workers.run(1, 1, (worker, from, to) -> colliders.add(STUMP, 0, 0)))
                    .hasMessageContaining("A parallel loop cannot add, move or remove a collider");
        }
        assertThat(answers).containsOnly(digestOfAnswers(colliders));
        assertThatThrownBy(QuiverWorld.builder().service(colliders)::build).hasMessageContaining("another world");
    }

    private static long digestOfAnswers(ColliderQueries queries) {
        Random random = new Random(7);
        Hit own = new Hit();
        long digest = 0;
        for (int i = 0; i < 20_000; i++) {
            float x = random.nextFloat(60);
            float y = random.nextFloat(60);
            queries.sweepCircle(x, y, y, x, 0.3f, own);
            digest = 31 * digest + own.id() + Float.floatToIntBits(own.x()) + queries.overlapCircle(x, y, 1);
        }
        return digest;
    }

    @Test
    void theHashFollowsTheStateAndNotTheCapacity() {
        Colliders roomy = new Colliders(500);
        long id = colliders.add(STUMP, 1, 2);
        roomy.add(ShapeTemplate.of(Shape.circle(0, 0, 0.4f)), 1, 2);
        assertThat(hash(colliders)).isEqualTo(hash(roomy));
        Colliders wider = new Colliders();
        wider.add(ShapeTemplate.of(Shape.circle(0, 0, 0.5f)), 1, 2);
        colliders.move(id, 2, 1);
        assertThat(List.of(hash(colliders), hash(roomy), hash(wider))).doesNotHaveDuplicates();
    }

    @Test
    void answersDoNotDependOnTheLayoutOfTheGrid() {
        Random random = new Random(2);
        Colliders roomy = new Colliders(5000);
        ShapeTemplate tile = ShapeTemplate.of(Shape.box(0, 0, 1, 1));
        for (int i = 0; i < 300; i++) {
            int x = random.nextInt(30);
            int y = random.nextInt(30);
            colliders.add(tile, x, y);
            roomy.add(tile, x, y);
        }
        for (int i = 0; i < 3000; i++) {
            int[] at = random.ints(4, 0, 30).toArray();
            for (Body body : Body.ofEachKind(0.5f)) {
                assertThat(body.sweep(colliders, at[0], at[1], at[2], at[3]))
                        .hasToString(
                                body.sweep(roomy, at[0], at[1], at[2], at[3]).toString());
            }
        }
    }

    @Test
    void aSweepCostsItsLengthUpToTheFirstHit() {
        Random random = new Random(4);
        while (colliders.size() < 100_000) {
            float x = random.nextFloat(2048);
            float y = random.nextFloat(2048);
            if (Math.abs(x - y) > 2) {
                colliders.add(STUMP, x, y);
            }
        }
        colliders.add(ShapeTemplate.of(Shape.box(0, 0, 500, 500)), 1500, 0);
        assertThat(colliders.sweepCircle(0, 0, 2048, 2048, 0.5f, hit)).isFalse();
        long acrossTheMap = colliders.searchSteps();
        assertThat(acrossTheMap).isBetween(512L, 2 * 2048L);
        colliders.add(STUMP, 20, 20);
        assertThat(colliders.sweepCircle(0, 0, 2048, 2048, 0.5f, hit)).isTrue();
        assertThat(colliders.searchSteps() - acrossTheMap).isLessThan(100);
    }

    @Test
    void aVastQueryCostsNoMoreThanTheInstances() {
        colliders.add(STUMP, -60_000, -60_000);
        colliders.add(STUMP, 60_000, 60_000);
        colliders.overlapCircle(0, 0, 1e6f, found);
        colliders.sweepPoint(-60_000, 60_000, 60_000, -60_000, hit);
        assertThat(found.size()).isEqualTo(2);
        assertThat(colliders.searchSteps()).isLessThan(100);
    }

    @Test
    void nothingAllocatesOnceWarm() {
        Random random = new Random(5);
        ShapeTemplate tile = ShapeTemplate.of(Shape.box(0, 0, 1, 1));
        ShapeTemplate rock = ShapeTemplate.of(Model.randomStar(random, 0, 0, 3), Shape.circle(1, 1, 1));
        long[] ids = new long[300];
        Arrays.setAll(ids, i -> colliders.add(i % 5 == 0 ? rock : tile, random.nextInt(60), random.nextInt(60)));
        LongPredicate solid = id -> id != ids[0];
        long bytes = Allocation.bytesOnceWarm(2000, () -> {
            int x = random.nextInt(60);
            int y = random.nextInt(60);
            int i = random.nextInt(ids.length);
            colliders.remove(ids[i]);
            ids[i] = colliders.add(i % 5 == 0 ? rock : tile, y, y);
            colliders.move(ids[i], y, x);
            colliders.at(x, y, found);
            colliders.overlapBox(0, 0, x, y, found);
            colliders.overlapCircle(x, y, 2, found);
            colliders.overlapTemplate(rock, x, y, found);
            colliders.sweepPoint(x, y, x + 30, y, hit);
            colliders.sweepCircle(x, y, y, x, 0.3f, solid, hit);
            colliders.sweepBox(x, y, y, x, 0.3f, 0.5f, hit);
        });
        assertThat(bytes).isZero();
    }
}
