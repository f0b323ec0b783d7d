package quiver.cli;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import quiver.recording.GameRecording;
import quiver.testing.Together;
import quiver.world.DebugOnly;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.SystemGroup;
import quiver.world.WorldBuilder;

/** A user's game with faults planted in it, which records itself. It runs in a JVM of its own, for a quiet heap. */
final class PlantedGame {
    private static final int FRAMES = 240;
    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private PlantedGame() {}

    /** Goes by CPU time, so that it does the same work on a loaded machine. */
    abstract static class Working extends QuiverSystem {
        long result;

        void burn(double millis) {
            long end = THREAD.getCurrentThreadCpuTime() + Math.round(millis * 1e6);
            while (THREAD.getCurrentThreadCpuTime() < end) {
                for (int i = 0; i < 20_000; i++) {
                    result = result * 31 + (result >>> 7) + i;
                }
            }
        }

        boolean isDue(int every) {
            return getWorld().clock().frames() % every == 0;
        }
    }

    static final class Steady extends Working {
        @Override
        protected void processSystem() {
            burn(1);
        }
    }

    static final class Stutter extends Working {
        @Override
        protected void processSystem() {
            burn(isDue(50) ? 150 : 0);
        }
    }

    static final class Litterer extends Working {
        final long[][] recent = new long[1][];

        @Override
        protected void processSystem() {
            recent[0] = new long[4000];
        }
    }

    static final class Hoarder extends Working {
        final List<byte[]> hoard = new ArrayList<>();

        @Override
        protected void processSystem() {
            hoard.add(new byte[20_000]);
        }
    }

    @DebugOnly
    static final class Inspector extends Working {
        @Override
        protected void processSystem() {
            burn(0.3);
        }
    }

    /** Spends its time in native code, as a system that calls OpenGL does. */
    @SystemGroup(SystemGroup.RENDERING)
    static final class Painter extends Working {
        final Deflater deflater = new Deflater();
        final byte[] picture = new byte[50_000];
        final byte[] packed = new byte[60_000];

        Painter() {
            new Random(1).nextBytes(picture);
        }

        @Override
        protected void processSystem() {
            deflater.reset();
            deflater.setInput(picture);
            deflater.finish();
            result += deflater.deflate(packed);
        }
    }

    /** Has its work and garbage on the other thread, while its own sleeps. */
    static final class Delegator extends Working {
        final long[][] recent = new long[1][];
        final AtomicInteger helped = new AtomicInteger();

        @Override
        protected void processSystem() {
            helped.set(0);
            Together.run(getWorld().workers(), (worker, from, to) -> {
                if (worker != 0) {
                    help();
                }
                while (helped.get() == 0) {
                    LockSupport.parkNanos(1_000_000);
                }
            });
        }

        private void help() {
            burn(3);
            recent[0] = new long[4000];
            helped.incrementAndGet();
        }
    }

    /** Takes "clean", "faulty" or "threaded", and the file to write. */
    public static void main(String[] args) throws IOException {
        boolean faulty = args[0].equals("faulty");
        WorldBuilder builder = QuiverWorld.builder()
                .stepsPerSecond(10)
                .debug(faulty)
                .with(new Steady(), new Inspector(), new Painter());
        if (args[0].equals("threaded")) {
            builder.threads(2).with(new Delegator());
        }
        QuiverWorld world = (faulty ? builder.with(new Stutter(), new Litterer(), new Hoarder()) : builder).build();
        Thread idle = new Thread(PlantedGame::awaitInput);
        idle.setDaemon(true);
        idle.start();
        IntStream.range(0, 40).forEach(frame -> world.process());
        try (GameRecording recording = GameRecording.start(world, Path.of(args[1]), FRAMES / 8)) {
            IntStream.range(0, FRAMES).forEach(frame -> world.process());
        }
    }

    private static void awaitInput() {
        try {
            var unused = System.in.read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
