package quiver.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.internal.listeners.Failures;
import quiver.testing.Garbage;
import quiver.testing.Together;

class WorkersTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 8})
    void everyItemIsHandledOnceAndNoWorkerIsInTwoRangesAtOnce(int threads) {
        Random random = new Random(threads);
        AtomicIntegerArray busy = new AtomicIntegerArray(threads);
        try (Workers workers = new Workers(threads)) {
            for (int round = 0; round < 2_000; round++) {
                int[] visits = new int[random.nextInt(500)];
                int grain = 1 + random.nextInt(40);
                workers.run(visits.length, grain, (worker, from, to) -> {
                    assertThat(busy.incrementAndGet(worker)).isOne();
                    assertThat(from % grain).isZero();
                    for (int item = from; item < to; item++) {
                        visits[item]++;
                    }
                    busy.decrementAndGet(worker);
                });
                assertThat(Arrays.stream(visits).allMatch(count -> count == 1)).isTrue();
            }
        }
    }

    @Test
    void threadsAreIdleOnlyIfThereAreOthersAndNoLoopIsRunning() {
        try (Workers one = new Workers(1);
                Workers two = new Workers(2)) {
            assertThat(one.hasIdleThreads()).isFalse();
            assertThat(two.hasIdleThreads()).isTrue();
            two.run(1, 1, (worker, from, to) -> assertThat(two.hasIdleThreads()).isFalse());
        }
    }

    @Test
    void closedWorkersHaveNoIdleThreads() {
        Workers two = new Workers(2);
        two.close();
        assertThat(two.hasIdleThreads()).isFalse();
    }

    @Test
    void rangesRunAtTheSameTimeEachWithItsOwnScratch() {
        try (Workers workers = new Workers(3)) {
            PerWorker<Object> scratch = workers.each(Object::new);
            Object[] used = new Object[3];
            Together.run(workers, (worker, from, to) -> used[worker] = scratch.get());
            assertThat(used)
                    .containsExactly(scratch.get(0), scratch.get(1), scratch.get(2))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aLoopThatIsNotSharedShowsHelpersNoWork() {
        SharedLoop loop = new SharedLoop(2);
        for (boolean shared : new boolean[] {false, true}) {
            loop.open(2, 1, (worker, from, to) -> {}, shared);
            assertThat(loop.hasWork()).isEqualTo(shared);
            loop.help(0);
            loop.finish();
        }
    }

    @Test
    void aStartedLoopRunsWhileItsCallerGoesOn() throws InterruptedException {
        CountDownLatch handled = new CountDownLatch(100);
        try (Workers workers = new Workers(2)) {
            workers.start(100, 1, (worker, from, to) -> handled.countDown());
            assertThat(workers.isRunning()).isFalse();
            assertThat(handled.await(1, TimeUnit.MINUTES)).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aStartedLoopIsDoneBeforeTheNextBeginsAndFailsWhereItIsFinished(int threads) {
        int[] visits = new int[1000];
        try (Workers workers = new Workers(threads)) {
            workers.start(0, 1, (worker, from, to) -> Arrays.fill(visits, 5));
            workers.start(
                    visits.length,
                    7,
                    (worker, from, to) -> IntStream.range(from, to).forEach(item -> visits[item]++));
            workers.start(1, 1, (worker, from, to) -> {
                throw new IllegalStateException(Arrays.stream(visits).sum() + " visits");
            });
            assertThatThrownBy(workers::finish).hasMessage("1000 visits");
            workers.run(1, 1, (worker, from, to) -> visits[0] = 9);
            assertThat(visits[0]).isEqualTo(9);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void rangesEndAtTheSameItemsOnAnyNumberOfThreads(int threads) {
        int[] ends = new int[4];
        try (Workers workers = new Workers(threads)) {
            workers.run(35, 10, (worker, from, to) -> ends[from / 10] = to);
        }
        assertThat(ends).containsExactly(10, 20, 30, 35);
    }

    @Test
    void aThreadThatIsNoWorkerGetsScratchSpaceOfItsOwn() {
        PerWorker<Object> scratch = new Workers(1).each(Object::new);
        Object[] others = CompletableFuture.supplyAsync(() -> new Object[] {scratch.get(), scratch.get()})
                .join();
        assertThat(others[0]).isSameAs(others[1]).isNotSameAs(scratch.get());
        assertThat(scratch.get()).isSameAs(scratch.get(0));
    }

    @Test
    void aLoopThatIsNeverFinishedDoesNotKeepItsWorkers() {
        Garbage.assertCollected(startAndDrop());
    }

    private static WeakReference<Workers> startAndDrop() {
        Workers workers = new Workers(2);
        workers.start(2, 1, (worker, from, to) -> workers.count());
        return new WeakReference<>(workers);
    }

    @Test
    void theLargestLoopEndsAtItsLastItem() {
        long[] handled = new long[2];
        try (Workers workers = new Workers(2)) {
            workers.run(Integer.MAX_VALUE, 1 << 29, (worker, from, to) -> handled[worker] += to - from);
        }
        assertThat(handled[0] + handled[1]).isEqualTo(Integer.MAX_VALUE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void theFirstItemsFailureComesOutAndTheNextLoopWorks(int threads) {
        try (Workers workers = new Workers(threads)) {
            assertThatThrownBy(() -> workers.run(1000, 10, (worker, from, to) -> {
                        for (int item = from; item < to; item++) {
                            if (item % 100 == 77) {
                                throw new IllegalStateException("item " + item);
                            }
                        }
                    }))
                    .hasMessage("item 77");
            int[] marks = new int[1000];
            workers.run(marks.length, 10, (worker, from, to) -> Arrays.fill(marks, from, to, 1));
            assertThat(marks).containsOnly(1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aCheckedExceptionFromKotlinComesOutAsItIs(int threads) {
        IOException failure = new IOException();
        try (Workers workers = new Workers(threads)) {
            assertThatThrownBy(() -> workers.run(8, 1, (worker, from, to) -> Failures.throwIfAny(failure)))
                    .isSameAs(failure);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aLoopInsideALoopIsRefused(int threads) {
        try (Workers workers = new Workers(threads)) {
            assertThatThrownBy(() -> workers.run(8, 1, (worker, from, to) -> workers.run(1, 1, (w, f, t) -> {})))
                    .hasMessageContaining("cannot start another");
        }
    }

    @Test
    void closingEndsTheThreadsAndLoopsGoOnWithoutThem() {
        Workers workers = new Workers(3);
        workers.close();
        assertThat(workers.helperThreads()).noneMatch(Thread::isAlive);
        int[] marks = new int[100];
        workers.run(marks.length, 1, (worker, from, to) -> Arrays.fill(marks, from, to, 1 + worker));
        assertThat(marks).containsOnly(1);
    }

    @Test
    void workersThatWereNeverClosedEndOnceCollected() throws InterruptedException {
        Thread helper = helperOfForgottenWorkers();
        for (int tries = 0; tries < 300 && helper.isAlive(); tries++) {
            System.gc();
            helper.join(200);
        }
        assertThat(helper.isAlive()).isFalse();
    }

    @Test
    void aBadNumberOfThreadsIsNamed() {
        assertThatThrownBy(() -> new Workers(0)).hasMessageContaining("from 1 to 256, not 0");
    }

    private static Thread helperOfForgottenWorkers() {
        Workers workers = new Workers(2);
        workers.run(4, 1, (worker, from, to) -> assertThat(workers.isRunning()).isTrue());
        return workers.helperThreads().get(0);
    }
}
