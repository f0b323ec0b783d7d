package quiver.bench.particles;

/**
 * Particles that leave one point in all directions, spin, and fade over the last half second of their lives. Each frame
 * replaces those that died and brings the position, angle and opacity of all up to date.
 */
interface Swarm {
    float MIN_SPEED = 1;
    float MAX_SPEED = 5;
    float MAX_SPIN = 6;
    float MIN_LIFE = 1;
    float MAX_LIFE = 3;
    float FADE = 0.5f;

    /** Long enough for the deaths to have spread evenly over the frames. */
    int SETTLING_FRAMES = 360;

    /** Receives a particle's distance from the source in tiles, its turn in radians and its opacity. */
    interface Visitor {
        void visit(double distance, double angle, double opacity);
    }

    static Swarm settled(String contender, int size) {
        Swarm swarm = switch (contender) {
            case "quiver" -> QuiverSwarm.inTheOpen(size);
            case "quiverBouncingInCaves" -> QuiverSwarm.inCaves(size);
            case "libgdx" -> new GdxSwarm(size);
            default -> throw new IllegalArgumentException("There is no swarm for " + contender + ".");
        };
        for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
            swarm.frame();
        }
        return swarm;
    }

    /** Steps 1/60 s, and returns how many are alive. */
    int frame();

    void forEach(Visitor visitor);
}
