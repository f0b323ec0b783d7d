package quiver.harness.stacks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StacksTest {
    private static final int MEBIBYTE = 1 << 20;

    private final byte[][] latest = new byte[1][];

    @Test
    void whatAThreadAllocatedBeforeTheRecordingIsChargedToNoStack(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("stacks.jfr");
        FutureTask<Path> benchmark = new FutureTask<>(() -> {
            try (Recording recording = new Recording()) {
                recording.start();
                allocate(1000);
                recording.enable("jdk.ObjectAllocationSample").withStackTrace().with("throttle", "off");
                early();
                late();
                recording.dump(file);
                return file;
            }
        });
        new Thread(benchmark).start();

        Map<List<String>, Double> costs =
                Stacks.read(benchmark.get(), Stacks.Resource.ALLOCATION, 1).costs();

        double lateShare = costs.keySet().stream()
                .filter(stack -> stack.contains(StacksTest.class.getName() + ".late"))
                .mapToDouble(costs::get)
                .sum();
        assertThat(lateShare).isCloseTo(0.5, within(0.2));
    }

    private void early() {
        allocate(200);
    }

    private void late() {
        allocate(200);
    }

    private void allocate(int mebibytes) {
        for (int i = 0; i < mebibytes; i++) {
            latest[0] = new byte[MEBIBYTE];
        }
    }
}
