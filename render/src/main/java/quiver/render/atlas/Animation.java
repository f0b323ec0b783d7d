package quiver.render.atlas;

import java.util.Arrays;

/** Sprites shown in turn, for ever. */
final class Animation {
    private final int[] frames;
    private final long[] endMillis;

    Animation(int[] frames, int[] millis) {
        if (frames.length == 0 || frames.length != millis.length) {
            throw new IllegalArgumentException("An animation needs at least one frame and a time for each, not "
                    + frames.length + " frames and " + millis.length + " times.");
        }
        if (Arrays.stream(millis).anyMatch(time -> time < 1)) {
            throw new IllegalArgumentException(
                    "Each frame must last at least 1 ms, but the times are " + Arrays.toString(millis) + ".");
        }
        this.frames = frames.clone();
        endMillis = Arrays.stream(millis).asLongStream().toArray();
        Arrays.parallelPrefix(endMillis, Long::sum);
    }

    int frameAt(long millis) {
        int found = Arrays.binarySearch(endMillis, Math.floorMod(millis, endMillis[frames.length - 1]));
        return frames[found >= 0 ? found + 1 : -found - 1];
    }
}
