package quiver.render;

import quiver.render.atlas.Colours;
import quiver.tiles.Tile;

/**
 * A colour for each cell, laid over the picture, as for fog, light or a heat map. It asks for its colours and stores
 * none: notify it of changes with {@link #refresh(int, int)}. {@link GridLayer} gives the costs of drawing.
 */
public final class ShadeLayer extends GridLayer {
    private final Cells colours;
    private float softness;

    public ShadeLayer(int width, int height, Cells colours) {
        super(width, height);
        this.colours = colours;
    }

    public float softness() {
        return softness;
    }

    /**
     * How far, from 0 to 0.5 of a tile, a cell's shade creeps into a clearer neighbour. It never works the other way,
     * so what is hidden stays hidden.
     */
    public void setSoftness(float tiles) {
        softness = checkSoftness(tiles);
    }

    /** Returns a softness that is in range, and refuses any other. */
    public static float checkSoftness(float tiles) {
        if (!(tiles >= 0 && tiles <= 0.5f)) {
            throw new IllegalArgumentException("Softness must be from 0 to 0.5 tiles, not " + tiles + ".");
        }
        return tiles;
    }

    @Override
    Texture.Format format() {
        return Texture.Format.COLOURS;
    }

    @Override
    void fill(CellBox box, Canvas canvas, int[] texels) {
        int next = 0;
        for (int row = box.minY; row <= box.maxY; row++) {
            for (int column = box.minX; column <= box.maxX; column++) {
                boolean onLayer = Tile.isOnMap(column, row, width(), height());
                texels[next++] = onLayer ? premultiplied(colours.at(column, row)) : Colours.TRANSPARENT;
            }
        }
    }

    /** Only premultiplied colours can be blended between cells. */
    private static int premultiplied(int colour) {
        int alpha = Colours.alpha(colour);
        return alpha << 24
                | (Colours.red(colour) * alpha / 255) << 16
                | (Colours.green(colour) * alpha / 255) << 8
                | Colours.blue(colour) * alpha / 255;
    }
}
