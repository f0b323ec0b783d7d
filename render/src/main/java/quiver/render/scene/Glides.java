package quiver.render.scene;

import java.util.Arrays;
import quiver.tiles.Tile;

/**
 * Where entities appear to be, between tiles. It learns of a move by finding an entity on another tile than in the last
 * picture, so moves off the screen cost nothing. An entity that was not in that picture is simply where it is.
 */
final class Glides {
    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final int NEVER = 0;

    private int[] seenIn = {};
    private int[] tile = {};
    private int[] previousTile = {};
    private int[] paceMillis = {};
    private int[] durationMillis = {};
    private long[] startNanos = {};
    private float[] startX = {};
    private float[] startY = {};

    /** Pictures are numbered from 2, so that none follows {@link #NEVER}. */
    private int picture = 2;

    private long stepNanos;
    private long nowNanos;
    private long nanosSinceLastPicture;

    void cover(int capacity) {
        seenIn = Arrays.copyOf(seenIn, capacity);
        tile = Arrays.copyOf(tile, capacity);
        previousTile = Arrays.copyOf(previousTile, capacity);
        paceMillis = Arrays.copyOf(paceMillis, capacity);
        durationMillis = Arrays.copyOf(durationMillis, capacity);
        startNanos = Arrays.copyOf(startNanos, capacity);
        startX = Arrays.copyOf(startX, capacity);
        startY = Arrays.copyOf(startY, capacity);
    }

    /** Sets the time of the last step, which is when any move found from now on began, and the time to show. */
    void setTime(long lastStepNanos, long shownNanos) {
        if (lastStepNanos < stepNanos) {
            forgetAll();
        }
        nanosSinceLastPicture += Math.max(lastStepNanos - stepNanos, 0);
        stepNanos = lastStepNanos;
        nowNanos = shownNanos;
    }

    void endPicture() {
        picture++;
        nanosSinceLastPicture = 0;
    }

    void forget(int entity) {
        seenIn[entity] = NEVER;
    }

    void forgetAll() {
        picture += 2;
    }

    void observe(int entity, int now, int glideMillis) {
        if (picture - seenIn[entity] > 1) {
            jump(entity, now);
        } else if (tile[entity] != now) {
            // At its last pace, since the step that lands a projectile also moves it to a layer of items.
            step(entity, now, paceMillis[entity]);
        }
        seenIn[entity] = picture;
        paceMillis[entity] = glideMillis;
    }

    float x(int entity) {
        return xAt(entity, nowNanos);
    }

    float y(int entity) {
        return yAt(entity, nowNanos);
    }

    void describe(int entity, Look look) {
        look.stepX = Tile.x(tile[entity]) - Tile.x(previousTile[entity]);
        look.stepY = Tile.y(tile[entity]) - Tile.y(previousTile[entity]);
        look.moving = remaining(entity, nowNanos) > 0;
    }

    private void jump(int entity, int to) {
        tile[entity] = to;
        previousTile[entity] = to;
        durationMillis[entity] = 0;
    }

    private void step(int entity, int to, int millis) {
        int from = tile[entity];
        int distance = Math.max(Math.abs(Tile.x(to) - Tile.x(from)), Math.abs(Tile.y(to) - Tile.y(from)));
        // Further than its pace allows since the last picture is a teleport.
        if (distance > 1 && (millis == 0 || (distance - 1) * NANOS_PER_MILLI * millis >= nanosSinceLastPicture)) {
            jump(entity, to);
            return;
        }
        startX[entity] = xAt(entity, stepNanos);
        startY[entity] = yAt(entity, stepNanos);
        startNanos[entity] = stepNanos;
        durationMillis[entity] = millis;
        previousTile[entity] = from;
        tile[entity] = to;
    }

    private float xAt(int entity, long nanos) {
        int x = Tile.x(tile[entity]);
        return x + (startX[entity] - x) * remaining(entity, nanos);
    }

    private float yAt(int entity, long nanos) {
        int y = Tile.y(tile[entity]);
        return y + (startY[entity] - y) * remaining(entity, nanos);
    }

    /** The part of the glide that is still to come, from 1 to 0. */
    private float remaining(int entity, long nanos) {
        long duration = durationMillis[entity] * NANOS_PER_MILLI;
        long left = startNanos[entity] + duration - nanos;
        return left <= 0 || duration == 0 ? 0 : (float) left / duration;
    }
}
