package quiver.worldgen;

import java.util.List;
import quiver.collision.Colliders;
import quiver.collision.ShapeTemplate;
import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;

/**
 * Scatters objects over a map in patches: noise raises the density in some places to twice the mean, and lowers it in
 * others to nothing.
 *
 * <pre>{@code
 * Scatter stumps = new Scatter(width, height, 0.01, 24);
 * stumps.place(seed, TileFilter.inTheOpen(terrain), colliders, List.of(STUMP, ROCK));
 * }</pre>
 *
 * <p>Time is linear in the area, memory in the width, and placing allocates nothing of its own. Tiles are visited in
 * reading order, and the filter is asked about each just before it would be used. So a visitor may change the terrain,
 * and the filter sees the change. Which tiles are offered depends on the seed alone.
 */
public final class Scatter {
    private static final int OCTAVES = 2;

    /** Stretches the noise until a good part of the map is at each extreme. */
    private static final float CONTRAST = 3;

    private final int height;
    private final float density;
    private final Noise patches;
    private final float[] row;
    private final LevelRandom random = new LevelRandom();
    private final LevelRandom choices = new LevelRandom();

    /**
     * @param density the share of allowed tiles that get an object, on average, from 0 to 1
     * @param patchSize about how many tiles it is across a patch
     */
    public Scatter(int width, int height, double density, double patchSize) {
        Tile.checkMapSize(width, height);
        if (!(density >= 0 && density <= 1)) {
            throw new IllegalArgumentException("The density must be from 0 to 1, not " + density + ".");
        }
        if (!(patchSize >= 1) || Double.isInfinite(patchSize)) {
            throw new IllegalArgumentException(
                    "The patch size must be a finite number of tiles, 1 or more, not " + patchSize + ".");
        }
        this.height = height;
        this.density = (float) density;
        patches = new Noise(patchSize, OCTAVES, 0);
        patches.reserve(width);
        row = new float[width];
    }

    /** Calls the visitor for each tile that gets an object, and returns how many did. */
    public int place(long seed, TileFilter where, TileVisitor visitor) {
        int count = 0;
        for (int tile = first(seed, where); tile != Tile.NONE; tile = next(tile, where), count++) {
            visitor.visit(Tile.x(tile), Tile.y(tile));
        }
        return count;
    }

    /**
     * Adds an instance at the centre of each tile that gets an object, and returns how many did. Each shares one of the
     * templates, chosen evenly; list a template twice to double its share.
     */
    public int place(long seed, TileFilter where, Colliders colliders, List<ShapeTemplate> templates) {
        if (templates.isEmpty()) {
            throw new IllegalArgumentException("There is nothing to scatter. Give at least one template.");
        }
        choices.restart(~seed);
        int count = 0;
        for (int tile = first(seed, where); tile != Tile.NONE; tile = next(tile, where), count++) {
            colliders.add(templates.get(choices.below(templates.size())), Tile.x(tile) + 0.5f, Tile.y(tile) + 0.5f);
        }
        return count;
    }

    /** The chance that the last placing gave a tile. */
    float chanceAt(int x, int y) {
        return chance(patches.at(x, y));
    }

    private int first(long seed, TileFilter where) {
        random.restart(seed);
        patches.reseed(random.bits());
        return find(0, 0, where);
    }

    private int next(int tile, TileFilter where) {
        return find(Tile.x(tile) + 1, Tile.y(tile), where);
    }

    private int find(int x, int y, TileFilter where) {
        float greatestChance = chance(1);
        for (; y < height; y++, x = 0) {
            if (x == 0) {
                patches.fillRow(row, 0, y);
            }
            for (; x < row.length; x++) {
                float luck = random.fraction();
                if (luck < greatestChance && luck < chance(row[x]) && where.allows(x, y)) {
                    return Tile.of(x, y);
                }
            }
        }
        return Tile.NONE;
    }

    // It swings as far up as down, which keeps the mean.
    private float chance(float noise) {
        return density + Math.min(density, 1 - density) * Math.max(-1, Math.min(noise * CONTRAST, 1));
    }
}
