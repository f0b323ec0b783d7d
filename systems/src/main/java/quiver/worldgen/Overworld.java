package quiver.worldgen;

import java.util.EnumSet;
import java.util.Objects;
import quiver.tiles.Tile;

/**
 * Open country. Noise gives the height of the land, and with it lakes, shores and mountains. Poisson-disk sites give
 * Voronoi regions, each with a {@link Biome} from its height and rainfall. Rivers drain the regions into the lakes, and
 * roads and bridges cross them. Features grow with the map, so that a small one still has some of each.
 *
 * <p>The lowest 13% of the map is lake, and the highest 6% is rock. Each region drains to a neighbour, downhill or over the
 * lowest rim of a hollow, and where enough drain together there is a river, which widens with its flow. Roads run from site
 * to site. Ground that is still cut off gets the shortest straight bridge or cutting, or is filled in if it is small. The
 * land runs to the edge of the map.
 *
 * <p>It is made of {@link Ground} {@code GRASS}, {@code SAND}, {@code DIRT}, {@code SNOW} and {@code BRIDGE}, which can be
 * walked on, and {@code TREE}, {@code ROCK} and {@code WATER}.
 *
 * <p>Costs are those of any {@link LevelGenerator}, with about 3.5 bytes of memory a tile.
 */
public final class Overworld extends PlannedLevel {
    // Each is the share of the map that lies lower, or is drier.
    private static final float LAKES = 0.13f;
    private static final float SHORES = 0.16f;
    private static final float LOWLANDS = 0.62f;
    private static final float HIGHLANDS = 0.78f;
    private static final float SNOWS = 0.86f;
    private static final float MOUNTAINS = 0.94f;
    private static final float DESERTS = 0.17f;
    private static final float FORESTS = 0.52f;

    private static final float WIDEST_SPACING = 26;
    private static final float LARGEST_HILL = 360;
    private static final float FRAY_PER_SPACING = 0.6f;
    private static final float THICKET_SIZE = 11;

    private final Landscape landscape;
    private final Relief heights;
    private final float fray;
    private final Relief rainfall;
    private final Noise thickets = new Noise(THICKET_SIZE, 2, 0);
    private final Noise frayX;
    private final Noise frayY;
    private final float[] heightRow;
    private final float[] thicketRow;
    private final float[] frayXRow;
    private final float[] frayYRow;

    private final Voronoi regions;
    private final Biome[] biomes;
    private final Rivers rivers;
    private final Roads roads;
    private final Joiner joiner;

    public Overworld(int width, int height) {
        super(width, height, true);
        landscape = new Landscape(width, height, WIDEST_SPACING, LARGEST_HILL);
        heights = landscape.heights;
        regions = landscape.regions;
        rainfall = new Relief(width, height, new Noise(landscape.hillSize * 0.7, 2, 0));
        fray = landscape.spacing * FRAY_PER_SPACING;
        frayX = Landscape.detailedNoise(landscape.spacing);
        frayY = Landscape.detailedNoise(landscape.spacing);
        heightRow = rowFor(heights.noise);
        thicketRow = rowFor(thickets);
        frayXRow = rowFor(frayX);
        frayYRow = rowFor(frayY);

        biomes = new Biome[landscape.mostRegions];
        rivers = new Rivers(plan, landscape, Ground.GRASS, EnumSet.of(Ground.TREE, Ground.DIRT, Ground.SAND));
        roads = new Roads(plan, regions, landscape.mostRegions);
        joiner = new Joiner(plan, Ground.DIRT);
    }

    /** The regions of the last level. It is always the same object, so an overlay may keep it. Do not build it anew. */
    public Voronoi regions() {
        return regions;
    }

    /** A region's biome. On the ground, biomes fray a few tiles to either side of a border. */
    public Biome biome(int region) {
        return biomes[Objects.checkIndex(region, regions.size())];
    }

    Drainage drainage() {
        return rivers.drainage;
    }

    @Override
    void draw() {
        landscape.reseed(random);
        rainfall.reseed(random.bits());
        thickets.reseed(random.bits());
        frayX.reseed(random.bits());
        frayY.reseed(random.bits());
        rivers.survey(random, heights.quantile(LAKES));
        for (int region = 0; region < regions.size(); region++) {
            biomes[region] = chooseBiome(region);
        }
        for (int y = 0; y < height(); y++) {
            drawRow(y);
        }
        rivers.paint(random);
        roads.wear(random);
        rivers.bridge(random);
        joiner.join();
    }

    private Biome chooseBiome(int region) {
        float height = rivers.drainage.heights[region];
        if (height > heights.quantile(HIGHLANDS)) {
            return height > heights.quantile(SNOWS) ? Biome.SNOWFIELD : Biome.MOOR;
        }
        int site = regions.site(region);
        float rain = rainfall.noise.at(Tile.x(site), Tile.y(site));
        if (rain < rainfall.quantile(DESERTS) && height < heights.quantile(LOWLANDS)) {
            return Biome.DESERT;
        }
        return rain > rainfall.quantile(FORESTS) ? Biome.FOREST : Biome.MEADOW;
    }

    private void drawRow(int y) {
        heights.noise.fillRow(heightRow, 0, y);
        thickets.fillRow(thicketRow, 0, y);
        frayX.fillRow(frayXRow, 0, y);
        frayY.fillRow(frayYRow, 0, y);
        float lakes = heights.quantile(LAKES);
        float shores = heights.quantile(SHORES);
        float mountains = heights.quantile(MOUNTAINS);
        for (int x = 0; x < heightRow.length; x++) {
            float height = heightRow[x];
            if (height < shores) {
                plan.set(x, y, height < lakes ? Ground.WATER : Ground.SAND);
            } else if (height > mountains) {
                plan.set(x, y, Ground.ROCK);
            } else {
                int region = regions.regionAt(frayed(x, frayXRow[x], width()), frayed(y, frayYRow[x], height()));
                plan.set(x, y, biomes[region].groundFor(thicketRow[x], random.fraction()));
            }
        }
    }

    private int frayed(int coordinate, float noise, int side) {
        return Math.max(0, Math.min(coordinate + (int) (noise * fray), side - 1));
    }
}
