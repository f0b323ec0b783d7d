package quiver.lessons;

import quiver.maps.Legend;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** A terrain as text, for the lessons to mark and print. */
final class Sketch {
    private final char[][] rows;

    Sketch(Terrain terrain) {
        this(terrain, Legend.ASCII);
    }

    Sketch(Terrain terrain, Legend legend) {
        rows = new char[terrain.height()][terrain.width()];
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                mark(x, y, legend.symbolOf(terrain.get(x, y)));
            }
        }
    }

    void mark(int x, int y, char symbol) {
        rows[y][x] = symbol;
    }

    void mark(int tile, char symbol) {
        mark(Tile.x(tile), Tile.y(tile), symbol);
    }

    void print() {
        for (char[] row : rows) {
            System.out.println(row);
        }
    }
}
