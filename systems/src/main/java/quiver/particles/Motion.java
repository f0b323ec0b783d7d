package quiver.particles;

import org.jspecify.annotations.Nullable;
import quiver.tiles.Terrain;

/**
 * Moves particles. Each knows how long it can coast before it meets something, so a step is a few loops without
 * branches, which the JIT vectorises. The few that overshot a meeting are then taken back to it and played forwards.
 * That makes paths independent of the step's length, and no speed carries a particle through a wall.
 */
final class Motion {
    private static final byte GROUND = 0;
    private static final byte EAST_OR_WEST = 1;
    private static final byte NORTH_OR_SOUTH = 2;
    private static final float NEVER = Float.POSITIVE_INFINITY;

    /** The share of speed and spin that is left after touching the ground. */
    private static final float SLIP = 0.6f;

    /** A particle whose next hop would take fewer seconds lies still. */
    private static final float SHORTEST_HOP = 0.04f;

    private final Pool pool;
    private final @Nullable Terrain terrain;

    Motion(Pool pool, @Nullable Terrain terrain) {
        this.pool = pool;
        this.terrain = terrain;
    }

    /** Sets off a new row. One that was placed outside its tile takes the nearest that it could have flown to. */
    void launch(int row) {
        if (meetsWalls(row)) {
            while (isOutsideTile(pool.x[row]) && enter(row, sign(pool.x[row]), 0)) {}
            while (isOutsideTile(pool.y[row]) && enter(row, 0, sign(pool.y[row]))) {}
        }
        pool.coastTime[row] = Math.min(findNextMeeting(row), pool.life[row]);
    }

    void advance(float seconds) {
        int count = pool.olderCount();
        integrate(pool.x, pool.dx, seconds, count);
        integrate(pool.y, pool.dy, seconds, count);
        integrate(pool.angle, pool.spin, seconds, count);
        fall(pool.altitude, pool.climb, pool.gravity, seconds, count);
        fade(pool.life, pool.fadeRate, pool.opacity, seconds, count);
        countDown(pool.coastTime, seconds, count);
        for (int row = lastDue(count); row >= 0; row = lastDue(row)) {
            if (pool.life[row] <= 0) {
                pool.remove(row);
            } else {
                replay(row);
            }
        }
    }

    static float rise(float climb, float gravity, float seconds) {
        return (climb - gravity * (seconds / 2)) * seconds;
    }

    private static void integrate(float[] value, float[] rate, float seconds, int count) {
        for (int row = 0; row < count; row++) {
            value[row] += rate[row] * seconds;
        }
    }

    private static void fall(float[] altitude, float[] climb, float[] gravity, float seconds, int count) {
        for (int row = 0; row < count; row++) {
            altitude[row] += rise(climb[row], gravity[row], seconds);
            climb[row] -= gravity[row] * seconds;
        }
    }

    private static void fade(float[] life, float[] fadeRate, float[] opacity, float seconds, int count) {
        for (int row = 0; row < count; row++) {
            life[row] -= seconds;
            opacity[row] = Math.min(1, life[row] * fadeRate[row]);
        }
    }

    private static void countDown(float[] coastTime, float seconds, int count) {
        for (int row = 0; row < count; row++) {
            coastTime[row] -= seconds;
        }
    }

    private int lastDue(int end) {
        float[] coastTime = pool.coastTime;
        for (int row = end - 1; row >= 0; row--) {
            if (coastTime[row] <= 0) {
                return row;
            }
        }
        return -1;
    }

    private void replay(int row) {
        float left = -pool.coastTime[row];
        coast(row, -left);
        while (true) {
            meet(row);
            float coastTime = findNextMeeting(row);
            coast(row, Math.min(coastTime, left));
            if (coastTime > left) {
                pool.coastTime[row] = Math.min(coastTime - left, pool.life[row]);
                return;
            }
            left -= coastTime;
        }
    }

    private void coast(int row, float seconds) {
        pool.x[row] += pool.dx[row] * seconds;
        pool.y[row] += pool.dy[row] * seconds;
        pool.angle[row] += pool.spin[row] * seconds;
        pool.altitude[row] += rise(pool.climb[row], pool.gravity[row], seconds);
        pool.climb[row] -= pool.gravity[row] * seconds;
    }

    private float findNextMeeting(int row) {
        float soonest = secondsToGround(pool.altitude[row], pool.climb[row], pool.gravity[row]);
        byte meeting = GROUND;
        if (meetsWalls(row)) {
            float across = secondsToEdge(pool.x[row], pool.dx[row]);
            float along = secondsToEdge(pool.y[row], pool.dy[row]);
            if (Math.min(across, along) < soonest) {
                soonest = Math.min(across, along);
                meeting = across < along ? EAST_OR_WEST : NORTH_OR_SOUTH;
            }
        }
        pool.meeting[row] = meeting;
        return soonest;
    }

    private static float secondsToGround(float altitude, float climb, float gravity) {
        if (gravity <= 0) {
            return NEVER;
        }
        return Math.max(0, (climb + (float) Math.sqrt(climb * climb + 2 * gravity * Math.max(0, altitude))) / gravity);
    }

    private static float secondsToEdge(float offset, float speed) {
        return speed == 0 ? NEVER : Math.max(0, ((speed > 0 ? 1 : 0) - offset) / speed);
    }

    private void meet(int row) {
        float bounce = pool.style[row].bounce;
        if (pool.meeting[row] == GROUND) {
            hitGround(row, bounce);
        } else if (pool.meeting[row] == EAST_OR_WEST) {
            if (!enter(row, sign(pool.dx[row]), 0)) {
                pool.dx[row] *= -bounce;
            }
        } else if (!enter(row, 0, sign(pool.dy[row]))) {
            pool.dy[row] *= -bounce;
        }
    }

    private void hitGround(int row, float bounce) {
        float climb = -pool.climb[row] * bounce;
        boolean settles = 2 * climb <= SHORTEST_HOP * pool.gravity[row];
        float kept = settles ? 0 : SLIP;
        pool.altitude[row] = 0;
        pool.climb[row] = settles ? 0 : climb;
        pool.dx[row] *= kept;
        pool.dy[row] *= kept;
        pool.spin[row] *= kept;
        if (settles) {
            pool.gravity[row] = 0;
        }
    }

    /** Makes a neighbouring tile the particle's own, unless it is a wall. */
    private boolean enter(int row, int east, int south) {
        if (terrain == null || !terrain.isTransparent(pool.tileX[row] + east, pool.tileY[row] + south)) {
            return false;
        }
        pool.tileX[row] += east;
        pool.tileY[row] += south;
        pool.x[row] -= east;
        pool.y[row] -= south;
        return true;
    }

    private boolean meetsWalls(int row) {
        return terrain != null && pool.style[row].stopsAtWalls;
    }

    private static boolean isOutsideTile(float offset) {
        return offset < 0 || offset > 1;
    }

    private static int sign(float value) {
        return value > 0 ? 1 : -1;
    }
}
