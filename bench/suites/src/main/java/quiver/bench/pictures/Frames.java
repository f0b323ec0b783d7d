package quiver.bench.pictures;

import java.util.concurrent.TimeUnit;
import org.lwjgl.system.libc.LibCStdlib;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;
import quiver.render.display.Display;

/**
 * Draws frames on a 1920x1080 offscreen display. Each is finished before the next begins, so that no contender waits
 * for its earlier frames. Subclasses say whether that finishing is timed.
 */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 600, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Frames extends Suite {
    public static final int WIDTH = 1920;
    public static final int HEIGHT = 1080;

    private static final long LARGE_BLOCK = 31 << 20;

    private Display display;
    private Picture picture;

    protected abstract Picture picture(String contender, Display display);

    protected abstract boolean timesFinishing();

    @Setup
    public void open(BenchmarkParams params) {
        keepFreedMemory();
        display = WorkerDisplay.open(WIDTH, HEIGHT);
        picture = picture(Contenders.nameOf(params), display);
    }

    @Setup(Level.Invocation)
    public void advance() {
        picture.advance();
    }

    @TearDown(Level.Invocation)
    public void finishUntimed() {
        if (!timesFinishing()) {
            picture.finish();
        }
    }

    @TearDown
    public void close() {
        display.close();
    }

    /**
     * llvmpipe frees many megabytes after each frame. Whether glibc hands them back to the kernel, which can triple the
     * time to submit, depends on the luck of the heap's layout. Freeing one large block raises its threshold for that,
     * for every contender alike.
     */
    private static void keepFreedMemory() {
        LibCStdlib.nfree(LibCStdlib.nmalloc(LARGE_BLOCK));
    }

    protected final void frame() {
        picture.submit();
        if (timesFinishing()) {
            picture.finish();
        }
    }
}
