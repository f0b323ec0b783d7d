package quiver.bench.particles;

import quiver.bench.FloorTiles;
import quiver.particles.Particle;
import quiver.particles.ParticleStyle;
import quiver.particles.ParticleSystem;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;
import quiver.worldgen.Caves;

/** A whole world with one {@link ParticleSystem}. */
final class QuiverSwarm implements Swarm {
    private static final int CAVE_SIDE = 256;
    private static final int CAVE_SOURCES = 1024;
    private static final int LARGEST_BURST = 16;
    private static final ParticleStyle BOUNCING = ParticleStyle.DEBRIS
            .withSpeed(MIN_SPEED, MAX_SPEED)
            .withSpin(MAX_SPIN)
            .withLife(MIN_LIFE, MAX_LIFE, FADE);

    private final ParticleSystem particles;
    private final QuiverWorld world;
    private final ParticleStyle style;
    private final int[] sources;
    private int source;

    private QuiverSwarm(int size, WorldBuilder builder, ParticleStyle style, int... sources) {
        particles = new ParticleSystem(new Disc(), Disc.SIZE, size);
        world = builder.with(particles).build();
        this.style = style;
        this.sources = sources;
    }

    static QuiverSwarm inTheOpen(int size) {
        return new QuiverSwarm(size, QuiverWorld.builder(), BOUNCING.withToss(0, 0, 0), Tile.of(0, 0));
    }

    /** More than the peer can do: bursts all over a map, which bounce on the ground and off the walls. */
    static QuiverSwarm inCaves(int size) {
        Terrain caves = Caves.generate(CAVE_SIDE, CAVE_SIDE, 1);
        return new QuiverSwarm(
                size, QuiverWorld.builder().service(caves), BOUNCING, FloorTiles.draw(caves, CAVE_SOURCES));
    }

    @Override
    public int frame() {
        for (int room; (room = particles.capacity() - particles.count()) > 0; ) {
            source = source + 1 == sources.length ? 0 : source + 1;
            int tile = sources[source];
            particles.burst(style, 0, Math.min(room, LARGEST_BURST), Tile.x(tile) + 0.5f, Tile.y(tile) + 0.5f, 0, 0);
        }
        world.process();
        return particles.count();
    }

    @Override
    public void forEach(Visitor visitor) {
        Particle particle = new Particle();
        for (int row = 0; row < particles.count(); row++) {
            particles.read(row, 0, particle);
            // Each starts at any angle of a full turn, which is half a turn on average.
            visitor.visit(Math.hypot(particle.x - 0.5, particle.y - 0.5), particle.angle - Math.PI, particle.opacity);
        }
    }
}
