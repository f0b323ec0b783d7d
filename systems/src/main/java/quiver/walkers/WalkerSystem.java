package quiver.walkers;

import static quiver.walkers.WalkerTable.BUSY_UNTIL;
import static quiver.walkers.WalkerTable.GOAL;
import static quiver.walkers.WalkerTable.NONE;
import static quiver.walkers.WalkerTable.PUSHABLE;
import static quiver.walkers.WalkerTable.RULE;
import static quiver.walkers.WalkerTable.STATUS;
import static quiver.walkers.WalkerTable.STEP_MILLIS;
import static quiver.walkers.WalkerTable.WAITED;

import com.artemis.World;
import com.artemis.annotations.SkipWire;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import quiver.actions.ActionQueue;
import quiver.index.TileIndex;
import quiver.internal.parallel.Guard;
import quiver.internal.schedule.ClockFollower;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTables;
import quiver.paths.Goal;
import quiver.paths.WalkMap;
import quiver.schema.Holds;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Tile;
import quiver.world.Handle;
import quiver.world.QuiverSystem;
import quiver.world.RunsAfter;

/**
 * Gets walkers to their goals. It finds their routes, spreads them away from traffic, and has them wait, swap, push and
 * step aside, so that none enters a tile that is taken. The world needs a {@link TileIndex} as a service.
 *
 * <pre>{@code
 * WalkerSystem walkers = new WalkerSystem(actions, ground);
 * world.events(WalkEnded.class).subscribe(end -> unload(end.walker));
 * walkers.add(hauler, ground, 200);
 * walkers.walkTo(hauler, 40, 25);
 * }</pre>
 *
 * <p>Walkers step by the queue's milliseconds, or when {@link #step} is called. A frame costs the steps taken in it, a
 * scan of 4 bytes for each walker on its way, and the {@linkplain #limitRouting budget} for routes. Memory is about 220
 * bytes an entity id, and 8 bytes a tile up to 32 MB. It allocates only for a search that is wider than any before.
 */
@SkipWire
@SuppressWarnings("NullAway.Init")
@RunsAfter(ActionQueue.class)
@SavedAs("walkers")
public final class WalkerSystem extends QuiverSystem implements Stateful {
    /** The time for a step of a walker that steps only when {@link #step} is called, as in a game of turns. */
    public static final int ON_CALL = 0;

    public static final int MAX_STEP_MILLIS = 60_000;

    /** The units of work that a frame spends on routes, until {@link #limitRouting} is called. */
    public static final int DEFAULT_ROUTING_WORK = 200_000;

    private static final int WORK_PER_STEP = 24;

    private final ActionQueue actions;
    private final List<WalkMap> maps;
    private final ClockFollower millis;
    private final Settings settings = new Settings();
    private final WalkerTable walkers = new WalkerTable();
    private final StepOrder order = new StepOrder(walkers);
    private final Traffic traffic;
    private final Routes routes;
    private final Floor floor;

    private Guard guard;
    private Trips trips;
    private Router router;
    private Stepper stepper;
    private StoredWalkers stored;
    private boolean stepping;

    /** Add it to the same world as the queue, after it. Each sort of walker needs a map, and all are of one terrain. */
    @SuppressWarnings("ReferenceEquality")
    public WalkerSystem(ActionQueue actions, WalkMap... maps) {
        if (maps.length == 0 || Arrays.stream(maps).anyMatch(map -> map.terrain() != maps[0].terrain())) {
            throw new IllegalArgumentException("A WalkerSystem needs one or more WalkMaps, all of the same terrain.");
        }
        this.actions = actions;
        this.maps = List.of(maps);
        millis = new ClockFollower("millisSeen", actions.milliseconds()::now);
        traffic = new Traffic(maps[0].terrain().width(), maps[0].terrain().height(), settings);
        routes = new Routes(walkers, traffic);
        floor = new Floor(maps.clone(), walkers, settings);
        addGrantedColumn("rule", RULE, maps.length - 1, (entity, rule) -> changeRule(entity, (int) rule));
        addGrantedColumn(
                "stepMillis", STEP_MILLIS, MAX_STEP_MILLIS, (entity, time) -> setStepMillis(entity, (int) time));
        addGrantedColumn("pushable", PUSHABLE, 1, (entity, pushable) -> setPushable(entity, pushable != 0));
        walkers.table.addColumn(walkers.column("status", STATUS));
        walkers.table.addColumn(walkers.column("goal", GOAL).holding(Holds.TILES));
        walkers.table.addColumn(new RecordColumn("target", long.class, walkers::target).holding(Holds.HANDLES));
        walkers.table.addColumn(walkers.column("waited", WAITED));
    }

