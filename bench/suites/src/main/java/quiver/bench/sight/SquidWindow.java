package quiver.bench.sight;

import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import squidpony.squidgrid.FOV;
import squidpony.squidgrid.Radius;

/** SquidLib's usual shadowcasting, on a window around the viewer since it clears all of whatever it is given. */
public final class SquidWindow {
    private final int radius;
    private final double[][] paddedMap;
    private final double[][] resistance;
    private final double[][] light;

    public SquidWindow(Terrain terrain, int radius) {
        this.radius = radius;
        paddedMap = new double[terrain.width() + 2 * radius][terrain.height() + 2 * radius];
        for (int x = 0; x < paddedMap.length; x++) {
            for (int y = 0; y < paddedMap[x].length; y++) {
                paddedMap[x][y] = terrain.isTransparent(x - radius, y - radius) ? 0 : 1;
            }
        }
        resistance = new double[2 * radius + 1][2 * radius + 1];
        light = new double[2 * radius + 1][2 * radius + 1];
    }

    /** The light on the window, whose centre is this tile. */
    public double[][] stepTo(int tile) {
        moveTo(tile);
        return FOV.reuseFOV(resistance, light, radius, radius, radius, Radius.CIRCLE);
    }

    /** The same for a cone that faces along an angle and spans another, both in degrees. */
    public double[][] coneAt(int tile, double angle, double span) {
        moveTo(tile);
        return FOV.reuseFOV(resistance, light, radius, radius, radius, Radius.CIRCLE, angle, span);
    }

    private void moveTo(int tile) {
        for (int x = 0; x < resistance.length; x++) {
            System.arraycopy(paddedMap[Tile.x(tile) + x], Tile.y(tile), resistance[x], 0, resistance.length);
        }
    }
}
