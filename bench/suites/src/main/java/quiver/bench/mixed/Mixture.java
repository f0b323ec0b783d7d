package quiver.bench.mixed;

import java.util.stream.IntStream;
import quiver.bench.Dice;

/**
 * A population of fixed size, in which everyone has a position, and each of six other parts three times in four. Seven
 * systems with different aspects share those parts. Each member has a slot, by which the benchmark replaces it.
 */
public abstract class Mixture {
    static final int VELOCITY = 1;
    static final int MIND = 2;
    static final int HEALTH = 4;
    static final int DAMAGE = 8;
    static final int SPRITE = 16;
    static final int TEAM = 32;
    static final int COMPOSITIONS = 64;
    static final float STEP = 1f / 64;

    private static final int REPLACED_AT_ONCE = 1000;

    /** What the last system draws on: 64 by 64 cells, each with the sum of the glyphs that were there. */
    final int[] screen = new int[64 * 64];

    final int size;
    private long dice = 1;

    Mixture(int size) {
        this.size = size;
    }

    /** A full population in the named library. */
    public static Mixture of(String contender, int size) {
        Mixture mixture = switch (contender) {
            case "quiver" -> new PackedMixture(size);
            case "quiverOrdinary" -> new ArtemisMixture(size, true);
            case "artemis" -> new ArtemisMixture(size, false);
            case "dominion" -> new DominionMixture(size);
            default -> throw new IllegalArgumentException("No contender is named " + contender + ".");
        };
        mixture.populate();
        return mixture;
    }

    /** Replaces twice the population, and runs no system. */
    public final void churn() {
        for (int left = 2 * size; left > 0; left -= REPLACED_AT_ONCE) {
            replace(Math.min(left, REPLACED_AT_ONCE));
        }
    }

    /** Despawns this many random members, spawns as many, and takes the changes in. */
    public final void replace(int count) {
        for (int i = 0; i < count; i++) {
            int slot = below(size);
            despawn(slot);
            spawn(slot, randomParts());
        }
        takeInChanges();
    }

    /** Runs the seven systems. */
    public abstract void frame();

    /** A sum that each system affects, to check that all libraries did the same. */
    final long checksum() {
        long members = IntStream.range(0, size)
                .mapToLong(slot -> checksum(slot) * (slot % 7 + 1))
                .sum();
        return members
                + IntStream.range(0, screen.length)
                        .mapToLong(cell -> screen[cell] * (cell + 1L))
                        .sum();
    }

    final void populate() {
        for (int slot = 0; slot < size; slot++) {
            spawn(slot, randomParts());
        }
        takeInChanges();
    }

    /** A despawned entity's id is not free until the changes are taken in. */
    final int capacity() {
        return size + size / 16 + 1;
    }

    static int cellAt(float x, float y) {
        return ((int) y & 63) << 6 | ((int) x & 63);
    }

    static long checksum(float x, float y, int health) {
        return (long) ((x + y) / STEP) + health;
    }

    abstract long checksum(int slot);

    /** With a position and these other parts, whose values follow from the slot. */
    abstract void spawn(int slot, int parts);

    abstract void despawn(int slot);

    abstract void takeInChanges();

    private int randomParts() {
        int half = below(COMPOSITIONS);
        return half | below(COMPOSITIONS);
    }

    private int below(int bound) {
        dice = Dice.roll(dice);
        return Dice.below(dice, bound);
    }
}
