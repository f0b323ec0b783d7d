package quiver.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.random.RandomStream;
import quiver.tiles.Tile;
import quiver.walkers.WalkEnded;
import quiver.walkers.WalkStatus;
import quiver.walkers.Walker;
import quiver.walkers.WalkerSystem;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;

/** The walkers of {@code map crowd}, which are a world's only entities. Each gets a random goal whenever it has none. */
@SuppressWarnings("NullAway.Init")
final class RandomErrands extends QuiverSystem {
    private static final Prefab WALKER =
            Prefab.EMPTY.with(HasKind.of(Kinds.CREATURE)).with(Walker.withStepMillis(200));

    private final CrowdRegion region;
    private final int trip;
    private final int[] goals;
    private final ObjectMapper json = new ObjectMapper();

    private TileIndex tiles;
    private WalkerSystem walkers;
    private RandomStream random;
    private long arrivals;

    RandomErrands(CrowdRegion region, int count, int trip) {
        this.region = region;
        this.trip = trip;
        goals = new int[count];
    }

    @Override
    protected void initialize() {
        random = world.random("errands");
        world.events(WalkEnded.class).subscribe(end -> {
            arrivals += end.status == WalkStatus.ARRIVED ? 1 : 0;
            send(end.walker);
        });
    }

    /** Spawns the walkers, each with a goal. */
    void populate() {
        world.reserve(WALKER, count());
        while (world.entityCount() < count()) {
            int tile = region.anyTile(random);
            if (!tiles.isOccupied(Tile.x(tile), Tile.y(tile), Kinds.CREATURE)) {
                send(tiles.spawnAt(WALKER, Tile.x(tile), Tile.y(tile)));
            }
        }
    }

    int count() {
        return goals.length;
    }

    long arrivals() {
        return arrivals;
    }

    int tile(int walker) {
        return tiles.tile(walker);
    }

    int goal(int walker) {
        return goals[walker];
    }

    /** Writes one line of the trace, if there is one. */
    void trace(@Nullable Writer out) throws IOException {
        if (out != null) {
            Map<String, int[][]> line = new TreeMap<>(Map.of("at", pairs(this::tile), "goals", pairs(this::goal)));
            out.append(json.writeValueAsString(line)).append('\n');
        }
    }

    private int[][] pairs(IntUnaryOperator tileOf) {
        return IntStream.range(0, count())
                .map(tileOf)
                .mapToObj(tile -> new int[] {Tile.x(tile), Tile.y(tile)})
                .toArray(int[][]::new);
    }

    private void send(int walker) {
        goals[walker] = region.tileNear(tile(walker), trip, random);
        walkers.walkTo(walker, Tile.x(goals[walker]), Tile.y(goals[walker]));
    }
}
