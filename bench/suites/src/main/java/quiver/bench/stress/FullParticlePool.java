package quiver.bench.stress;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.particles.ParticleStyle;
import quiver.particles.ParticleSystem;
import quiver.random.RandomStream;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.particles.AtlasPixels;
import quiver.world.QuiverWorld;

/** A full pool of a million particles, strewn over a large map. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class FullParticlePool extends Suite {
    private static final int CAPACITY = 1_000_000;
    private static final int SIDE = 2048;
    private static final int BURST = 10;
    private static final ParticleStyle LASTING = ParticleStyle.DEBRIS.withLife(1000, 1000, 1);

    private final RandomStream random = new RandomStream(1, "places");
    private ParticleSystem particles;
    private QuiverWorld world;
    private int spark;

    @Setup
    public void fill() {
        AtlasBuilder art = Atlas.builder();
        spark = art.add(Image.filled(4, 4, Colours.WHITE));
        particles = new ParticleSystem(new AtlasPixels(art.build()), 16, CAPACITY);
        world = QuiverWorld.builder().with(particles).build();
        emit(CAPACITY);
    }

    /** A frame that replaces a tenth of them. */
    @Benchmark
    public void quiverMassBurst() {
        emit(CAPACITY / 10);
        world.process();
    }

    /** Finds those on one screen. */
    @Benchmark
    public int quiverCull() {
        int left = random.nextInt(SIDE);
        int found = 0;
        for (int row = 0; row < particles.count(); row = particles.nextWithin(row + 1, left, 0, left + 120, 68)) {
            found++;
        }
        return found;
    }

    private void emit(int count) {
        for (int i = 0; i < count; i += BURST) {
            particles.burst(LASTING, spark, BURST, random.nextInt(SIDE), random.nextInt(SIDE), 0, 0);
        }
    }
}
