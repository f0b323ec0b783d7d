package quiver.bench.movers;

/** A part that members gain and lose, by slot. A health's two numbers are the slot and {@link #MOST_HEALTH}. */
public interface Extra {
    int MOST_HEALTH = 64;

    void add(int slot);

    void remove(int slot);

    /** 0 without the part. Otherwise 1 for a tag, and the sum of its numbers for a health. */
    int valueOf(int slot);
}
