package quiver.bench.movers;

/** The limit: four arrays and a loop. */
final class BareMovers extends Movers {
    private final float[] x;
    private final float[] y;
    private final float[] dx;
    private final float[] dy;

    BareMovers(int size) {
        x = new float[size];
        y = new float[size];
        dx = new float[size];
        dy = new float[size];
    }

    /** The loop that packed tables run too. */
    static void integrate(float[] x, float[] y, float[] dx, float[] dy, float seconds, int count) {
        for (int row = 0; row < count; row++) {
            x[row] += dx[row] * seconds;
            y[row] += dy[row] * seconds;
        }
    }

    @Override
    public void frame() {
        integrate(x, y, dx, dy, STEP, x.length);
    }

    @Override
    float coordinateSum(int slot) {
        return x[slot] + y[slot];
    }

    @Override
    void spawn(int slot, float position, float dx, float dy) {
        x[slot] = position;
        y[slot] = position;
        this.dx[slot] = dx;
        this.dy[slot] = dy;
    }

    @Override
    void despawn(int slot) {}
}
