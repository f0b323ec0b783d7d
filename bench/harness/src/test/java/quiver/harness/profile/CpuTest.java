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
        scene.events.workByThread.put(2L, List.of(Scene.span(4, 7)));
        scene.events.javaSamples.addAll(List.of(sample(2, 1, "a.Helper.spin"), sample(2, 5, "a.A.a")));
        Profile profile = scene.profile();
        assertThat(profile.cpu.parts()).extracting(Part::name).containsExactly("(other threads)", "Second");
    }

    @Test
    void samplesOfCpuTimeReplaceTheOlderKindRatherThanAddToIt() {
        Scene scene = new Scene();
        scene.events.javaSamples.add(sample(Scene.GAME, 1, "a.A.old"));
        scene.events.cpuTimeSamples.add(new CpuSample(sample(Scene.GAME, 1, "a.A.timed"), 1));
        assertThat(scene.profile().cpu.methods()).extracting(Share::name).containsExactly("a.A.timed");
    }

    @Test
    void eachChunkHasItsOwnSamplerAndPeriod() {
        Scene scene = new Scene();
        scene.events.chunks.addAll(List.of(Scene.span(0, 100), Scene.span(100, 200), Scene.span(200, 300)));
        scene.events.settings.add("jdk.ExecutionSample", "period", 0, "20 ms");
        scene.events.settings.add("jdk.ExecutionSample", "period", 100 * Scene.MILLI, "10 ms");
        for (int millis = 0; millis < 300; millis += millis < 100 ? 20 : 10) {
            scene.events.javaSamples.add(sample(GAME, millis, "a.A.in" + millis / 100));
        }
        scene.events.cpuTimeSamples.add(new CpuSample(sample(GAME, 250, "a.A.timed"), 100e6));
        Profile profile = scene.profile();
        assertThat(profile.cpu.methods())
                .extracting(Share::name, Share::share)
                .containsExactly(tuple("a.A.in0", 1 / 3.0), tuple("a.A.in1", 1 / 3.0), tuple("a.A.timed", 1 / 3.0));
        assertThat(profile.leftOut.amountOf("replacedSamples")).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({
        "java.io.FileInputStream.readBytes, true, true",
        "java.io.FileInputStream.readBytes, false, false",
        "java.io.RandomAccessFile.readBytes0, false, true",
        "sun.nio.ch.FileChannelImpl.read sun.nio.ch.FileDispatcherImpl.read0, false, true",
        "sun.nio.ch.SourceChannelImpl.read sun.nio.ch.FileDispatcherImpl.read0, true, false",
        "sun.nio.ch.FileChannelImpl.force sun.nio.ch.FileDispatcherImpl.force0, true, false",
        "sun.nio.fs.UnixNativeDispatcher.stat0, false, true",
        "sun.nio.fs.LinuxWatchService.poll, true, false",
        "sun.nio.ch.SocketDispatcher.read0, true, false",
        "sun.nio.ch.SocketDispatcher.write0, true, true",
        "java.lang.ProcessHandleImpl.waitForProcessExit0, true, false",
        "io.netty.channel.epoll.Native.epollWait, true, false",
        "org.lwjgl.glfw.GLFW.glfwPollEvents org.lwjgl.system.JNI.invokeV, true, true"
    })
    void aNativeSampleIsWorkOrIsSaidToBeLeftOut(String stack, boolean alsoRunsJava, boolean works) {
        Scene scene = new Scene().lasting(10_000);
        scene.events.nativeSamples.add(sample(GAME, 5000, stack.split(" ", -1)));
        scene.events.javaSamples.add(sample(GAME, 4900, "a.A.a"));
        scene.events.javaSamples.add(sample(alsoRunsJava ? GAME : 2, 5100, "a.A.a"));
        Profile profile = scene.profile();
        assertThat(profile.cpu.samples()).isEqualTo(works ? 3 : 2);
        assertThat(profile.leftOut.amountOf("waitingSamples")).isEqualTo(works ? 0 : 1);
    }

    @Test
    void threadsThatAllWorkInNativeCodeDoNotThinEachOtherOut() {
        Scene scene = new Scene().lasting(20 * 4000);
        for (int period = 0; period < 4000; period++) {
            scene.events.javaSamples.add(sample(GAME, 20L * period, "a.Game.think"));
            scene.events.nativeSamples.add(sample(2 + period % 3, 20L * period, "a.Codec.pack"));
        }
        assertThat(scene.profile().cpu.methods().get(0).share()).isCloseTo(0.75, within(0.01));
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
        scene.lasting(20L * periods);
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
