package quiver.bench.light;

import java.util.Arrays;
import quiver.bench.sight.SquidWindow;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** SquidLib's views on windows, summed into red, green and blue. Each light keeps its window, so it can be taken back. */
final class SquidLights {
    private final int radius;
    private final int side;
    private final int paddedHeight;
    private final SquidWindow window;
    private final float[] sums;
    private final float[][] kept;

    SquidLights(Terrain terrain, int radius, int count) {
        this.radius = radius;
        side = 2 * radius + 1;
        paddedHeight = terrain.height() + 2 * radius;
        window = new SquidWindow(terrain, radius);
        sums = new float[3 * (terrain.width() + 2 * radius) * paddedHeight];
        kept = new float[count][side * side];
    }

    void clear() {
        Arrays.fill(sums, 0);
    }

    void add(int light, int tile, int colour) {
        double[][] view = window.stepTo(tile);
        for (int x = 0; x < side; x++) {
            for (int y = 0; y < side; y++) {
                kept[light][x * side + y] = (float) view[x][y];
            }
        }
        sum(light, tile, colour, 1);
    }

    void subtract(int light, int tile, int colour) {
        sum(light, tile, colour, -1);
    }

    float red(int tile) {
        return sums[3 * ((Tile.x(tile) + radius) * paddedHeight + Tile.y(tile) + radius)];
    }

    private void sum(int light, int tile, int colour, float sign) {
        float[] weights = kept[light];
        float red = sign * (colour >> 16 & 255);
        float green = sign * (colour >> 8 & 255);
        float blue = sign * (colour & 255);
        for (int x = 0; x < side; x++) {
            int at = 3 * ((Tile.x(tile) + x) * paddedHeight + Tile.y(tile));
            for (int y = 0; y < side; y++, at += 3) {
                float weight = weights[x * side + y];
                if (weight != 0) {
                    sums[at] += red * weight;
                    sums[at + 1] += green * weight;
                    sums[at + 2] += blue * weight;
                }
            }
        }
    }
}
