package quiver.walkers;

import static quiver.walkers.WalkerTable.AFTER_ROUTE;
import static quiver.walkers.WalkerTable.BUSY_UNTIL;
import static quiver.walkers.WalkerTable.GOAL;
import static quiver.walkers.WalkerTable.LOST;
import static quiver.walkers.WalkerTable.NONE;
import static quiver.walkers.WalkerTable.PUSHABLE;
import static quiver.walkers.WalkerTable.RANGE;
import static quiver.walkers.WalkerTable.RANK;
import static quiver.walkers.WalkerTable.ROUTE;
import static quiver.walkers.WalkerTable.ROUTE_INTS;
import static quiver.walkers.WalkerTable.ROUTE_LENGTH;
import static quiver.walkers.WalkerTable.ROUTE_START;
import static quiver.walkers.WalkerTable.RULE;
import static quiver.walkers.WalkerTable.STATUS;
import static quiver.walkers.WalkerTable.STEP_MILLIS;
import static quiver.walkers.WalkerTable.WAITED;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.StoredColumns;
import quiver.paths.Goal;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.tiles.Tile;

/** Says which of the walkers' numbers a save holds, and checks that those of a loaded one agree with each other. */
final class StoredWalkers {
    private final StoredColumns stored = new StoredColumns();
    private final WalkerTable walkers;
    private final Floor floor;
    private final Routes routes;
    private final StepOrder order;

    private final RecordColumn status;
    private final RecordColumn goal;
    private final RecordColumn rank;
    private final RecordColumn routeStart;
    private final RecordColumn routeLength;
    private final RecordColumn afterRoute;
    private final List<RecordColumn> routeWords = new ArrayList<>();

    StoredWalkers(WalkerTable walkers, Floor floor, Routes routes, StepOrder order) {
        this.walkers = walkers;
        this.floor = floor;
        this.routes = routes;
        this.order = order;
        field("rule", RULE, 0, floor.maps.length - 1);
        field("stepMillis", STEP_MILLIS, 0, WalkerSystem.MAX_STEP_MILLIS);
        field("pushable", PUSHABLE, 0, 1);
        status = field("status", STATUS, 0, WalkStatus.values().length - 1);
        goal = field("goal", GOAL, Tile.NONE, Integer.MAX_VALUE);
        field("range", RANGE, Trips.AT, Goal.MAX_RANGE);
        add(new RecordColumn("target", long.class, walkers::target).restoredBy(walkers::setTarget));
        field("busyUntil", BUSY_UNTIL, Integer.MIN_VALUE, Integer.MAX_VALUE);
        field("waited", WAITED, 0, Integer.MAX_VALUE);
        field("lost", LOST, -Router.PAUSE_AFTER_FUTILE_SEARCH, Integer.MAX_VALUE);
        rank = add(walkers.column("rank", RANK)
                .within(NONE, Integer.MAX_VALUE)
                .restoredBy((walker, value) -> order.restore(walker, (int) value)));
        add(new RecordColumn("due", int.class, order::due)
                .restoredBy((walker, time) -> order.setDue(walker, (int) time)));
        add(new RecordColumn("request", int.class, order::requestOf)
                .within(StepOrder.NOTHING, StepOrder.ROUTE)
                .restoredBy((walker, request) -> order.request(walker, (int) request)));
        routeStart = field("routeStart", ROUTE_START, Tile.NONE, Integer.MAX_VALUE);
        routeLength = field("routeLength", ROUTE_LENGTH, 0, Routes.CAPACITY);
        afterRoute = field("afterRoute", AFTER_ROUTE, 0, Integer.MAX_VALUE);
        for (int word = 0; word < ROUTE_INTS; word++) {
            routeWords.add(field("steps" + word, ROUTE + word, Integer.MIN_VALUE, Integer.MAX_VALUE));
        }
    }

    void save(StateWriter out) {
        out.put("ranks", order.length()).put("turn", order.turn());
        stored.save(walkers.table.entities(), out);
    }

    void load(StateReader in) {
        StoredColumns.Loaded loaded = stored.read(in);
        int[] ranks =
                IntStream.of(loaded.ints(rank)).filter(each -> each != NONE).toArray();
        int length = in.getInt("ranks", ranks.length, 2 * ranks.length);
        int turn = in.getInt("turn", 0, length);
        BitSet taken = new BitSet(length);
        for (int each : ranks) {
            in.require(each < length && !taken.get(each), rank.name, "is not different for each walker");
            taken.set(each);
        }
        checkTrips(loaded, in);
        checkRoutes(loaded, in);
        in.then(() -> {
            order.restoreLength(length, turn);
            loaded.restore();
            for (int walker : loaded.entities) {
                routes.addTraffic(walker, routes.length(walker));
                walkers.table.updateMarker(walker);
            }
        });
    }

    private void checkTrips(StoredColumns.Loaded loaded, StateReader in) {
        int[] statuses = loaded.ints(status);
        int[] ranks = loaded.ints(rank);
        int[] goals = loaded.ints(goal);
        for (int row = 0; row < statuses.length; row++) {
            if (statuses[row] == WalkStatus.WALKING.number()) {
                in.require(ranks[row] != NONE, rank.name, "is missing for a walker on its way");
                in.require(isOnMap(goals[row]), goal.name, "is off the map");
            }
        }
    }

    private void checkRoutes(StoredColumns.Loaded loaded, StateReader in) {
        int[] starts = loaded.ints(routeStart);
        int[] lengths = loaded.ints(routeLength);
        int[] afters = loaded.ints(afterRoute);
        int[][] words = routeWords.stream().map(loaded::ints).toArray(int[][]::new);
        for (int row = 0; row < starts.length; row++) {
            int after = afters[row];
            in.require(
                    isRoute(starts[row], lengths[row], words, row)
                            && (after == Routes.END || after == Routes.MORE || isOnMap(after)),
                    routeStart.name,
                    "does not begin a route on the map");
        }
    }

    private boolean isRoute(int start, int length, int[][] words, int row) {
        int tile = start;
        boolean isValid = tile == Tile.NONE ? length == 0 : isOnMap(tile);
        for (int word = ROUTE_INTS - 1; word >= 0; word--) {
            int steps = words[word][row];
            if (steps == 0 && word * 8 >= length) {
                continue;
            }
            for (int place = word * 8 + 7; place >= word * 8; place--) {
                int step = Routes.stepAt(steps, place);
                if (place < length ? step >= Steps.COUNT : step != 0) {
                    return false;
                }
                if (place < length) {
                    tile = Steps.after(tile, step);
                    isValid &= isOnMap(tile);
                }
            }
        }
        return isValid;
    }

    private boolean isOnMap(int tile) {
        return Tile.isOnMap(Tile.x(tile), Tile.y(tile), floor.tiles.width(), floor.tiles.height());
    }

    private RecordColumn field(String name, int field, int min, int max) {
        return add(walkers.column(name, field)
                .within(min, max)
                .restoredBy((walker, value) -> walkers.set(walker, field, (int) value)));
    }

    private RecordColumn add(RecordColumn column) {
        stored.with(column.name, column);
        return column;
    }
}
