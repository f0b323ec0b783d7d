package quiver.paths;

import java.util.Arrays;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

/** What the walkable tiles of a terrain cost, and how many there are of each cost. */
final class TileCosts {
    private final Terrain terrain;
    private final int[] costsByType = new int[Terrain.MAX_TYPES];
    private final int[] tilesByCost = new int[TerrainType.MAX_COST + 1];
    private int least;
    private boolean uniform;

    TileCosts(Terrain terrain) {
        this.terrain = terrain;
        recount();
    }

    /** The cost of a walkable tile. */
    int at(int x, int y) {
        return uniform ? least : costsByType[terrain.paletteIndex(x, y)];
    }

    int least() {
        return least;
    }

    /** Whether all walkable tiles cost the same. */
    boolean isUniform() {
        return uniform;
    }

    /** Follows a change, and returns whether it matters to a walker. */
    boolean tileChanged(int x, int y, TerrainType before, TerrainType after) {
        costsByType[terrain.paletteIndex(x, y)] = costOrZero(after);
        if (costOrZero(before) == costOrZero(after)) {
            return false;
        }
        tilesByCost[costOrZero(before)]--;
        tilesByCost[costOrZero(after)]++;
        findLeast();
        return true;
    }

    /** It reads the tiles only if the walkable types of the palette differ in cost. */
    void recount() {
        int highest = 1;
        int cheapest = TerrainType.MAX_COST;
        for (int type = 0; type < terrain.palette().size(); type++) {
            int cost = costOrZero(terrain.palette().get(type));
            costsByType[type] = cost;
            highest = Math.max(highest, cost);
            cheapest = cost == 0 ? cheapest : Math.min(cheapest, cost);
        }
        Arrays.fill(tilesByCost, 0);
        if (cheapest >= highest) {
            tilesByCost[highest] = terrain.walkLayer().count();
        } else {
            for (int y = 0; y < terrain.height(); y++) {
                for (int x = 0; x < terrain.width(); x++) {
                    tilesByCost[costsByType[terrain.paletteIndex(x, y)]]++;
                }
            }
        }
        findLeast();
    }

    private void findLeast() {
        least = 1;
        while (least < TerrainType.MAX_COST && tilesByCost[least] == 0) {
            least++;
        }
        uniform = tilesByCost[least] == terrain.walkLayer().count();
    }

    private static int costOrZero(TerrainType type) {
        return type.walkable() ? type.cost() : 0;
    }
}
