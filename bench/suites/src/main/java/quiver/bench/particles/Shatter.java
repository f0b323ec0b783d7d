package quiver.bench.particles;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.particles.ParticleStyle;
import quiver.particles.ParticleSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;

/** Breaking one turned 16x16 sprite into a full pool, so that each shard also drops the oldest. No peer does this. */
@State(Scope.Thread)
public class Shatter extends Suite {
    private final ParticleSystem particles = new ParticleSystem(new Disc(), Disc.SIZE, 4096);
    private int turn;

    @Setup
    public void setUp() {
        QuiverWorld.builder()
                .service(new Terrain(8, 8, TerrainType.FLOOR))
                .with(particles)
                .build();
    }

    @Benchmark
    public int quiver() {
        turn = (turn + 1) % 64;
        particles.shatter(ParticleStyle.DEBRIS, 0, 4.5f, 4.5f, turn / 10f, 0, 3, 0);
        return particles.count();
    }
}
