package quiver.worldgen;

/** The height of the land, and regions laid over it. Both grow with the map, so a small one still has a few hills. */
final class Landscape {
    private static final float FINEST_DETAIL = 7;

    /** The least distance between two sites. */
    final float spacing;

    final float hillSize;
    final int mostRegions;
    final Relief heights;
    final Voronoi regions;

    private final PoissonDisk sites;

    Landscape(int width, int height, float widestSpacing, float largestHill) {
        // A long thin map is scaled by its short side.
        float span = (float) Math.min(Math.sqrt((double) width * height), 4 * Math.min(width, height));
        spacing = Math.max(6, Math.min((float) Math.sqrt(span) * 1.1f, widestSpacing));
        hillSize = Math.max(24, Math.min((float) Math.sqrt(span) * 7 + span / 12, largestHill));
        heights = new Relief(width, height, detailedNoise(hillSize));
        sites = new PoissonDisk(width, height);
        mostRegions = sites.mostPoints(spacing);
        sites.reserve(mostRegions);
        // No tile is as far as the spacing from its site, which limits the rows of a region.
        regions = new Voronoi(width, height, mostRegions, mostRegions * (2 * (int) spacing + 1));
    }

    void reseed(LevelRandom random) {
        heights.reseed(random.bits());
        sites.sample(spacing, random.bits());
        regions.build(sites);
    }

    /** Noise with as many octaves as it takes to reach a few tiles. */
    static Noise detailedNoise(float wavelength) {
        int octaves = 2;
        while (wavelength / (1 << (octaves - 1)) > FINEST_DETAIL) {
            octaves++;
        }
        return new Noise(wavelength, octaves, 0);
    }
}
