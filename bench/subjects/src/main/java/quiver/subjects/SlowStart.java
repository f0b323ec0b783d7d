package quiver.subjects;

/**
 * Stands for code that the JIT compiles in stages. It takes eight, four and then two times the usual steps, for about
 * 300 ms each. Those extra steps are the same on both sides, so they hide a planted cost from whoever measures too soon.
 */
public class SlowStart extends Compute {
    private static final int STEPS_IN_A_STAGE = 30_000 * STEPS;

    private int slowdown = 8;
    private int stepsInStage;

    @Override
    long take(int count) {
        if (slowdown > 1) {
            stepsInStage += slowdown * STEPS;
            if (stepsInStage >= STEPS_IN_A_STAGE) {
                stepsInStage = 0;
                slowdown /= 2;
            }
        }
        return super.take(count + (slowdown - 1) * STEPS);
    }
}