    /** This comes before any system initialises, so all of them may add walkers as they do. */
    @Override
    protected void setWorld(World artemis) {
        super.setWorld(artemis);
        if (!world.systems().contains(actions)) {
            throw new IllegalArgumentException("WalkerSystem's ActionQueue is not in this world. Add both by with().");
        }
        floor.attach(world.service(TileIndex.class));
        guard = Guard.of(world.workers());
        trips = new Trips(world, walkers, floor, routes, order);
        TrafficSearch search = new TrafficSearch(floor, routes, traffic);
        router = new Router(settings, walkers, floor, routes, order, trips, search);
        stepper = new Stepper(walkers, floor, routes, traffic, order, trips, search);
        stored = new StoredWalkers(walkers, floor, routes, order);
        world.service(RecordTables.class).add(walkers.table);
        world.trackCapacity(order.arrays::cover);
        world.onDespawn(this::remove);
    }

    /** Sets whether two walkers may change places in one step. They may at first. */
    public void allowSwaps(boolean allowed) {
        checkMayChange("allow or forbid swaps");
        settings.swaps = allowed;
    }

    /** Sets whether all long trips go by waypoints, which is far quicker and a few percent longer. At first only the longest do. */
    public void allowRoughRoutes(boolean allowed) {
        checkMayChange("allow or forbid rough routes");
        settings.roughRoutes = allowed;
    }

    /** Sets the kinds that take up their tiles, which must include every walker's. At first it is {@code Kinds.CREATURE}. */
    public void setSolidKinds(long kinds) {
        checkMayChange("set the solid kinds");
        settings.solidKinds = kinds;
    }

    /** Sets how much work a frame spends on routes. It finishes the search that passes this, and the others wait. */
    public void limitRouting(int workPerFrame) {
        checkMayChange("limit routing");
        checkRange("work for routes", workPerFrame, 1, Integer.MAX_VALUE);
        settings.routingWork = workPerFrame;
    }

    /** Sets the one handler of closed doors. Without one, a walker whose rule enters a closed door passes through it. */
    public void onDoor(DoorHandler handler) {
        settings.doors = Objects.requireNonNull(handler, "handler");
    }

    /** Makes a living entity a walker, on one of this system's maps. It has no goal yet. */
    public void add(int entity, WalkMap map, int stepMillis) {
        int rule = numberOf(map);
        checkRange("time for a step", stepMillis, ON_CALL, MAX_STEP_MILLIS);
        if (isWalker(entity)) {
            throw new IllegalArgumentException(
                    "Entity " + entity + " is a walker already. Use setMap() or setStepMillis().");
        }
        enrol(entity);
        walkers.set(entity, RULE, rule);
        walkers.set(entity, STEP_MILLIS, stepMillis);
    }

    /** Has an entity be a walker no more, which makes it an obstacle. Despawning does the same. */
    public void remove(int entity) {
        if (isWalker(entity)) {
            guard.checkMayChange("remove a walker");
            trips.stop(entity);
            walkers.table.clear(entity);
        }
    }

    public boolean isWalker(int entity) {
        return walkers.contains(entity);
    }

    /** Has a walker move by another rule from now on, as when it takes off. It keeps its goal. */
    public void setMap(int walker, WalkMap map) {
        changeRule(walker, numberOf(map));
    }

    /** Sets how long a walker takes over a step, from its next one on, or {@link #ON_CALL}. */
    public void setStepMillis(int walker, int stepMillis) {
        checkMayChange(walker, "set a walker's speed");
        checkRange("time for a step", stepMillis, ON_CALL, MAX_STEP_MILLIS);
        boolean changesClock = walkers.isOnCall(walker) != (stepMillis == ON_CALL);
        walkers.set(walker, STEP_MILLIS, stepMillis);
        if (changesClock) {
            walkers.set(walker, BUSY_UNTIL, 0);
            order.scheduleFirst(walker, now());
        }
    }

    /** Sets whether others may push a walker off its tile or its route. They may at first. */
    public void setPushable(int walker, boolean pushable) {
        checkMayChange(walker, "make a walker pushable or not");
        walkers.set(walker, PUSHABLE, pushable ? 1 : 0);
    }

