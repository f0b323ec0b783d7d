package quiver.harness.calibration;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * A noisy neighbour, until it is closed: threads that compute, sweep through memory or rest, in random spells of 20 to
 * 500 ms. The load keeps changing, so that two measurements never meet the same one.
 */
final class Load implements AutoCloseable {
    private static final int SWEPT_LONGS = 4 << 20;
    private static final int CACHED_LONGS = 1 << 10;

    private final List<Thread> threads = new ArrayList<>();

    Load(int count) {
        for (int i = 0; i < count; i++) {
            Thread thread = new Thread(Load::disturb, "background load");
            thread.setDaemon(true);
            thread.start();
            threads.add(thread);
        }
    }

    @Override
    public void close() {
        threads.forEach(Thread::interrupt);
    }

    private static void disturb() {
        SplittableRandom random = new SplittableRandom();
        long[] memory = new long[SWEPT_LONGS];
        while (!Thread.currentThread().isInterrupted()) {
            long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(random.nextInt(20, 500));
            int activity = random.nextInt(3);
            while (System.nanoTime() - end < 0 && !Thread.currentThread().isInterrupted()) {
                switch (activity) {
                    case 0 -> stir(memory, CACHED_LONGS);
                    case 1 -> stir(memory, SWEPT_LONGS);
                    default -> LockSupport.parkNanos(end - System.nanoTime());
                }
            }
        }
    }

    private static void stir(long[] memory, int length) {
        for (int i = 0; i < length; i++) {
            memory[i] = memory[i] * 31 + i;
        }
    }
}
