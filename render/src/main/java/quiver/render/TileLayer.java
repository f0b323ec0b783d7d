package quiver.render;

import org.jspecify.annotations.Nullable;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Sprites;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/**
 * A sprite for each cell, stretched to fill it. Cells may be flipped or animated. The sprites come from a terrain
 * through a rule, or from a function, and are then not stored at all; or they are set one by one, at 4 bytes a cell.
 * {@link GridLayer} gives the costs of drawing.
 */
public final class TileLayer extends GridLayer {
    private final Cells sprites;
    private final TerrainListener listener = new TerrainListener() {
        @Override
        public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
            refresh(x - 1, y - 1, 3, 3);
        }

        @Override
        public void terrainReplaced() {
            refresh();
        }
    };
    private @Nullable Terrain terrain;
    private int tint = Colours.WHITE;
    private boolean visible = true;

    /** Says what each tile is shown as. */
    @FunctionalInterface
    public interface Types {
        TerrainType at(int x, int y);
    }

    private static final class RuledCells implements Cells {
        final TileRule rule;
        Types types;

        RuledCells(TileRule rule, Types types) {
            this.rule = rule;
            this.types = types;
        }

        @Override
        public int at(int x, int y) {
            return rule.sprite(types.at(x, y), x, y);
        }
    }

    /** An empty layer, to be filled by {@link #set}. */
    public TileLayer(int width, int height) {
        this(width, height, new StoredCells(width, height));
    }

    /** A layer that asks for its sprites. Notify it of changes with {@link #refresh(int, int)}. */
    public TileLayer(int width, int height, Cells sprites) {
        super(width, height);
        this.sprites = sprites;
    }

    /** A layer that follows a terrain until it is closed. */
    public static TileLayer of(Terrain terrain, TileRule rule) {
        TileLayer layer = new TileLayer(terrain.width(), terrain.height(), new RuledCells(rule, terrain::get));
        layer.terrain = terrain;
        terrain.addWeakListener(layer.listener);
        return layer;
    }

    /**
     * If this layer follows that terrain, has its rule given these types in place of the terrain's own, as fog does, and
     * returns true. Notify it of their changes with {@link #refresh(int, int)}.
     */
    @SuppressWarnings("ReferenceEquality")
    public boolean showTypes(Terrain followed, Types types) {
        if (followed != terrain || !(sprites instanceof RuledCells ruled)) {
            return false;
        }
        ruled.types = types;
        refresh();
        return true;
    }

    /** The sprite of a cell; none off the layer. */
    public int get(int x, int y) {
        return Tile.isOnMap(x, y, width(), height()) ? sprites.at(x, y) : Sprites.NONE;
    }

    public void set(int x, int y, int sprite) {
        if (!(sprites instanceof StoredCells stored)) {
            throw new IllegalStateException("This layer asks for its sprites. Change the terrain or the function.");
        }
        Tile.checkOnMap(x, y, width(), height());
        if (stored.at(x, y) != sprite) {
            stored.set(x, y, sprite);
            refresh(x, y);
        }
    }

    public int tint() {
        return tint;
    }

    /** Multiplies every pixel by a colour, whose alpha is the layer's opacity. */
    public void setTint(int colour) {
        tint = colour;
    }

    public boolean isVisible() {
        return visible;
    }

    public void setVisible(boolean visible) {
        this.visible = visible;
    }

    @Override
    public void close() {
        super.close();
        if (terrain != null) {
            terrain.removeListener(listener);
        }
    }

    @Override
    Texture.Format format() {
        return Texture.Format.SOURCES;
    }

    @Override
    void fill(CellBox box, Canvas canvas, int[] texels) {
        Atlas atlas = canvas.atlas();
        int next = 0;
        for (int row = box.minY; row <= box.maxY; row++) {
            for (int column = box.minX; column <= box.maxX; column++) {
                int sprite = get(column, row);
                long region = atlas.region(sprite);
                canvas.atlasTexture().keep(sprite);
                texels[next++] = Sources.corner(region, sprite);
                texels[next++] = Sources.size(region, sprite);
            }
        }
    }
}
