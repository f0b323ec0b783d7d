package quiver.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import quiver.render.atlas.Colours;

/** An Xvfb server of the test's own, to run a game on, type into and look at. Closing ends all that it started. */
public final class VirtualDesktop implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    // Offsets in the header of an XWD file.
    private static final int BYTES_PER_LINE = 48;
    private static final int COLOUR_COUNT = 76;
    private static final int BYTES_PER_COLOUR = 12;

    private final Deque<Process> processes = new ArrayDeque<>();
    private final Path screen;
    private final String name;

    /** Starts a desktop with no window manager, so windows open at its top left. It keeps its screen in the folder. */
    public VirtualDesktop(Path folder, int width, int height) throws IOException {
        Natives.assumeOpenGl();
        screen = folder.resolve("Xvfb_screen0");
        Process server = launch(new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-fbdir",
                        folder.toString(),
                        "-screen",
                        "0",
                        width + "x" + height + "x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        String number = server.inputReader(StandardCharsets.UTF_8).readLine();
        if (number == null) {
            throw Natives.missing("Xvfb did not start.");
        }
        name = ":" + number;
    }

    public Process start(ProcessBuilder program) {
        program.environment().put("DISPLAY", name);
        return launch(program);
    }

    /** Runs xdotool with these words, such as "key Right". */
    public void xdotool(String words) throws IOException, InterruptedException {
        Process tool = start(new ProcessBuilder(("xdotool " + words).split(" ")).redirectErrorStream(true));
        String output = Jvm.outputOf(tool);
        assertThat(tool.waitFor()).as(output).isZero();
    }

    /** The opaque colour on the screen. */
    public int pixel(int x, int y) {
        try {
            ByteBuffer dump = ByteBuffer.wrap(Files.readAllBytes(screen));
            int first = dump.getInt(0) + dump.getInt(COLOUR_COUNT) * BYTES_PER_COLOUR;
            int at = first + y * dump.getInt(BYTES_PER_LINE) + x * Integer.BYTES;
            return dump.order(ByteOrder.nativeOrder()).getInt(at) | Colours.BLACK;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void await(String what, BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(deadline - System.nanoTime())
                    .as("time left to wait for " + what)
                    .isPositive();
            Thread.sleep(20);
        }
    }

    @Override
    public void close() {
        for (Process process : processes) {
            process.destroy();
            process.onExit().join();
        }
    }

    private Process launch(ProcessBuilder program) {
        try {
            processes.push(program.start());
            return processes.peek();
        } catch (IOException e) {
            throw Natives.missing(e.getMessage());
        }
    }
}
