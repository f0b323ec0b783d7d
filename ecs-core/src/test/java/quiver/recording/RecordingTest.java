package quiver.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;
import quiver.testing.Allocation;
import quiver.world.DebugOnly;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.SystemGroup;

class RecordingTest {
    @TempDir
    Path folder;

    static final class Tidy extends QuiverSystem {
        @Override
        protected void processSystem() {}
    }

    @DebugOnly
    @SystemGroup(SystemGroup.RENDERING)
    static final class OverlayWithAVeryLongName extends QuiverSystem {
        byte[] kept;

        @Override
        protected void processSystem() {
            kept = new byte[1008];
        }
    }

    /** Its two ranges wait for each other, so the worker takes one, unless a busy machine has paused it. */
    static final class Meeting extends QuiverSystem {
        private final Workers workers;
        private final AtomicInteger arrived = new AtomicInteger();
        private final RangeTask meet = (worker, from, to) -> {
            arrived.incrementAndGet();
            for (int waits = 0; arrived.get() < 2 && waits < 1000; waits++) {
                LockSupport.parkNanos(10_000);
            }
        };

        Meeting(Workers workers) {
            this.workers = workers;
        }

        @Override
        protected void processSystem() {
            arrived.set(0);
            workers.run(2, 1, meet);
        }
    }

    private static QuiverWorld world(boolean debug) {
        return QuiverWorld.builder()
                .debug(debug)
                .with(new Tidy(), new OverlayWithAVeryLongName())
                .build();
    }

    private static void run(QuiverWorld world, int frames) {
        IntStream.range(0, frames).forEach(frame -> world.process());
    }

    private static List<RecordedEvent> events(Path file, String type) throws IOException {
        return RecordingFile.readAllEvents(file).stream()
                .filter(event -> event.getEventType().getName().startsWith(type))
                .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                .toList();
    }

    @Test
    void eachFrameHoldsItsSystemsWithTheirLabelsAndBytes() throws IOException {
        QuiverWorld world = world(true);
        FrameEvents.emit(world);
        run(world, 5);
        Path file = folder.resolve("a.jfr");
        try (Recording recording = new Recording()) {
            recording.start();
            run(world, 3);
            recording.dump(file);
        }
        List<RecordedEvent> frames = events(file, "quiver.Frame");
        assertThat(frames).extracting(frame -> frame.getLong("frame")).containsExactly(6L, 7L, 8L);
        RecordedEvent last = frames.get(2);
        assertThat(last.getDuration("step")).hasNanos(16_666_667);
        assertThat(events(file, "quiver.System"))
                .filteredOn(system -> system.getLong("frame") == 8)
                .allMatch(system -> !system.getStartTime().isBefore(last.getStartTime())
                        && !system.getEndTime().isAfter(last.getEndTime()))
                .extracting(system -> tuple(
                        system.getString("name"),
                        system.getString("group"),
                        system.getBoolean("debugOnly"),
                        system.getLong("allocated")))
                .containsExactly(
                        tuple("Tidy", "logic", false, 0L), tuple("OverlayWithAVeryLongName", "rendering", true, 1024L));
    }

    @Test
    void emittingMakesNoGarbageBeforeDuringOrAfterARecording() {
        QuiverWorld world = world(false);
        FrameEvents.emit(world);
        assertThat(Allocation.bytesOnceWarm(1000, world::process)).isZero();
        try (Recording recording = new Recording()) {
            recording.start();
            assertThat(Allocation.bytesOnceWarm(1000, world::process)).isZero();
        }
        assertThat(Allocation.bytesOnceWarm(1000, world::process)).isZero();
    }

    @Test
    void aWorkersHelpIsReportedWithItsTimesAndMakesNoGarbage() throws IOException {
        try (Workers workers = new Workers(2)) {
            QuiverWorld world = QuiverWorld.builder()
                    .workers(workers)
                    .with(new Meeting(workers))
                    .build();
            FrameEvents.emit(world);
            Path file = folder.resolve("a.jfr");
            try (Recording recording = new Recording()) {
                recording.start();
                assertThat(Allocation.bytesOnceWarm(20, world::process)).isZero();
                recording.dump(file);
            }
            List<RecordedEvent> frames = events(file, "quiver.Frame");
            assertThat(frames.get(frames.size() - 1).getLong("allocated")).isZero();
            assertThat(events(file, "quiver.Work")).isNotEmpty().allSatisfy(work -> {
                assertThat(work.getThread("worker").getJavaName()).isEqualTo("quiver-worker-1");
                assertThat(work.getLong("length")).isBetween(0L, work.getLong("age"));
            });
        }
    }

    @Test
    void aWorldCanBeRecordedAgainAndTheHeapIsWeighedAtBothEndsAndBetween() throws IOException {
        QuiverWorld world = world(false);
        Path file = folder.resolve("a.jfr");
        for (int round = 0; round < 2; round++) {
            try (GameRecording recording = GameRecording.start(world, file, 10)) {
                run(world, 25);
            }
            assertThat(events(file, "quiver.Frame")).hasSize(25);
            assertThat(events(file, "quiver.HeapCheck")).hasSize(4);
        }
    }

    @Test
    void aRecordingTellsNothingOfTheMachineOrItsFiles() throws IOException {
        QuiverWorld world = world(false);
        Path file = folder.resolve("a.jfr");
        try (GameRecording recording = GameRecording.start(world, file, 0)) {
            run(world, 3);
            Files.readString(Files.writeString(folder.resolve("private-notes"), "text"));
        }
        String settings = Files.readString(Path.of("../profiles/quiver.jfc"));
        assertThat(events(file, ""))
                .isNotEmpty()
                .allMatch(event -> settings.contains('"' + event.getEventType().getName() + '"'));
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                .doesNotContain(
                        "private-notes",
                        System.getenv("PATH"),
                        System.getProperty("java.class.path"),
                        System.getProperty("java.home"));
    }

    @Test
    void aFileThatCannotBeWrittenIsRefusedAtTheStart() {
        assertThatThrownBy(() -> GameRecording.start(world(false), folder.resolve("missing/a.jfr")))
                .isInstanceOf(IOException.class);
    }
}
