package quiver.collision;

/**
 * The answer to a sweep. Keep one and pass it to every sweep, which overwrites all of it and allocates nothing.
 * Whether or not the sweep hit, {@link #x} and {@link #y} are where the mover belongs next.
 */
public final class Hit {
    private long id;
    private float time;
    private float x;
    private float y;
    private float normalX;
    private float normalY;
    private float depth;
    private boolean startedInside;

    /** The instance that was hit, or {@link Colliders#NONE}. */
    public long id() {
        return id;
    }

    /** The part of the path travelled before the first touch, from 0 to 1. */
    public float time() {
        return time;
    }

    /**
     * Where the mover's centre stops. Use this rather than working it out from {@link #time}: it is rounded so that it
     * is never inside or beyond what was hit.
     */
    public float x() {
        return x;
    }

    /** The other half of {@link #x}. */
    public float y() {
        return y;
    }

    /** The unit normal of the surface, pointing out of it. Zero after a miss. */
    public float normalX() {
        return normalX;
    }

    /** The other half of {@link #normalX}. */
    public float normalY() {
        return normalY;
    }

    /** Whether the mover already overlapped the instance and was heading deeper. The time is then 0. */
    public boolean startedInside() {
        return startedInside;
    }

    /** How deep a mover that started inside is, along the normal, in the nearest surface that blocks it. Otherwise 0. */
    public float depth() {
        return depth;
    }

    void miss(float travelled, float endX, float endY) {
        id = Colliders.NONE;
        time = travelled;
        normalX = 0;
        normalY = 0;
        depth = 0;
        startedInside = false;
        restAt(endX, endY);
    }

    void strike(long struck, double when, Impact impact) {
        id = struck;
        // Adding zero turns -0 into 0.
        time = (float) when + 0f;
        normalX = (float) impact.normalX + 0f;
        normalY = (float) impact.normalY + 0f;
        startedInside = impact.startedInside();
        depth = startedInside ? (float) impact.depth : 0;
    }

    void restAt(float restX, float restY) {
        x = restX;
        y = restY;
    }

    @Override
    public String toString() {
        return (id == Colliders.NONE ? "miss" : "hit " + id) + " at time " + time + ", resting at " + x + "," + y
                + ", normal " + normalX + "," + normalY + (startedInside ? ", inside by " + depth : "");
    }
}
