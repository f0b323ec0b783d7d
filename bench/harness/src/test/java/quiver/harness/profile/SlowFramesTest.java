package quiver.harness.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.harness.profile.Scene.MILLI;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.harness.profile.SlowFrames.Cause;

class SlowFramesTest {
    private final Scene scene = new Scene("Heavy", "Light").frames(20, 10, 10, 1, 1);

    private void assertBlames(Cause cause, String system) {
        assertThat(scene.profile().slowFrames.late()).singleElement().satisfies(late -> {
            assertThat(late.cause()).isEqualTo(cause);
            assertThat(late.part().name()).isEqualTo(system);
            assertThat(late.frame().number).isEqualTo(21);
        });
    }

    private Span soon() {
        return new Span(scene.now + 11 * MILLI, scene.now + 39 * MILLI);
    }

    @Test
    void blamesTheSystemThatGrewAndNotTheLargest() {
        scene.frame(10, 10, 8, 8);
        assertBlames(Cause.WORK, "Light");
    }

    @Test
    void blamesTheLargestWhenEveryFrameIsLate() {
        Profile profile = new Scene("Heavy", "Light")
                .frames(9, 30, 30, 1, 1)
                .frame(30, 30, 3, 3)
                .profile();
        assertThat(profile.findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .startsWith("Heavy made 10 frames late");
    }

    @Test
    void preemptionElsewhereDoesNotHideASystemsWork() {
        scene.frame(90, 10, 20, 20);
        assertBlames(Cause.WORK, "Light");
    }

    @Test
    void aPreemptedFrameIsListedButRaisesNothing() {
        scene.frame(10, 10, 30, 1);
        assertBlames(Cause.PREEMPTION, "Light");
        assertThat(scene.profile().findings()).isEmpty();
    }

    @Test
    void anotherSystemsNativeCallDoesNotMakePreemptionAWait() {
        scene.events.nativeSamples.add(Scene.sample(Scene.GAME, scene.now / MILLI + 1, "a.Gl.draw"));
        scene.frame(10, 10, 30, 1);
        assertBlames(Cause.PREEMPTION, "Light");
    }

    @Test
    void aSleepIsTheSystemsFault() {
        scene.events.waits.add(new Wait(Scene.GAME, soon(), List.of("a.Light.nap"), Wait.Kind.SLEEP, "", Threads.NONE));
        scene.frame(10, 10, 30, 1);
        assertBlames(Cause.WAIT, "Light");
        assertThat(scene.profile().findings()).extracting(Finding::system).containsExactly("Light");
    }

    @Test
    void aCollectionIsNotTheFaultOfTheSystemThatItStrikes() {
        scene.events.pauses.add(soon());
        scene.frame(10, 10, 30, 1);
        assertBlames(Cause.COLLECTION, "Light");
        assertThat(scene.profile().findings()).extracting(Finding::system).containsExactly("");
    }

    @Test
    void aSlowFrameHasItsOwnSamplesItsWorkersAndItsWaits() {
        long start = scene.now / MILLI;
        scene.events.waits.add(new Wait(Scene.GAME, soon(), List.of("a.Light.take"), Wait.Kind.LOCK, "a.Door", 3));
        scene.events.workByThread.put(2L, List.of(Scene.span(start, start + 5)));
        scene.events.javaSamples.addAll(List.of(
                Scene.sample(Scene.GAME, start - 1, "a.Light.earlier"),
                Scene.sample(Scene.GAME, start + 1, "a.Main.main", "com.artemis.BaseSystem.process", "a.Heavy.lift"),
                Scene.sample(2, start + 2, "a.Heavy.help"),
                Scene.sample(3, start + 2, "a.Loader.load")));
        Profile profile = scene.frame(10, 10, 30, 1).profile();
        assertBlames(Cause.LOCK, "Light");
        List<SlowFrames.Diagnosis> slowest = profile.slowFrames.slowest();
        assertThat(new FrameStacks(profile, slowest).of(slowest.get(0).frame()))
                .extracting(seen -> seen.system() + " " + seen.doing() + " " + seen.stack())
                .containsExactly(
                        "Light Waiting for a lock on a.Door [a.Light.take]",
                        "Heavy Running [a.Heavy.lift]",
                        "Heavy Running [a.Heavy.help]");
    }

    @Test
    void overlapsAgreeWithCountingEachMoment() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            BitSet covered = new BitSet();
            List<Span> spans = new ArrayList<>();
            for (int count = random.nextInt(8); count > 0; count--) {
                int start = random.nextInt(60);
                int end = start + random.nextInt(20);
                covered.set(start, end);
                spans.add(new Span(start, end));
            }
            int from = random.nextInt(70);
            int to = from + random.nextInt(40);
            assertThat(new Spans(spans).overlap(new Span(from, to)))
                    .isEqualTo(covered.get(from, to).cardinality());
        }
    }
}
