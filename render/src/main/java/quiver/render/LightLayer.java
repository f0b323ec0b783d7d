package quiver.render;

import quiver.render.atlas.Colours;
import quiver.tiles.Tile;

/**
 * A colour for each cell that multiplies the picture, blended smoothly between cells. A colour's alpha is its weight
 * where it meets its neighbours, and a cell of weight 0 blends with none. It asks for its colours and stores none: notify
 * it of changes with {@link #refresh(int, int)}. {@link GridLayer} gives the costs of drawing.
 */
public final class LightLayer extends GridLayer {
    private final Cells colours;

    public LightLayer(int width, int height, Cells colours) {
        super(width, height);
        this.colours = colours;
    }

    @Override
    Texture.Format format() {
        return Texture.Format.COLOURS;
    }

    @Override
    void fill(CellBox box, Canvas canvas, int[] texels) {
        for (int i = 0; i < box.width() * box.height(); i++) {
            int x = box.minX + i % box.width();
            int y = box.minY + i / box.width();
            // A texel of 0 would not be painted, and so would not darken.
            texels[i] = Tile.isOnMap(x, y, width(), height()) ? notZero(colours.at(x, y)) : Colours.TRANSPARENT;
        }
    }

    private static int notZero(int colour) {
        return colour == 0 ? 1 : colour;
    }
}
