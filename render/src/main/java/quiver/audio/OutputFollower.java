package quiver.audio;

import static org.lwjgl.openal.SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.alcEventCallbackSOFT;
import static org.lwjgl.openal.SOFTSystemEvents.alcEventControlSOFT;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.SOFTSystemEventProc;

/**
 * Moves a device to the system's default output when that changes or the old one is lost. It has a thread of its own,
 * since opening an output can outlast many frames, and doing so inside OpenAL's callback deadlocks.
 */
final class OutputFollower implements AutoCloseable {
    /** No event reports a lost output on every system, so it is looked for this often. */
    private static final long CHECK_MILLIS = 500;

    private static final int EVENT = ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT;

    // OpenAL has one callback for the whole process, so all followers share it.
    private static final List<OutputFollower> FOLLOWERS = new CopyOnWriteArrayList<>();
    private static @Nullable SOFTSystemEventProc callback;

    private final Device device;
    private final Semaphore changes = new Semaphore(0);
    private final Thread thread = new Thread(this::follow, "quiver-audio-output");
    private volatile boolean lost;
    private volatile boolean closed;

    OutputFollower(Device device) {
        this.device = device;
        subscribe(this);
        thread.setDaemon(true);
        thread.start();
    }

    /** Whether the output is gone, and no other could be opened yet. */
    boolean isLost() {
        return lost;
    }

    /** Returns once the device is no longer in use here. */
    @Override
    public void close() {
        unsubscribe(this);
        closed = true;
        changes.release();
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void follow() {
        try {
            while (!closed) {
                boolean changed = changes.tryAcquire(CHECK_MILLIS, TimeUnit.MILLISECONDS);
                if (!closed && (changed || !device.isConnected())) {
                    device.reopen();
                    lost = !device.isConnected();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static synchronized void subscribe(OutputFollower follower) {
        FOLLOWERS.add(follower);
        if (callback == null) {
            callback = SOFTSystemEventProc.create((event, deviceType, device, length, message, user) -> {
                if (event == EVENT && deviceType == ALC_PLAYBACK_DEVICE_SOFT) {
                    FOLLOWERS.forEach(each -> each.changes.release());
                }
            });
            alcEventCallbackSOFT(callback, 0);
            alcEventControlSOFT(new int[] {EVENT}, true);
        }
    }

    private static synchronized void unsubscribe(OutputFollower follower) {
        FOLLOWERS.remove(follower);
        if (FOLLOWERS.isEmpty() && callback != null) {
            alcEventControlSOFT(new int[] {EVENT}, false);
            alcEventCallbackSOFT(null, 0);
            callback.free();
            callback = null;
        }
    }
}
