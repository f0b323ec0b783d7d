package quiver.paths;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import quiver.index.TileIndex;
import quiver.sight.Explored;
import quiver.tiles.TerrainType;

/**
 * How one sort of creature moves: which tiles it can enter, at what cost, by which steps, and how much room it needs. A
 * rule is immutable. Start from a stock rule, and give the result to a {@link WalkMap}.
 *
 * <pre>{@code
 * MoveRule frog = MoveRule.WALKING.withCost(TerrainType.WATER_TAG, 2).withMoves(Moves.FOUR_WAY);
 * }</pre>
 *
 * <p>Where several costs apply to a type, the last one given counts.
 */
public final class MoveRule {
    /** The side of the largest creature. */
    public static final int MAX_SIZE = TileIndex.MAX_SIZE;

    /** The cost of a type that cannot be entered. */
    static final int BLOCKED = 0;

    /** Enters walkable types at their own cost, by {@link Moves#EIGHT_WAY}. The other stock rules take the same steps. */
    public static final MoveRule WALKING = new MoveRule(type -> type.walkable() ? type.cost() : BLOCKED);

    /** Walks, and enters closed doors at a cost of 2. The game opens a door when its creature gets there. */
    public static final MoveRule OPENING_DOORS = WALKING.withCost(TerrainType.CLOSED_DOOR_TAG, 2);

    /** Enters walkable types and open air, which includes water, all at a cost of 1. */
    public static final MoveRule FLYING =
            new MoveRule(type -> type.walkable() ? 1 : BLOCKED).withCost(TerrainType.OPEN_AIR_TAG, 1);

    /** Enters nothing but water, at the type's own cost. */
    public static final MoveRule SWIMMING =
            new MoveRule(type -> type.hasTag(TerrainType.WATER_TAG) ? type.cost() : BLOCKED);

    private final ToIntFunction<TerrainType> costs;
    private final Steps steps;
    private final Sources sources;

    private record Steps(Moves moves, boolean equalDiagonals, int size) {}

    /** What it reads beside the terrain. */
    private record Sources(
            List<ExtraCosts> extraCosts,
            @Nullable Portals portals,
            @Nullable Explored knownTiles,
            boolean asLastSeen) {}

    private MoveRule(ToIntFunction<TerrainType> costs) {
        this(costs, new Steps(Moves.EIGHT_WAY, false, 1), new Sources(List.of(), null, null, false));
    }

    private MoveRule(ToIntFunction<TerrainType> costs, Steps steps, Sources sources) {
        this.costs = costs;
        this.steps = steps;
        this.sources = sources;
    }

    /** Enters this type at a cost from 1 to {@value TerrainType#MAX_COST}, whether or not it is walkable. */
    public MoveRule withCost(TerrainType type, int cost) {
        return withClause(type::equals, checkedCost(type.name(), cost));
    }

    /** Enters every type that has this tag, at a cost from 1 to {@value TerrainType#MAX_COST}. */
    public MoveRule withCost(String tag, int cost) {
        return withClause(tagged(tag), checkedCost(tag, cost));
    }

    /** Never enters this type. */
    public MoveRule avoiding(TerrainType type) {
        return withClause(type::equals, BLOCKED);
    }

    /** Never enters a type that has this tag. */
    public MoveRule avoiding(String tag) {
        return withClause(tagged(tag), BLOCKED);
    }

    public MoveRule withMoves(Moves moves) {
        return new MoveRule(
                costs, new Steps(Objects.requireNonNull(moves, "moves"), hasEqualDiagonals(), size()), sources);
    }

    /** Makes a diagonal step cost the same as a straight one, as in most roguelikes, instead of √2 times as much. */
    public MoveRule withEqualDiagonals() {
        return new MoveRule(costs, new Steps(moves(), true, size()), sources);
    }

    /**
     * Moves a square of this side. Its position is its top left tile. It can stand where it can enter all the tiles that
     * it covers, and a step costs as much as the costliest of them.
     */
    public MoveRule withSize(int side) {
        if (side < 1 || side > MAX_SIZE) {
            throw new IllegalArgumentException("A size must be from 1 to " + MAX_SIZE + ", not " + side + ".");
        }
        return new MoveRule(costs, new Steps(moves(), hasEqualDiagonals(), side), sources);
    }

    /** Adds these costs, and any given before, to each tile's. The sum stops at {@value TerrainType#MAX_COST}. */
    public MoveRule withExtraCosts(ExtraCosts extra) {
        List<ExtraCosts> all = new ArrayList<>(extraCosts());
        all.add(extra);
        return new MoveRule(costs, steps, new Sources(List.copyOf(all), portals(), knownTiles(), isAsLastSeen()));
    }

    /** May take these portals, in place of any given before. */
    public MoveRule withPortals(Portals portals) {
        return new MoveRule(
                costs,
                steps,
                new Sources(extraCosts(), Objects.requireNonNull(portals, "portals"), knownTiles(), isAsLastSeen()));
    }

    /**
     * Enters only the tiles that are in this memory, as it grows or is cleared.
     *
     * <p>The memory grows when the sight system runs or its party's view is asked for. A portal counts once both its
     * ends are known, so reveal the far end of stairs that explorers should take.
     */
    public MoveRule withKnownTilesOnly(Explored known) {
        return withKnown(known, false);
    }

    /**
     * As {@link #withKnownTilesOnly}, and takes each tile for {@linkplain Explored#terrainAt what it was when last seen}.
     * A route may then lead through a door that has since been shut, so check each step against the real terrain.
     */
    public MoveRule withMemory(Explored memory) {
        return withKnown(memory, true);
    }

    public Moves moves() {
        return steps.moves;
    }

    public boolean hasEqualDiagonals() {
        return steps.equalDiagonals;
    }

    public int size() {
        return steps.size;
    }

    int costOf(TerrainType type) {
        return costs.applyAsInt(type);
    }

    List<ExtraCosts> extraCosts() {
        return sources.extraCosts;
    }

    @Nullable
    Portals portals() {
        return sources.portals;
    }

    @Nullable
    Explored knownTiles() {
        return sources.knownTiles;
    }

    boolean isAsLastSeen() {
        return sources.asLastSeen;
    }

    private MoveRule withKnown(Explored known, boolean asLastSeen) {
        return new MoveRule(
                costs, steps, new Sources(extraCosts(), portals(), Objects.requireNonNull(known, "known"), asLastSeen));
    }

    private MoveRule withClause(Predicate<TerrainType> applies, int cost) {
        return new MoveRule(type -> applies.test(type) ? cost : costOf(type), steps, sources);
    }

    private static Predicate<TerrainType> tagged(String tag) {
        Objects.requireNonNull(tag, "tag");
        return type -> type.hasTag(tag);
    }

    private static int checkedCost(String name, int cost) {
        if (cost < 1 || cost > TerrainType.MAX_COST) {
            throw new IllegalArgumentException("The cost of " + name + " must be from 1 to " + TerrainType.MAX_COST
                    + ", not " + cost + ". To keep off it, use avoiding().");
        }
        return cost;
    }
}