    /** Sends a walker to a tile. A large one puts its top left tile there. Giving the same goal again changes nothing. */
    public void walkTo(int walker, int x, int y) {
        send(walker, x, y, Trips.AT);
    }

    /** Sends a walker next to a tile, which may be a wall. */
    public void walkNextTo(int walker, int x, int y) {
        send(walker, x, y, Trips.NEXT_TO);
    }

    /** Sends a walker next to an entity, which it follows until it gets there. */
    public void walkNextTo(int walker, int target) {
        sendAfter(walker, target, Trips.NEXT_TO);
    }

    /** Sends a walker to where dx² + dy² from a tile is at most radius². */
    public void walkWithin(int walker, int x, int y, int radius) {
        checkRange("radius", radius, 0, Goal.MAX_RANGE);
        send(walker, x, y, radius);
    }

    /** Sends a walker to within a radius of an entity, which it follows until it gets there. */
    public void walkWithin(int walker, int target, int radius) {
        checkRange("radius", radius, 0, Goal.MAX_RANGE);
        sendAfter(walker, target, radius);
    }

    /** Takes away a walker's goal, with no event. */
    public void stop(int walker) {
        checkMayChange(walker, "stop a walker");
        trips.stop(walker);
    }

    public WalkStatus status(int walker) {
        checkWalker(walker);
        return trips.status(walker);
    }

    /** How many chances in a row a walker on its way has had without getting on, for a game that wants it to give up. */
    public int waited(int walker) {
        checkWalker(walker);
        return walkers.get(walker, WAITED);
    }

    /**
     * Gives a walker that is {@link #ON_CALL} its chance to step, finding its route first if need be. One that has moved
     * for another since its last call has had this step already.
     *
     * @return its status afterwards
     */
    public WalkStatus step(int walker) {
        checkMayChange(walker, "step a walker");
        if (!walkers.isOnCall(walker)) {
            throw new IllegalArgumentException(
                    "Entity " + walker + " steps by the clock. To step it yourself, set its step time to ON_CALL.");
        }
        beginStepping();
        WalkStatus status;
        try {
            stepOnCall(walker);
            status = trips.status(walker);
        } finally {
            endStepping();
        }
        return status;
    }

    /** Finds every route that is waited for, however long that takes, as behind a loading screen. */
    public void findRoutesNow() {
        checkMayChange("find routes");
        beginStepping();
        try {
            router.findRoutes(Long.MAX_VALUE);
        } finally {
            endStepping();
        }
    }

    @Override
    public void save(StateWriter out) {
        settings.save(out);
        millis.save(out);
        stored.save(out);
    }

    @Override
    public void load(StateReader in) {
        settings.load(in);
        millis.load(in);
        stored.load(in);
    }

    /** The settings and the handler stay as they are. */
    @Override
    public void reset() {
        if (world.entityCount() > 0) {
            IntStream.of(walkers.table.entities()).forEach(this::remove);
        }
        millis.reset();
    }

    @Override
    public void startLate() {
        millis.skipToNow();
    }

    @Override
    protected void processSystem() {
        long elapsed = millis.takeElapsed();
        beginStepping();
        try {
            long workLeft = router.findRoutes(settings.routingWork);
            for (int chances = elapsed > 0 ? 1 : 0; chances > 0; workLeft -= (long) WORK_PER_STEP * chances) {
                chances = stepThoseDue(now() - elapsed);
            }
            // Some is always spent, or in a huge crowd nobody would find the way round an obstacle.
            router.serveInTurns(Math.max(workLeft, settings.routingWork / 16 + 1));
        } finally {
            endStepping();
        }
    }

    /** Returns how many had a chance. One with short steps may be due again. */
    private int stepThoseDue(long frameStart) {
        long now = now();
        int chances = 0;
        order.rewind();
        for (int walker = order.nextDue(now); walker != NONE; walker = order.nextDue(now)) {
            chances++;
            long time = Math.max(now + (order.due(walker) - (int) now), frameStart);
            order.scheduleNext(walker, time);
            if (!walkers.isBusy(walker, time) && isReadyToStep(walker)) {
                stepper.step(walker, time);
            }
        }
        return chances;
    }

    private void stepOnCall(int walker) {
        boolean hasMoved = walkers.isBusy(walker, now());
        walkers.set(walker, BUSY_UNTIL, 0);
        if (order.contains(walker) && isReadyToStep(walker) && !hasMoved) {
            while (order.requestOf(walker) != StepOrder.NOTHING) {
                router.serve(walker, Long.MAX_VALUE);
            }
            stepper.step(walker, now());
        }
    }

