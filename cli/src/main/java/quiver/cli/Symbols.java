package quiver.cli;

import quiver.maps.Legend;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

/** The character that draws each tile of a map. The legend is searched once for each type, not for each tile. */
final class Symbols {
    /** Moving AI maps have trees, which ASCII ones lack. */
    private static final Legend LEGEND = Legend.ASCII.with('T', TerrainType.TREE);

    private final Terrain terrain;
    private final StringBuilder byPaletteIndex = new StringBuilder();

    Symbols(Terrain terrain) {
        this.terrain = terrain;
        terrain.palette().forEach(type -> byPaletteIndex.append(LEGEND.symbolOf(type)));
    }

    char at(int x, int y) {
        return byPaletteIndex.charAt(terrain.paletteIndex(x, y));
    }
}
