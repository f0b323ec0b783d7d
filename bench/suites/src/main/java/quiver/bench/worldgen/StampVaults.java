package quiver.bench.worldgen;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import quiver.tiles.Terrain;
import quiver.worldgen.LevelGenerator;
import quiver.worldgen.Placer;
import quiver.worldgen.Stamp;
import quiver.worldgen.Vault;

/** Makes a placer for a level, and has it find sites for eight vaults of 9x7 and stamp them. */
@SuppressWarnings("NullAway.Init")
public class StampVaults extends Levels {
    private static final int VAULTS = 8;

    private static final Vault SHRINE = Vault.parse("""
             #######
            ##.....##
            #..~.~..#
            #.......+
            #..~.~..#
            ##.....##
             #######
            """, Vault.LEGEND);

    private LevelGenerator generator;
    private Terrain terrain;

    @Setup
    public void setUp() {
        generator = kind.generator(side, side);
        terrain = generator.generate(-1);
    }

    /** Stamping uses the level up. It takes long enough that timing each call adds nothing. */
    @Setup(Level.Invocation)
    public void nextLevel() {
        generator.generate(++seed, terrain);
    }

    @Benchmark
    public void quiver() {
        Placer placer = new Placer(terrain, seed);
        placer.reserve(generator.start());
        for (int i = 0; i < VAULTS; i++) {
            Stamp stamp = placer.stamp(SHRINE);
            if (!stamp.isPlaced()) {
                throw new IllegalStateException("Seed " + seed + ": " + stamp);
            }
        }
    }
}
