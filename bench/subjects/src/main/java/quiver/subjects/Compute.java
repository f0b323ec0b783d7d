package quiver.subjects;

/** Mixes bits in a register. */
public class Compute extends Subject {
    static final int STEPS = 7000;

    private long bits = 1;

    public Compute() {
        super(STEPS);
    }

    @Override
    long take(int count) {
        long mixed = bits;
        for (int step = 0; step < count; step++) {
            mixed = (mixed ^ (mixed >>> 29)) * 0x9E3779B97F4A7C15L;
        }
        bits = mixed;
        return mixed;
    }
}
