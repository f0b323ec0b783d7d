package quiver.bench.actions;

import java.util.concurrent.TimeUnit;
import org.agrona.DeadlineTimerWheel;

/**
 * Agrona's wheel, with payloads in an array beside it. It searches a spoke linearly, so its tick is sized to hold only a
 * few timers, and when that is under a millisecond, timers are spread over the millisecond. It is spared all ordering
 * within a frame. Fine spokes suit cancelling, and coarse ones firing.
 */
final class WheelTimers extends Timers implements DeadlineTimerWheel.TimerHandler {
    private static final int UNITS_PER_MILLI = 1024;
    private static final int WHEEL_UNITS = 1024 * UNITS_PER_MILLI;

    private final DeadlineTimerWheel wheel;
    private final int spokes;
    private int spokeLength = 4;
    private long[] payloads;

    WheelTimers(int pending, int timersPerSpoke) {
        int tick =
                Math.min(Integer.highestOneBit(WHEEL_UNITS * timersPerSpoke / pending), FRAME_MILLIS * UNITS_PER_MILLI);
        spokes = WHEEL_UNITS / tick;
        wheel = new DeadlineTimerWheel(TimeUnit.MICROSECONDS, 0, tick, spokes, spokeLength);
        payloads = new long[spokes * spokeLength];
    }

    @Override
    long schedule(long due, long payload) {
        long timer = wheel.scheduleTimer((due - 1) * UNITS_PER_MILLI + (payload >>> 20 & (UNITS_PER_MILLI - 1)));
        if ((int) timer == spokeLength) {
            doubleSpokes();
        }
        payloads[indexOf(timer)] = payload;
        return timer;
    }

    @Override
    boolean cancel(long ticket) {
        return wheel.cancelTimer(ticket);
    }

    @Override
    void fireDue() {
        long end = now * UNITS_PER_MILLI;
        while (wheel.currentTickTime() <= end) {
            wheel.poll(end, this, Integer.MAX_VALUE);
        }
    }

    @Override
    public boolean onTimerExpiry(TimeUnit unit, long time, long timer) {
        fired(payloads[indexOf(timer)]);
        return true;
    }

    // A timer id is its spoke in the high half and its place on the spoke in the low half.
    private int indexOf(long timer) {
        return (int) (timer >>> 32) * spokeLength + (int) timer;
    }

    private void doubleSpokes() {
        long[] longer = new long[2 * payloads.length];
        for (int spoke = 0; spoke < spokes; spoke++) {
            System.arraycopy(payloads, spoke * spokeLength, longer, 2 * spoke * spokeLength, spokeLength);
        }
        payloads = longer;
        spokeLength *= 2;
    }
}
