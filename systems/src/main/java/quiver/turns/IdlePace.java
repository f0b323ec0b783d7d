package quiver.turns;

import quiver.state.StateReader;
import quiver.state.StateWriter;

/**
 * Slows turns that run freely once there may be nobody left to wait for. Otherwise a level that the player has left, or
 * died on, would take thousands of turns on every step.
 */
final class IdlePace {
    /** Longer than the steps that one slow frame catches up on at 60 a second, so that none of them takes a turn. */
    static final int MILLIS_PER_TURN = 250;

    /** How long the others who have waited before, such as a second player, have to wait again. */
    static final int GRACE_TICKS = 10 * TurnSystem.TICKS_PER_TURN;

    private static final long UNLIMITED = Long.MAX_VALUE;

    private long lastTick = UNLIMITED;
    private long spareMillis;

    boolean isOn() {
        return lastTick != UNLIMITED;
    }

    /** The last tick of the turn clock that may be reached so far. */
    long lastTick() {
        return lastTick;
    }

    void stop() {
        lastTick = UNLIMITED;
        spareMillis = 0;
    }

    /** Starts, and holds back every turn after this tick. */
    void holdAfter(long tick) {
        lastTick = Math.min(lastTick, tick);
    }

    void allow(long tick) {
        lastTick = Math.max(lastTick, tick);
    }

    void pass(long millis) {
        if (isOn()) {
            lastTick += (spareMillis + millis) / MILLIS_PER_TURN * TurnSystem.TICKS_PER_TURN;
            spareMillis = (spareMillis + millis) % MILLIS_PER_TURN;
        }
    }

    void save(StateWriter out) {
        if (isOn()) {
            out.put("idleUntil", lastTick).put("idleMillis", spareMillis);
        }
    }

    void load(StateReader in) {
        if (in.has("idleUntil")) {
            long tick = in.getLong("idleUntil", -1, UNLIMITED / 2);
            long millis = in.getLong("idleMillis", 0, MILLIS_PER_TURN - 1);
            in.then(() -> {
                lastTick = tick;
                spareMillis = millis;
            });
        }
    }
}
