package quiver.harness.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.harness.profile.Scene.GAME;
import static quiver.harness.profile.Scene.MILLI;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.harness.profile.Events.Allocated;
import quiver.harness.profile.Sites.MethodBytes;

class AllocationsTest {
    private static final long MIB = 1 << 20;
    private static final long PAST = 500 * MIB;

    private final Scene scene = new Scene().lasting(1000);

    private static Allocated object(long thread, long millis, String method, long bytes) {
        return new Allocated(Scene.sample(thread, millis, method), "[B", bytes);
    }

    /** The main thread has a past, and each of a hundred requests has a new thread that is sampled once. */
    private void serve(boolean virtual) {
        for (int request = 0; request < 100; request++) {
            scene.events.threads.add(100 + request, "", virtual);
            scene.events.allocations.add(object(GAME, 10 * request + 1, "a.A.accept", MIB + (request == 0 ? PAST : 0)));
            long carriersPast = virtual && request == 3 ? PAST : 0;
            scene.events.allocations.add(object(100 + request, 10 * request + 2, "a.A.serve", 4 * MIB + carriersPast));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aThreadForEachRequestKeepsItsBytesAndOldThreadsLoseTheirPast(boolean virtual) {
        serve(virtual);
        scene.enable("jdk.ThreadAllocationStatistics");
        scene.events.threads.counted(GAME, false, 0, PAST);
        scene.events.threads.counted(2, virtual, 0, PAST);
        Profile profile = scene.profile();
        assertThat(profile.sites.byMethod())
                .containsExactly(
                        new MethodBytes("a.A.serve", 400 * MIB),
                        new MethodBytes("a.A.accept", (virtual ? 103 : 100) * MIB));
        assertThat(profile.sites.bytes() + profile.leftOut.amountOf("earlierBytes"))
                .isEqualTo(scene.events.allocations.stream()
                        .mapToLong(Allocated::bytes)
                        .sum());
    }

    @Test
    void threadStartsAloneTellNewThreadsFromOld() {
        serve(false);
        scene.enable("jdk.ThreadStart");
        for (long thread = 100; thread < 200; thread++) {
            scene.events.threads.started(thread);
        }
        assertThat(scene.profile().sites.bytes()).isEqualTo(500 * MIB);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withNothingButSamplesTheGuessIsCloseAndIsCalledOne(boolean virtual) {
        serve(virtual);
        Profile profile = scene.profile();
        assertThat(profile.sites.bytes()).isBetween(475 * MIB, 525 * MIB);
        assertThat(profile.leftOut.all())
                .anyMatch(omission -> omission.message().endsWith("that is a guess."));
    }

    @Test
    void bytesThatBothKindsOfEventTellOfCountOnce() {
        scene.enable("jdk.ObjectAllocationOutsideTLAB");
        for (int millis = 1; millis <= 3; millis++) {
            scene.events.allocations.add(object(GAME, millis, "a.A.make", 900));
            scene.events.newBuffers.add(object(GAME, millis, "a.A.make", 1000));
        }
        assertThat(scene.profile().sites.bytes()).isEqualTo(3000);
    }

    @Test
    void largeObjectsAloneDoNotReplaceTheSamples() {
        scene.enable("jdk.ObjectAllocationOutsideTLAB");
        scene.events.allocations.addAll(List.of(object(GAME, 1, "a.A.make", 900), object(GAME, 2, "a.A.make", 900)));
        scene.events.largeObjects.add(object(GAME, 1, "a.A.make", 100));
        assertThat(scene.profile().sites.bytes()).isEqualTo(1800);
    }

    @Test
    void bytesThatOnlyTheCollectionsShowAreSaidToBeMissing() {
        scene.enable("jdk.ObjectAllocationSample");
        scene.events.allocations.addAll(List.of(object(GAME, 1, "a.A.make", MIB), object(GAME, 2, "a.A.make", MIB)));
        for (long collection = 0; collection < 3; collection++) {
            scene.events.heapSizes.add(new Heap.Point(100 * collection * MILLI, 60 * MIB));
            scene.events.heapSizes.add(new Heap.Point(100 * collection * MILLI + 1, 10 * MIB));
        }
        assertThat(scene.profile().leftOut.amountOf("unsampledBytes")).isEqualTo(98 * MIB);
        Answers answers = new Answers(scene.profile());
        assertThat(answers.all().get("memory").detail()).contains("allocated at least 2 MiB", "100 MiB in buffers");
        assertThat(answers.siteCaveats()).hasSize(1);
    }

    @Test
    void buffersThatShortLivedThreadsMayHaveLeftUnusedAreNotCharged() {
        scene.enable("jdk.ObjectAllocationOutsideTLAB");
        for (int millis = 0; millis < 30; millis++) {
            scene.events.newBuffers.add(object(100 + millis / 3, millis, "a.A.serve", MIB));
        }
        Profile profile = scene.profile();
        assertThat(profile.sites.total).isEqualTo(new AllocatedTotal(20 * MIB, 30 * MIB));
        assertThat(profile.sites.bytes()).isEqualTo(20 * MIB);
        assertThat(profile.leftOut.amountOf("unsampledBytes")).isEqualTo(10 * MIB);
    }

    @Test
    void aSampleThatIsAllItsThreadsPastIsNoSite() {
        scene.enable("jdk.ThreadStart");
        scene.events.allocations.add(object(GAME, 1, "a.A.start", PAST));
        assertThat(scene.profile().sites.byMethod()).isEmpty();
    }

    @Test
    void theMainThreadLosesItsPastThoughItIsSeenToStart() {
        serve(false);
        scene.enable("jdk.ThreadStart");
        scene.events.allocations.forEach(
                object -> scene.events.threads.started(object.sample().thread()));
        scene.events.threads.counted(GAME, false, 0, PAST);
        assertThat(scene.profile().sites.bytes()).isEqualTo(500 * MIB);
    }
}
