package quiver.harness.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static quiver.harness.profile.Scene.GAME;
import static quiver.harness.profile.Scene.sample;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CpuTest {
    @Test
    void aSampleGoesToWhateverWasRunningOnItsThread() {
        Scene scene = new Scene("First", "Second").frame(4, 4, 4, 4);
        scene.events.javaSamples.addAll(List.of(
                sample(GAME, 0, "a.A.a"),
                sample(GAME, 3, "a.A.a"),
                sample(GAME, 4, "a.A.a"),
                sample(GAME, 8, "a.A.a"),
                sample(2, 1, "a.A.a")));
        Profile profile = scene.profile();
        assertThat(profile.rankedParts())
                .extracting(Part::name, part -> profile.cpu.shareOf(part).share())
                .containsExactlyInAnyOrder(
                        tuple("First", 0.4),
                        tuple("Second", 0.2),
                        tuple("(between frames)", 0.2),
                        tuple("(other threads)", 0.2),
                        tuple("(world)", 0.0));
    }

    @Test
    void aWorkerCountsForTheSystemThatItHelpsButNotWhileItSpins() {
        Scene scene = new Scene("First", "Second").frame(4, 4, 4, 4);
        scene.events.javaSamples.addAll(List.of(
                sample(2, 1, "quiver.parallel.Helper.run"),
                sample(2, 5, "quiver.parallel.Helper.run", "quiver.parallel.SharedLoop.help", "a.A.a")));
        Profile profile = scene.profile();
        assertThat(profile.cpu.parts()).extracting(Part::name).containsExactly("(other threads)", "Second");
    }

    @Test
    void samplesOfCpuTimeReplaceTheOlderKindRatherThanAddToIt() {
        Scene scene = new Scene();
        scene.events.javaSamples.add(sample(Scene.GAME, 1, "a.A.old"));
        scene.events.cpuTimeSamples.add(sample(Scene.GAME, 1, "a.A.timed"));
        assertThat(scene.profile().cpu.methods()).extracting(Share::name).containsExactly("a.A.timed");
    }

    @Test
    void withoutFramesAnArtemisSystemIsFoundOnTheStack() {
        Scene scene = new Scene();
        scene.events.javaSamples.add(sample(
                GAME,
                0,
                "a.Main.main",
                "com.artemis.BaseSystem.process",
                "com.artemis.systems.IteratingSystem.processSystem",
                "a.Game$Drift.process",
                "a.Maths.sine"));
        assertThat(scene.profile().rankedParts()).extracting(Part::name).containsExactly("Drift");
    }

    @Test
    void theIntervalIsWilsons() {
        Scene scene = new Scene();
        IntStream.range(0, 100)
                .forEach(at -> scene.events.javaSamples.add(sample(GAME, at, at < 80 ? "a.A.hot" : "a.A.cold")));
        Share hot = scene.profile().cpu.methods().get(0);
        assertThat(hot.low()).isCloseTo(0.7112, within(1e-4));
        assertThat(hot.high()).isCloseTo(0.8666, within(1e-4));
    }

    @Test
    void lostJavaSamplesDoNotInflateASystemInNativeCode() {
        Scene scene = new Scene("Think", "Draw").frames(100, 6, 6, 2, 2);
        for (int millis = 0; millis < 800; millis++) {
            if (millis % 8 >= 6) {
                scene.events.nativeSamples.add(sample(GAME, millis, "a.Gl.draw"));
            } else if (millis % 2 == 0) {
                scene.events.javaSamples.add(sample(GAME, millis, "a.Game.think"));
            }
        }
        assertThat(scene.profile().cpu.methods().get(1).share()).isCloseTo(0.25, within(0.001));
    }

    /** Plays JFR's sampler, which in each period takes every thread in Java, but only the next one in native code. */
    @ParameterizedTest
    @CsvSource({"0, 1", "1, 1", "3, 1", "0, 25", "1, 25", "3, 25"})
    void nativeWorkKeepsItsShareHoweverManyThreadsIdle(int idleThreads, int burstPeriods) {
        Scene scene = new Scene();
        Random random = new Random(1);
        int periods = 40_000;
        int nativePeriods = 0;
        int turn = 0;
        boolean inNative = false;
        for (int period = 0; period < periods; period++) {
            inNative = period % burstPeriods == 0 ? random.nextInt(10) < 3 : inNative;
            nativePeriods += inNative ? 1 : 0;
            if (!inNative) {
                scene.events.javaSamples.add(sample(GAME, 20L * period, "a.Game.think"));
            }
            turn = (turn + 1) % (idleThreads + 1);
            turn = turn == 0 && !inNative ? 1 % (idleThreads + 1) : turn;
            if (turn > 0) {
                String leaf = turn == 1 ? "sun.nio.ch.Net.accept" : "org.lwjgl.glfw.GLFW.glfwWaitEvents";
                scene.events.nativeSamples.add(sample(GAME + turn, 20L * period, leaf));
            } else if (inNative) {
                scene.events.nativeSamples.add(sample(GAME, 20L * period, "org.lwjgl.opengl.GL11C.glFinish"));
            }
        }
        List<Share> methods = scene.profile().cpu.methods();
        assertThat(methods).extracting(Share::name).containsExactly("a.Game.think", "org.lwjgl.opengl.GL11C.glFinish");
        assertThat(methods.get(1).share()).isCloseTo((double) nativePeriods / periods, within(0.015));
    }
}