    private boolean isReadyToStep(int walker) {
        if (!floor.tiles.isOnMap(walker) || trips.endIfOver(walker)) {
            return false;
        }
        if (!floor.fitsRule(walker)) {
            trips.stop(walker);
            throw new IllegalStateException(wrongSize(walker, floor.map(walker)) + " It has been stopped.");
        }
        stepper.checkRoute(walker);
        return true;
    }

    private void beginStepping() {
        if (stepping) {
            throw new IllegalStateException(
                    "Walkers are in the middle of a step. Call this from a system, a turn or a WalkEnded subscriber.");
        }
        stepping = true;
    }

    private void endStepping() {
        stepping = false;
        trips.announce();
    }

    private void send(int walker, int x, int y, int range) {
        checkMayWalk(walker);
        Tile.checkOnMap(x, y, floor.tiles.width(), floor.tiles.height());
        trips.begin(walker, Tile.of(x, y), Handle.NONE, range, now());
    }

    private void sendAfter(int walker, int target, int range) {
        checkMayWalk(walker);
        if (target == walker || !floor.tiles.isOnMap(target)) {
            throw new IllegalArgumentException(
                    "A walker's target must be another entity on the map, not " + target + ".");
        }
        trips.begin(walker, floor.tiles.tile(target), world.handle(target), range, now());
    }

    private void checkMayWalk(int walker) {
        checkMayChange(walker, "give a walker a goal");
        if ((floor.tiles.kind(walker) & settings.solidKinds) == 0) {
            throw new IllegalArgumentException(
                    "Entity " + walker + " is not of a solid kind, so others would walk into it."
                            + " Place it as a Kinds.CREATURE, or add its kind by setSolidKinds().");
        }
        checkSize(walker, floor.map(walker));
    }

    private void checkSize(int walker, WalkMap map) {
        if (floor.tiles.size(walker) != map.rule().size()) {
            throw new IllegalArgumentException(wrongSize(walker, map));
        }
    }

    private String wrongSize(int walker, WalkMap map) {
        return "Entity " + walker + " has size " + floor.tiles.size(walker) + " and its rule has size "
                + map.rule().size() + ". Match them by TileIndex.setSize(), MoveRule.withSize() or setMap().";
    }

    private void changeRule(int walker, int rule) {
        checkMayChange(walker, "set a walker's map");
        if (walkers.isWalking(walker)) {
            checkSize(walker, maps.get(rule));
        }
        if (walkers.get(walker, RULE) != rule) {
            walkers.set(walker, RULE, rule);
            routes.clear(walker);
        }
    }

    /** Adds a column that a prefab can grant, and that goes along to another world. Goals stay behind. */
    private void addGrantedColumn(String name, int field, int max, RecordColumn.Setter setter) {
        RecordColumn.Setter granter = (entity, value) -> {
            if (!isWalker(entity)) {
                enrol(entity);
            }
            setter.set(entity, value);
        };
        walkers.table.addColumn(
                walkers.column(name, field).within(0, max).grantedBy(granter).restoredBy(granter));
    }

    private void enrol(int entity) {
        checkMayChange("add a walker");
        if (world == null) {
            throw new IllegalStateException("This WalkerSystem has no world. Add it to one with WorldBuilder.with().");
        }
        world.checkAlive(entity);
        walkers.set(entity, RULE, 0);
        walkers.table.updateMarker(entity);
    }

    private int numberOf(WalkMap map) {
        int number = maps.indexOf(map);
        if (number < 0) {
            throw new IllegalArgumentException(
                    "This WalkMap is not one of the WalkerSystem's. Pass it to the constructor.");
        }
        return number;
    }

    private long now() {
        return actions.milliseconds().now();
    }

    private void checkMayChange(int walker, String change) {
        checkWalker(walker);
        guard.checkMayChange(change);
    }

    private void checkMayChange(String change) {
        if (world != null) {
            guard.checkMayChange(change);
        }
    }

    private void checkWalker(int entity) {
        if (!isWalker(entity)) {
            throw new IllegalArgumentException("Entity " + entity + " is not a walker. Make it one with add().");
        }
    }

    private static void checkRange(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(
                    "The " + what + " must be from " + min + " to " + max + ", not " + value + ".");
        }
    }
}
