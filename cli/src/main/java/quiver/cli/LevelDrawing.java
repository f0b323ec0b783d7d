package quiver.cli;

import java.util.function.IntBinaryOperator;
import quiver.render.atlas.Image;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.Ground;
import quiver.worldgen.LevelGenerator;

/** A generated level as text or as a picture. */
record LevelDrawing(LevelGenerator generator, Terrain terrain, int stairsUp, int stairsDown) {
    private static final Ground[] GROUNDS = Ground.values();
    private static final int PICTURE_SIDE = 1024;
    private static final int LARGEST_TILE = 12;
    private static final int START = 0xFFFF2D2D;
    private static final int STAIRS_UP = 0xFF35F0F0;
    private static final int STAIRS_DOWN = 0xFFF03CF0;

    /** A row in the characters of an ASCII map, which tell only what can be walked on and what is water or a door. */
    String row(int y) {
        char[] symbols = new char[terrain.width()];
        for (int x = 0; x < symbols.length; x++) {
            symbols[x] = Tile.of(x, y) == generator.start() ? '@' : symbolOf(groundAt(x, y));
        }
        return new String(symbols);
    }

    Image picture() {
        return picture(terrain, this::colourAt);
    }

    /** A square of one colour for each tile, enlarged if the map is small. */
    static Image picture(Terrain terrain, IntBinaryOperator colourAt) {
        int scale = Math.max(1, Math.min(PICTURE_SIDE / Math.max(terrain.width(), terrain.height()), LARGEST_TILE));
        Image image = new Image(terrain.width() * scale, terrain.height() * scale);
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                image.set(x, y, colourAt.applyAsInt(x / scale, y / scale));
            }
        }
        return image;
    }

    private Ground groundAt(int x, int y) {
        return GROUNDS[terrain.paletteIndex(x, y)];
    }

    private int colourAt(int x, int y) {
        int tile = Tile.of(x, y);
        if (tile == generator.start()) {
            return START;
        }
        if (tile == stairsUp) {
            return STAIRS_UP;
        }
        return tile == stairsDown ? STAIRS_DOWN : colourOf(groundAt(x, y));
    }

    private static char symbolOf(Ground ground) {
        return switch (ground) {
            case WATER -> '~';
            case DOOR -> '+';
            default -> ground.type().walkable() ? '.' : '#';
        };
    }

    private static int colourOf(Ground ground) {
        return switch (ground) {
            case ROCK -> 0xFF3A3546;
            case FLOOR -> 0xFF8A6F5C;
            case WATER -> 0xFF3B6FB0;
            case TREE -> 0xFF1F4D2E;
            case DOOR -> 0xFFE0802A;
            case BRICKS -> 0xFF8C4436;
            case FLAGSTONES -> 0xFF9AA0AE;
            case BRIDGE -> 0xFFF0C060;
            case GRASS -> 0xFF5F9E4A;
            case SAND -> 0xFFDCC88C;
            case DIRT -> 0xFF94744A;
            case SNOW -> 0xFFEEF3F8;
        };
    }
}
