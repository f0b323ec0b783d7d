package quiver.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import quiver.render.display.Display;

/** While it is open, Ctrl-C or a polite kill closes the window as Escape does, and waits for the game to be saved. */
final class GracefulExit implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 30;

    private final CountDownLatch finished = new CountDownLatch(1);

    GracefulExit(Display display) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            display.requestClose();
            try {
                var unused = finished.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }));
    }

    @Override
    public void close() {
        finished.countDown();
    }
}
