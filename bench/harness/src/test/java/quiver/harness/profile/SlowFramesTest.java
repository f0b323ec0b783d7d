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
        scene.events.waitsByThread.put(Scene.GAME, List.of(soon()));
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
