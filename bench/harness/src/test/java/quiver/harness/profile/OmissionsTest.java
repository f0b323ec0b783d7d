package quiver.harness.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class OmissionsTest {
    @Test
    void whateverTheRecorderLostIsOnThePage() throws IOException {
        Scene scene = new Scene();
        scene.events.lostBytes = 2048;
        scene.events.lostSamples = 7;
        scene.events.recordingStart = 0;
        scene.events.chunks.addAll(List.of(Scene.span(5000, 6000), Scene.span(9000, 10_000)));
        scene.events.counts.put("profiler.Malloc", 3L);
        assertThat(new ProfileReport("", scene.profile(), List.of()).toHtml())
                .contains(
                        "dropped 2 KiB",
                        "7 CPU samples",
                        "lacks the first 5 s",
                        "gaps of 3 s",
                        "3 profiler.Malloc events");
    }

    @Test
    void anEventThatWasOnAndNeverHappenedIsNoOmission() {
        Profile profile = new Scene()
                .enable("jdk.ExecutionSample", "jdk.NativeMethodSample", "jdk.ObjectAllocationSample")
                .enable("jdk.GarbageCollection", "jdk.GCHeapSummary", "jdk.JavaMonitorEnter", "jdk.ThreadPark")
                .profile();
        assertThat(profile.leftOut.all()).isEmpty();
    }
}
