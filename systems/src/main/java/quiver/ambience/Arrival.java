package quiver.ambience;

import java.util.Arrays;

/**
 * Sound as it reaches the listener: how much, from where, and how dull. It is a sum, so it changes smoothly with its
 * parts. Keep one and let {@link Hearing} fill it; every method takes constant time and allocates nothing.
 */
@SuppressWarnings("EnumOrdinal") // The arrays are indexed by side, and are private.
public final class Arrival {
    /** The energy at which loudness is 3 dB short of full: about that of a river, heard from a bridge. */
    private static final float HALF_FULL_ENERGY = 20;

    private static final int EAST = Side.EAST.ordinal();
    private static final int SOUTH = Side.SOUTH.ordinal();
    private static final int WEST = Side.WEST.ordinal();
    private static final int NORTH = Side.NORTH.ordinal();

    private final float[] energies = new float[4];
    private final float[] muffledEnergies = new float[4];
    private float flowX;
    private float flowY;

    /** How much arrives, where the listener's own tile gives 1. For one tile, its root is the gain to play at. */
    public float energy() {
        return sum(energies);
    }

    /** The gain to play a spread-out sound at. It grows with the energy, from 0 towards 1. */
    public float loudness() {
        float energy = energy();
        return (float) Math.sqrt(energy / (energy + HALF_FULL_ENERGY));
    }

    /** The mean direction that it comes from: -1 for all from the west, 1 for all from the east. */
    public float x() {
        return fraction(flowX, energy());
    }

    /** The mean direction that it comes from: -1 for all from the north, 1 for all from the south. */
    public float y() {
        return fraction(flowY, energy());
    }

    /** From 0 for a distant point to 1 for a sound that is all round the listener. */
    public float width() {
        return Math.max(0, 1 - (float) Math.sqrt(x() * x() + y() * y()));
    }

    /** The part of the energy that comes from a side. Unless nothing is heard, the four add up to 1. */
    public float share(Side side) {
        return fraction(energies[side.ordinal()], energy());
    }

    /** The part of the energy that has come through closed doors. */
    public float muffling() {
        return fraction(sum(muffledEnergies), energy());
    }

    /** The part of one side's energy that has come through closed doors. */
    public float muffling(Side side) {
        return fraction(muffledEnergies[side.ordinal()], energies[side.ordinal()]);
    }

    /** Makes this silence. */
    public Arrival clear() {
        Arrays.fill(energies, 0);
        Arrays.fill(muffledEnergies, 0);
        flowX = 0;
        flowY = 0;
        return this;
    }

    /** Mixes in another arrival, with its energy multiplied by a strength. */
    public Arrival add(Arrival other, float strength) {
        for (int side = 0; side < energies.length; side++) {
            energies[side] += other.energies[side] * strength;
            muffledEnergies[side] += other.muffledEnergies[side] * strength;
        }
        flowX += other.flowX * strength;
        flowY += other.flowY * strength;
        return this;
    }

    /** Mixes in energy of which the part {@code focus} comes along the unit vector x,y and the rest from all round. */
    void add(float energy, float x, float y, float focus, boolean muffled) {
        float aimed = energy * focus;
        float diffuse = (energy - aimed) / 4;
        flowX += aimed * x;
        flowY += aimed * y;
        spread(energies, aimed, diffuse, x, y);
        if (muffled) {
            spread(muffledEnergies, aimed, diffuse, x, y);
        }
    }

    private static void spread(float[] sides, float aimed, float diffuse, float x, float y) {
        sides[EAST] += diffuse + aimed * squareIfPositive(x);
        sides[SOUTH] += diffuse + aimed * squareIfPositive(y);
        sides[WEST] += diffuse + aimed * squareIfPositive(-x);
        sides[NORTH] += diffuse + aimed * squareIfPositive(-y);
    }

    // Signs here are unpredictable, so this has no branch.
    private static float squareIfPositive(float value) {
        return (value + Math.abs(value)) * value * 0.5f;
    }

    private static float sum(float[] sides) {
        return sides[EAST] + sides[SOUTH] + sides[WEST] + sides[NORTH];
    }

    private static float fraction(float part, float whole) {
        return whole > 0 ? part / whole : 0;
    }
}
