package quiver.tiled.level;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import quiver.tiled.Area;
import quiver.tiled.CellLayer;
import quiver.tiled.TiledMap;

/**
 * Distinguishes a layer of walls from a backdrop that is only named like one, such as the wall behind a room that is seen from
 * the side. A backdrop covers nearly the whole level, and what is really in the way is marked over it.
 */
final class Backdrops {
    private static final double NEARLY_ALL = 0.9;

    private Backdrops() {}

    /**
     * Paints a level, going by the names of all layers but its backdrops.
     *
     * @param painter paints the level without going by the names of the given layers
     */
    static Site paint(TiledMap map, LayerRules rules, Function<List<CellLayer>, Site> painter) {
        Area area = map.playArea();
        long tiles = (long) area.width() * area.height();
        List<CellLayer> candidates = map.layers(CellLayer.class).stream()
                .filter(layer -> rules.isGuessed(layer) && cellsOf(layer) >= NEARLY_ALL * tiles)
                .toList();
        if (candidates.isEmpty()) {
            return painter.apply(candidates);
        }
        // Where "wall" and "collision" both fill the map, the second is the more likely to be solid.
        List<CellLayer> walls = candidates.stream()
                .filter(layer -> rules.ruleOf(layer, true).terrain() != null)
                .toList();
        List<CellLayer> trial = walls.isEmpty() ? candidates : walls;
        Site without = painter.apply(trial);
        List<CellLayer> backdrops =
                trial.stream().filter(layer -> isBackdrop(layer, without)).toList();
        Site site = backdrops.equals(trial) ? without : painter.apply(backdrops);
        if (site.ground.countBlocked() == tiles) {
            throw candidates
                    .get(0)
                    .origin()
                    .error("nothing could be walked on, because "
                            + candidates.stream()
                                    .map(layer -> "\"%.60s\"".formatted(layer.path()))
                                    .collect(Collectors.joining(" and "))
                            + " is solid by its name and covers the map. Name the layers that are solid, with"
                            + " SolidLayers or --solid-layer, or give the floor's tiles the property walkable."
                            + " The layers are " + LayerRules.listOf(map));
        }
        return site;
    }

    /** Whether most of what is in the way without the layer's name lies on it, and yet leaves some of it open. */
    private static boolean isBackdrop(CellLayer layer, Site without) {
        int shiftX = without.shiftX(layer);
        int shiftY = without.shiftY(layer);
        long[] blocked = {0};
        layer.cells().forEach((x, y, cell) -> blocked[0] += without.ground.isOpen(x + shiftX, y + shiftY) ? 0 : 1);
        long cells = cellsOf(layer);
        boolean fillsLevel = cells >= (long) without.area.width() * without.area.height();
        long allBlocked = without.ground.countBlocked();
        return allBlocked > 0 && 2 * blocked[0] > allBlocked && (fillsLevel || blocked[0] < NEARLY_ALL * cells);
    }

    private static long cellsOf(CellLayer layer) {
        long[] count = {0};
        layer.cells().forEach((x, y, cell) -> count[0]++);
        return count[0];
    }
}
