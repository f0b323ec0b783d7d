package quiver.paths;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import quiver.sight.Explored;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * A random terrain and a random {@link MoveRule}, with the slow, obvious answers to what walks cost there. It reads the
 * terrain and its own copy of the rest, never a {@link WalkMap}. Costs come as {@code [x][y]}, infinite for no way.
 */
final class RuleModel {
    static final double NO_WAY = Double.POSITIVE_INFINITY;

    final Terrain terrain;
    final MoveRule rule;
    final Moves moves;
    final boolean equalDiagonals;
    final int size;

    private final Random random;
    private final boolean withCosts;
    private final boolean takesPortals;
    private final boolean takesExtraCosts;
    private final Portals portals;
    private final ExtraCosts extraCosts;
    private final Map<Link, Integer> portalCosts = new LinkedHashMap<>();
    private final int[][] extras;
    private final Sort sort;

    /** Null if the rule enters unknown tiles too. */
    private final @Nullable Explored known;

    private record Link(int from, int to) {}

    private record Entry(double cost, int tile) {}

    /** A rule's costs by type, beside the same in other words, with 0 for a type that it keeps off. */
    private record Sort(MoveRule rule, ToIntFunction<TerrainType> costs) {}

    private static final List<Sort> SORTS = List.of(
            new Sort(MoveRule.WALKING, RuleModel::onFoot),
            new Sort(MoveRule.OPENING_DOORS, type -> type.equals(TerrainType.CLOSED_DOOR) ? 2 : onFoot(type)),
            new Sort(MoveRule.FLYING, type -> type.walkable() || type.equals(TerrainType.WATER) ? 1 : 0),
            new Sort(
                    MoveRule.WALKING.withCost(TerrainType.WATER_TAG, 4).avoiding(Model.BOG),
                    type -> type.equals(TerrainType.WATER) ? 4 : type.equals(Model.BOG) ? 0 : onFoot(type)));

    /** All that it makes and edits is drawn from {@code random}. */
    RuleModel(Random random) {
        this(random, withCosts -> Model.randomTerrain(random, withCosts));
    }

    /** Likewise, on the terrain that a function makes, which is told whether the tiles may differ in cost. */
    RuleModel(Random random, Function<Boolean, Terrain> terrains) {
        this.random = random;
        random.nextLong(); // The first draws of nearby seeds are alike.
        withCosts = random.nextInt(3) > 0;
        terrain = terrains.apply(withCosts);
        sort = SORTS.get(random.nextInt(SORTS.size()));
        moves = List.of(Moves.values()).get(random.nextInt(Moves.values().length));
        equalDiagonals = random.nextInt(3) == 0;
        size = random.nextInt(4) == 0 ? 2 + random.nextInt(2) : 1;
        takesPortals = random.nextBoolean();
        takesExtraCosts = withCosts && random.nextBoolean();
        portals = new Portals(terrain);
        extraCosts = new ExtraCosts(terrain);
        extras = new int[terrain.width()][terrain.height()];
        MoveRule made = sort.rule.withMoves(moves).withSize(size);
        made = equalDiagonals ? made.withEqualDiagonals() : made;
        made = takesPortals ? made.withPortals(portals) : made;
        known = random.nextInt(5) == 0 ? new Explored(terrain) : null;
        if (known != null) {
            made = made.withKnownTilesOnly(known);
            revealMost();
        }
        rule = takesExtraCosts ? made.withExtraCosts(extraCosts) : made;
        for (int edits = random.nextInt(30); edits > 0; edits--) {
            edit();
        }
    }

