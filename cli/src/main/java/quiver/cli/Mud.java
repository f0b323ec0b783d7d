package quiver.cli;

import java.util.Arrays;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.worldgen.Noise;

/** Patches of costly ground, for {@code map crowd --mud}. */
final class Mud {
    private static final TerrainType TYPE = new TerrainType("mud", true, true, true, 3);

    private static final int PATCH_WAVELENGTH = 16;

    private Mud() {}

    /** Turns a share of the walkable tiles to mud: those where a noise is lowest. */
    static void spread(Terrain terrain, double share, long seed) {
        int floor = terrain.walkLayer().count();
        int muddy = (int) Math.round(share * floor);
        if (muddy == 0) {
            return;
        }
        Noise noise = new Noise(PATCH_WAVELENGTH, 1, seed);
        float[] heights = new float[floor];
        for (int y = 0, count = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                if (terrain.isWalkable(x, y)) {
                    heights[count++] = noise.at(x, y);
                }
            }
        }
        Arrays.sort(heights);
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                if (terrain.isWalkable(x, y) && noise.at(x, y) <= heights[muddy - 1]) {
                    terrain.set(x, y, TYPE);
                }
            }
        }
    }
}
