package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;

/** The slow, obvious answers that the package is compared with, and the random maps to compare them on. */
final class Model {
    static final TerrainType MUD = new TerrainType("mud", true, true, true, 3);
    static final TerrainType BOG = new TerrainType("bog", true, true, true, TerrainType.MAX_COST);
    static final Occupancy CROWD = (x, y) -> (x * 31 + y * 17 + x * y) % 7 == 0;

    private Model() {}

    private record Entry(double cost, int x, int y) {}

    /** Maps from empty to choked and from one tile to several scans wide, with long walls in some. */
    static Terrain randomTerrain(Random random, boolean withCosts) {
        int width = 1 + random.nextInt(random.nextInt(4) == 0 ? 260 : 50);
        int height = 1 + random.nextInt(width < 50 && random.nextInt(3) == 0 ? 260 : 50);
        Terrain terrain = new Terrain(width, height, withCosts && random.nextInt(4) == 0 ? MUD : TerrainType.FLOOR);
        double density = Math.pow(random.nextDouble(), 2) * 0.9;
        for (int i = 0; i < density * width * height; i++) {
            terrain.set(random.nextInt(width), random.nextInt(height), randomType(random, withCosts));
        }
        for (int walls = random.nextInt(8); walls > 0; walls--) {
            int dx = random.nextInt(3) - 1;
            int dy = random.nextInt(2);
            int x = random.nextInt(width);
            int y = random.nextInt(height);
            for (int left = random.nextInt(130); left > 0 && terrain.contains(x, y); left--, x += dx, y += dy) {
                terrain.set(x, y, TerrainType.WALL);
            }
        }
        return terrain;
    }

    static void edit(Terrain terrain, Random random, boolean withCosts) {
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            terrain.set(
                    random.nextInt(terrain.width()), random.nextInt(terrain.height()), randomType(random, withCosts));
        }
    }

    static int randomTile(Terrain terrain, Random random) {
        return Tile.of(random.nextInt(terrain.width()), random.nextInt(terrain.height()));
    }

    private static TerrainType randomType(Random random, boolean withCosts) {
        return switch (random.nextInt(withCosts ? 7 : 4)) {
            case 0 -> TerrainType.FLOOR;
            case 4, 5 -> MUD;
            case 6 -> BOG;
            default -> TerrainType.WALL;
        };
    }

    /** The cost of one step, or infinity if it is not allowed. */
    static double stepCost(Terrain terrain, Moves moves, int x, int y, int toX, int toY) {
        int cost = terrain.get(toX, toY).cost();
        if (!terrain.isWalkable(x, y)
                || !terrain.isWalkable(toX, toY)
                || Math.max(Math.abs(toX - x), Math.abs(toY - y)) != 1) {
            return Double.POSITIVE_INFINITY;
        }
        if (x == toX || y == toY) {
            return cost;
        }
        boolean allowed = switch (moves) {
            case FOUR_WAY -> false;
            case EIGHT_WAY -> terrain.isWalkable(x, toY) && terrain.isWalkable(toX, y);
            case EIGHT_WAY_CUTTING_CORNERS -> terrain.isWalkable(x, toY) || terrain.isWalkable(toX, y);
            case EIGHT_WAY_SQUEEZING -> true;
        };
        return allowed ? cost * Math.sqrt(2) : Double.POSITIVE_INFINITY;
    }

    static double[][] costsTo(Terrain terrain, Moves moves, Occupancy occupancy, int... goals) {
        double[][] costs = new double[terrain.width()][terrain.height()];
        Arrays.stream(costs).forEach(column -> Arrays.fill(column, Double.POSITIVE_INFINITY));
        for (int goal : goals) {
            if (terrain.isWalkable(Tile.x(goal), Tile.y(goal))) {
                costs[Tile.x(goal)][Tile.y(goal)] = 0;
            }
        }
        return lower(terrain, moves, occupancy, costs);
    }

    /** Plain Dijkstra from every finite cost. A walk may start on an occupied tile, but not pass one. */
    static double[][] lower(Terrain terrain, Moves moves, Occupancy occupancy, double[][] costs) {
        PriorityQueue<Entry> open = new PriorityQueue<>(Comparator.comparingDouble(Entry::cost));
        forEachTile(terrain, (x, y) -> {
            if (Double.isFinite(costs[x][y])) {
                open.add(new Entry(costs[x][y], x, y));
            }
        });
        while (!open.isEmpty()) {
            Entry to = open.poll();
            for (int x = to.x - 1; x <= to.x + 1; x++) {
                for (int y = to.y - 1; y <= to.y + 1; y++) {
                    double cost = to.cost + stepCost(terrain, moves, x, y, to.x, to.y);
                    if (terrain.contains(x, y) && cost < costs[x][y]) {
                        costs[x][y] = cost;
                        if (!occupancy.isOccupied(x, y)) {
                            open.add(new Entry(cost, x, y));
                        }
                    }
                }
            }
        }
        return costs;
    }

    /** Checks each step of the route and its cost, and returns where it ends. */
    static int walk(Terrain terrain, Moves moves, Occupancy occupancy, Route route, int from, int goal) {
        double cost = 0;
        int at = from;
        for (int step = 0; step < route.steps(); step++) {
            cost += stepCost(terrain, moves, Tile.x(at), Tile.y(at), route.x(step), route.y(step));
            at = route.tile(step);
            cost += at != goal && occupancy.isOccupied(Tile.x(at), Tile.y(at)) ? Double.POSITIVE_INFINITY : 0;
        }
        assertThat(cost).isCloseTo(route.cost(), within(1e-6));
        return at;
    }

    static void forEachTile(Terrain terrain, TileVisitor visitor) {
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                visitor.visit(x, y);
            }
        }
    }
}