    /** Changes a few tiles, extra costs, portals or known tiles. */
    void edit() {
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int tile = random.nextInt(4) == 0 ? portalEnd() : Model.randomTile(terrain, random);
            switch (random.nextInt(7)) {
                case 0 -> Model.edit(terrain, random, withCosts);
                case 1 -> set(tile, random.nextBoolean() ? TerrainType.WATER : TerrainType.CLOSED_DOOR);
                case 2 -> set(tile, random.nextInt(3) == 0 ? TerrainType.WALL : TerrainType.FLOOR);
                case 3 -> setExtraCost(tile, random.nextInt(8) == 0 ? TerrainType.MAX_COST : random.nextInt(6));
                case 4 -> removePortal();
                default -> addPortal(tile, randomTile());
            }
        }
        if (known != null && random.nextInt(12) == 0) {
            known.clear();
            revealMost();
        } else {
            reveal(1);
        }
    }

    /** A tile of the map, which is usually one where the creature can stand. */
    int randomTile() {
        int tile = Model.randomTile(terrain, random);
        for (int tries = 0; tries < 4 && !canStand(Tile.x(tile), Tile.y(tile)); tries++) {
            tile = Model.randomTile(terrain, random);
        }
        return tile;
    }

    boolean canStand(int x, int y) {
        return positionCost(x, y) > 0;
    }

    /** The cost of the cheapest single step between two {@link Tile}s, on foot or through a portal. */
    double stepCost(int from, int to) {
        return Math.min(footCost(from, to), portalCost(from, to));
    }

    /** The cost of the cheapest walk from each tile to any of the goals. */
    double[][] costsTo(int... goals) {
        return lowerTo(zeroAt(goals));
    }

    /** The cost of the cheapest walk from the start to each tile. */
    double[][] costsFrom(int start) {
        return costsFrom(start, Occupancy.NONE);
    }

    /** Likewise, where a walk may start or end on an occupied tile but not pass one. */
    double[][] costsFrom(int start, Occupancy occupancy) {
        return dijkstra(zeroAt(start), true, true, (x, y) -> Tile.of(x, y) != start && occupancy.isOccupied(x, y));
    }

    /** The cost of the cheapest walk from the start to each tile that takes no portal. */
    double[][] costsOnFootFrom(int start) {
        return dijkstra(zeroAt(start), true, false, Occupancy.NONE);
    }

    /** Lowers each tile's value to the least, over all tiles, of the walk there plus the value there. */
    double[][] lowerTo(double[][] values) {
        return lowerTo(values, Occupancy.NONE);
    }

    /** Likewise, where a walk may start on an occupied tile but not enter one. */
    double[][] lowerTo(double[][] values, Occupancy occupancy) {
        return dijkstra(values, false, true, occupancy);
    }

    /** Zero on those of the tiles where the creature can stand, and infinite elsewhere. */
    double[][] zeroAt(int... tiles) {
        double[][] costs = new double[terrain.width()][terrain.height()];
        Arrays.stream(costs).forEach(column -> Arrays.fill(column, NO_WAY));
        for (int tile : tiles) {
            if (canStand(Tile.x(tile), Tile.y(tile))) {
                costs[Tile.x(tile)][Tile.y(tile)] = 0;
            }
        }
        return costs;
    }

    /** What the route's steps add up to, or infinity if one cannot be taken. */
    double costOf(int start, Route route) {
        double cost = 0;
        for (int step = 0; step < route.steps(); step++) {
            cost += stepCost(step == 0 ? start : route.tile(step - 1), route.tile(step));
        }
        return cost;
    }

    @Override
    public String toString() {
        return "%dx%d, sort %d, %s, equal diagonals %b, size %d, %d portals, extra costs %b"
                .formatted(
                        terrain.width(),
                        terrain.height(),
                        SORTS.indexOf(sort),
                        moves,
                        equalDiagonals,
                        size,
                        portalCosts.size(),
                        takesExtraCosts);
    }

    private double[][] dijkstra(double[][] costs, boolean forward, boolean byPortals, Occupancy impassable) {
        PriorityQueue<Entry> open = new PriorityQueue<>(Comparator.comparingDouble(Entry::cost));
        Model.forEachTile(terrain, (x, y) -> {
            if (Double.isFinite(costs[x][y])) {
                open.add(new Entry(costs[x][y], Tile.of(x, y)));
            }
        });
        while (!open.isEmpty()) {
            Entry entry = open.poll();
            int x = Tile.x(entry.tile);
            int y = Tile.y(entry.tile);
            if (entry.cost > costs[x][y] || impassable.isOccupied(x, y)) {
                continue;
            }
            for (int other : neighbours(entry.tile)) {
                int from = forward ? entry.tile : other;
                int to = forward ? other : entry.tile;
                double cost = entry.cost + (byPortals ? stepCost(from, to) : footCost(from, to));
                if (cost < costs[Tile.x(other)][Tile.y(other)]) {
                    costs[Tile.x(other)][Tile.y(other)] = cost;
                    open.add(new Entry(cost, other));
                }
            }
        }
        return costs;
    }

    /** The tiles of the map that are around this one or share a portal with it. */
    List<Integer> neighbours(int tile) {
        List<Integer> neighbours = new ArrayList<>();
        for (int y = Tile.y(tile) - 1; y <= Tile.y(tile) + 1; y++) {
            for (int x = Tile.x(tile) - 1; x <= Tile.x(tile) + 1; x++) {
                if (terrain.contains(x, y) && Tile.of(x, y) != tile) {
                    neighbours.add(Tile.of(x, y));
                }
            }
        }
        for (Link link : portalCosts.keySet()) {
            if (link.from == tile || link.to == tile) {
                neighbours.add(link.from == tile ? link.to : link.from);
            }
        }
        return neighbours;
    }

    double footCost(int from, int to) {
        int x = Tile.x(from);
        int y = Tile.y(from);
        int toX = Tile.x(to);
        int toY = Tile.y(to);
        int cost = positionCost(toX, toY);
        if (cost == 0 || !canStand(x, y) || Math.max(Math.abs(toX - x), Math.abs(toY - y)) != 1) {
            return NO_WAY;
        }
        if (x == toX || y == toY) {
            return cost;
        }
        boolean allowed = switch (moves) {
            case FOUR_WAY -> false;
            case EIGHT_WAY -> canStand(x, toY) && canStand(toX, y);
            case EIGHT_WAY_CUTTING_CORNERS -> canStand(x, toY) || canStand(toX, y);
            case EIGHT_WAY_SQUEEZING -> true;
        };
        return allowed ? cost * (equalDiagonals ? 1 : Math.sqrt(2)) : NO_WAY;
    }

    private double portalCost(int from, int to) {
        Integer cost = portalCosts.get(new Link(from, to));
        return cost != null && canStand(Tile.x(from), Tile.y(from)) && canStand(Tile.x(to), Tile.y(to)) ? cost : NO_WAY;
    }

    /** The cost of a straight step to a position, or 0 if the creature cannot stand there. */
    private int positionCost(int left, int top) {
        int most = 0;
        for (int y = top; y < top + size; y++) {
            for (int x = left; x < left + size; x++) {
                int cost = terrain.contains(x, y) && isKnown(x, y) ? sort.costs.applyAsInt(terrain.get(x, y)) : 0;
                if (cost == 0) {
                    return 0;
                }
                most = Math.max(most, Math.min(cost + extras[x][y], TerrainType.MAX_COST));
            }
        }
        return most;
    }

    private boolean isKnown(int x, int y) {
        return known == null || known.contains(x, y);
    }

    private void revealMost() {
        reveal(terrain.width() * terrain.height() / 40);
    }

    /** Reveals some squares, which may stick out of the map. */
    private void reveal(int squares) {
        if (known != null) {
            TileSet seen = new TileSet(terrain.width() + 8, terrain.height() + 8);
            for (int square = 0; square < squares; square++) {
                int corner = Model.randomTile(terrain, random);
                for (int tile = 0; tile < 64; tile++) {
                    seen.add(Tile.x(corner) + tile % 8, Tile.y(corner) + tile / 8);
                }
            }
            known.reveal(seen);
        }
    }

    private static int onFoot(TerrainType type) {
        return type.walkable() ? type.cost() : 0;
    }

    private void set(int tile, TerrainType type) {
        terrain.set(Tile.x(tile), Tile.y(tile), type);
    }

    private void setExtraCost(int tile, int cost) {
        if (takesExtraCosts) {
            extraCosts.set(Tile.x(tile), Tile.y(tile), cost);
            extras[Tile.x(tile)][Tile.y(tile)] = cost;
        }
    }

    private void addPortal(int from, int to) {
        if (!takesPortals || from == to) {
            return;
        }
        int cost = 1 + random.nextInt(random.nextInt(6) == 0 ? TerrainType.MAX_COST : 5);
        portalCosts.put(new Link(from, to), cost);
        if (random.nextBoolean()) {
            portals.addOneWay(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), cost);
        } else {
            portals.addTwoWay(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), cost);
            portalCosts.put(new Link(to, from), cost);
        }
    }

    private void removePortal() {
        if (!portalCosts.isEmpty()) {
            Link link = randomPortal();
            portals.remove(Tile.x(link.from), Tile.y(link.from), Tile.x(link.to), Tile.y(link.to));
            portalCosts.remove(link);
            portalCosts.remove(new Link(link.to, link.from));
        }
    }

    /** One end of a portal, or any tile if there are none. */
    private int portalEnd() {
        if (portalCosts.isEmpty()) {
            return randomTile();
        }
        return random.nextBoolean() ? randomPortal().from : randomPortal().to;
    }

    private Link randomPortal() {
        return List.copyOf(portalCosts.keySet()).get(random.nextInt(portalCosts.size()));
    }
}
