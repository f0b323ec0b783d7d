package quiver.projectiles;

import com.artemis.World;
import com.artemis.annotations.SkipWire;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.actions.Timeline;
import quiver.collision.Colliders;
import quiver.events.EventChannel;
import quiver.index.TileIndex;
import quiver.index.TileQueries;
import quiver.internal.schedule.ClockFollower;
import quiver.internal.storage.RecordTables;
import quiver.random.RandomStream;
import quiver.sight.Line;
import quiver.sight.LineOfSight;
import quiver.sight.SightSystem;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.world.Handle;
import quiver.world.Move;
import quiver.world.Portable;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.RunsAfter;

/**
 * Flies entities along {@linkplain LineOfSight#aim lines of fire}, a tile at a time. The world needs a {@link Terrain}
 * and a {@link TileIndex} as services.
 *
 * <pre>{@code
 * ProjectileType arrow = ProjectileType.of(ARROW_PREFAB, ARROW_SPRITE).withBreakChances(0.3, 1);
 * world.events(Landing.class).subscribe(landing -> wound(landing.struck));
 * projectiles.fire(arrow, archer, targetX, targetY);
 * }</pre>
 *
 * <p>A projectile is an entity in the tile index all the way, and the item that it leaves is that same entity. Each
 * step looks at the world as it is then, and costs one action, one tile query and, with obstacles, one short sweep.
 * Nothing allocates within what was {@linkplain #reserve reserved}. Every method may be called from a {@link Landing}.
 * Memory is 28 bytes an entity id and one action a flight. With over 16,000 in flight, a world's idle threads share
 * their sweeps.
 *
 * <p>With nothing else in the way, a projectile reaches exactly the transparent tiles that its shooter sees. Nothing is struck
 * on the starting tile. A large entity is struck on the first of its tiles that the line enters, and cannot be a projectile.
 * Despawning a projectile, or lifting it from the index, ends its flight with no landing. Unless there is a {@linkplain
 * #breakWhen rule}, breakage is drawn from the world's stream {@code projectile breakage}.
 */
@SkipWire
@SuppressWarnings("NullAway.Init")
@RunsAfter(ActionQueue.class)
@SavedAs("projectiles")
public final class ProjectileSystem extends QuiverSystem implements Stateful, Portable {
    private static final int NO_ENTITY = QuiverWorld.NO_ENTITY;

    final ObstacleSweeps sweeps;

    private final ActionQueue actions;
    private final long flyingKind;
    private final Timeline timeline;
    private final ActionType step;
    private final ClockFollower millis;
    private final Flights flights = new Flights();
    private Predicate<Landing> breaks = this::breaksByChance;
    private @Nullable SightSystem sight;
    private Terrain terrain;
    private StoredFlights stored;
    private TileIndex tiles;
    private TileQueries allButSpared;
    private EventChannel<Landing> landings;
    private RandomStream breakage;
    private int spared;
    private boolean advancing;
    private long stepsInLastFrame;

    /**
     * Add it to the same world as the queue, after it.
     *
     * @param flyingKind the kind that projectiles have in the tile index while they fly
     */
    public ProjectileSystem(ActionQueue actions, long flyingKind) {
        ProjectileType.checkKind(flyingKind);
        this.actions = actions;
        this.flyingKind = flyingKind;
        sweeps = new ObstacleSweeps(flights, actions);
        millis = new ClockFollower("millisSeen", actions.milliseconds()::now);
        timeline = actions.addTimeline("flights");
        step = timeline.define("projectile step", this::takeStep);
    }

    @Override
    protected void setWorld(World world) {
        super.setWorld(world);
        if (!getWorld().systems().contains(actions)) {
            throw new IllegalArgumentException("Add ProjectileSystem's ActionQueue to this world too, by with().");
        }
        terrain = getWorld().service(Terrain.class);
        tiles = getWorld().service(TileIndex.class);
        tiles.checkCovers(terrain);
        allButSpared = tiles.where(entity -> entity != spared);
        landings = getWorld().events(Landing.class);
        breakage = getWorld().random("projectile breakage");
        stored = new StoredFlights(flights, terrain);
        getWorld().service(RecordTables.class).add(flights.table);
        getWorld().onDespawn(flights::end);
        getWorld().trackCapacity(sweeps::cover);
        stopAt(sweeps.obstacles());
        timeline.prefetchWith(flights);
        timeline.prefetchWith(tiles);
        timeline.prefetchWith(tiles.around(terrain.sightLayer()));
    }

    @Override
    protected void initialize() {
        sight = getWorld().getSystem(SightSystem.class);
    }

    /**
     * Makes these obstacles stop projectiles, or none if null. Tile x,y is the square from x,y to x+1,y+1. In a world with
     * several threads, each change to other obstacles allocates about 1 KB a thread.
     */
    public void stopAt(@Nullable Colliders obstacles) {
        sweeps.setObstacles(obstacles, world == null ? null : world.workers());
    }

    /**
     * Lets the game decide which projectiles break, in place of their types' chances. The rule is asked just before each
     * landing is published, and must change nothing but random streams. It is code, so a save does not hold it.
     */
    public void breakWhen(Predicate<Landing> rule) {
        breaks = Objects.requireNonNull(rule, "rule");
    }

    /** Makes room in the world and the tile index for this many of a type, flying or lying. Call it while loading. */
    public void reserve(ProjectileType type, int count) {
        checkHasWorld();
        getWorld().reserve(type.prefab(), count);
        tiles.reserve(flyingKind, count);
        tiles.reserve(type.itemKind(), count);
        landings.obtain();
        stored.know(type);
    }

    /** Spawns a projectile on the shooter's {@linkplain TileIndex#centre centre} tile, aimed at a tile, and returns it. */
    public int fire(ProjectileType type, int shooter, int toX, int toY) {
        checkHasWorld();
        tiles.checkOnMap(shooter);
        int x = Tile.x(tiles.centre(shooter));
        int y = Tile.y(tiles.centre(shooter));
        long line = aim(x, y, toX, toY);
        int projectile = getWorld().spawn(type.prefab());
        begin(type, projectile, getWorld().handle(shooter), x, y, line);
        return projectile;
    }

    /**
     * Sends an existing entity, such as a carried dagger, from one tile towards another. It replaces any flight that
     * the entity is on.
     *
     * @param shooter the entity that it never strikes, or {@link QuiverWorld#NO_ENTITY}
     */
    public void launch(ProjectileType type, int projectile, int shooter, int fromX, int fromY, int toX, int toY) {
        checkHasWorld();
        getWorld().checkAlive(projectile);
        ProjectileType.checkSize(tiles.size(projectile));
        long shooterHandle = shooter == NO_ENTITY ? Handle.NONE : getWorld().handle(shooter);
        long line = aim(fromX, fromY, toX, toY);
        actions.cancel(flights.ticket(projectile));
        flights.end(projectile);
        begin(type, projectile, shooterHandle, fromX, fromY, line);
    }

    public boolean isFlying(int entity) {
        return actions.isPending(flights.ticket(entity));
    }

    /** Ends a flight with no landing, as when it is caught, and leaves the entity off the map. False if not flying. */
    public boolean intercept(int projectile) {
        if (!actions.cancel(flights.ticket(projectile))) {
            return false;
        }
        long itemKind = flights.type(projectile).itemKind();
        flights.end(projectile);
        tiles.lift(projectile, itemKind);
        return true;
    }

    /** How many steps all projectiles have taken, each of them one action. */
    public long stepsTaken() {
        return timeline.fired();
    }

    @Override
    public void save(StateWriter out) {
        millis.save(out);
        stored.save(out);
    }

    @Override
    public void load(StateReader in) {
        millis.load(in);
        stored.load(in);
    }

    @Override
    public void reset() {
        if (world.entityCount() > 0) {
            IntStream.of(flights.table.entities()).forEach(flights::end);
        }
        millis.reset();
    }

    @Override
    public void startLate() {
        millis.skipToNow();
    }

    @Override
    public void pack(Move move) {
        for (int entity : move.entities()) {
            if (isFlying(entity)) {
                throw move.refusal("entity " + entity + " is in flight. Call intercept() first");
            }
        }
    }

    /** Flights have a clock of their own that follows the milliseconds, so that their cost is this system's. */
    @Override
    protected void processSystem() {
        long elapsed = millis.takeElapsed();
        long stepsBefore = stepsTaken();
        sweeps.begin(world.workers(), elapsed, stepsInLastFrame);
        advancing = true;
        try {
            timeline.advanceBy(elapsed);
        } finally {
            advancing = false;
            sweeps.end();
            stepsInLastFrame = stepsTaken() - stepsBefore;
        }
    }

    private void begin(ProjectileType type, int projectile, long shooter, int x, int y, long line) {
        tiles.place(projectile, flyingKind, x, y);
        // A placement listener may have launched it anew, or despawned it.
        if (flights.contains(projectile) || !getWorld().isAlive(projectile)) {
            return;
        }
        flights.begin(projectile, type, shooter, Tile.of(x, y));
        sweeps.forget(projectile);
        long lag = advancing ? 0 : actions.milliseconds().now() - timeline.now();
        scheduleStep(projectile, lag + type.millisPerTile(), line);
    }

    private void scheduleStep(int projectile, long delay, long line) {
        flights.setTicket(projectile, actions.schedule(step, delay, getWorld().handle(projectile), line));
    }

    private void takeStep(int projectile, long line) {
        long ticket = flights.ticket(projectile);
        try {
            fly(projectile, line, ticket);
        } finally {
            // With no next step the flight is over, even if that is because a listener threw.
            if (flights.ticket(projectile) == ticket) {
                flights.end(projectile);
            }
        }
    }

    private void fly(int projectile, long line, long ticket) {
        ProjectileType type = flights.type(projectile);
        if (tiles.kind(projectile) != flyingKind) {
            return;
        }
        if (!tiles.isOnMap(projectile)) {
            tiles.lift(projectile, type.itemKind());
            return;
        }
        int lastStep = Line.length(line) == 0 ? 0 : Math.min(Line.length(line) + type.overshoot(), type.range());
        int next = flights.steps(projectile) + 1;
        int x = flights.x(projectile, line, next);
        int y = flights.y(projectile, line, next);
        long obstacle = next > lastStep ? Colliders.NONE : sweeps.firstObstacle(projectile, line);
        if (next > lastStep) {
            land(projectile, line, Landing.Cause.FLOOR, NO_ENTITY, obstacle);
        } else if (obstacle != Colliders.NONE) {
            land(projectile, line, Landing.Cause.OBSTACLE, NO_ENTITY, obstacle);
        } else if (!terrain.isTransparent(x, y)) {
            land(projectile, line, Landing.Cause.WALL, NO_ENTITY, obstacle);
        } else {
            int struck = targetAt(projectile, type, x, y);
            flights.countStep(projectile);
            if (struck != NO_ENTITY || next == lastStep) {
                Landing.Cause cause = struck == NO_ENTITY ? Landing.Cause.FLOOR : Landing.Cause.ENTITY;
                land(projectile, line, cause, struck, obstacle);
            } else {
                tiles.move(projectile, x, y);
                // A placement listener may have launched it anew, or despawned it.
                if (flights.ticket(projectile) == ticket) {
                    scheduleStep(projectile, type.millisPerTile(), line);
                }
            }
        }
    }

    /** A shot at a visible target takes the line that it is seen along, past any opaque entity. */
    private long aim(int fromX, int fromY, int toX, int toY) {
        return sight == null
                ? LineOfSight.aim(terrain, fromX, fromY, toX, toY)
                : LineOfSight.aim(sight.opacity(), fromX, fromY, toX, toY);
    }

    private int targetAt(int projectile, ProjectileType type, int x, int y) {
        int first = tiles.first(x, y, type.hits());
        if (first == NO_ENTITY || getWorld().handle(first) != flights.shooter(projectile)) {
            return first;
        }
        spared = first;
        return allButSpared.first(x, y, type.hits());
    }

    private void land(int projectile, long line, Landing.Cause cause, int struck, long obstacle) {
        ProjectileType type = flights.type(projectile);
        int x = flights.x(projectile, line, flights.steps(projectile));
        int y = flights.y(projectile, line, flights.steps(projectile));
        Landing landing = describe(projectile, line, cause, struck);
        landing.obstacle = obstacle;
        landing.x = x;
        landing.y = y;
        landing.broke = false;
        boolean broke = breaks.test(landing);
        landing.broke = broke;
        flights.end(projectile);
        if (!broke) {
            tiles.place(projectile, type.itemKind(), x, y);
        }
        try {
            landings.publish(landing);
        } finally {
            if (broke && !isFlying(projectile)) {
                world.delete(projectile);
            }
        }
    }

    private boolean breaksByChance(Landing landing) {
        ProjectileType type = landing.type;
        // Nobody could pick an item out of water or a wall.
        return !terrain.isWalkable(landing.x, landing.y)
                || breakage.chance(
                        landing.cause == Landing.Cause.FLOOR ? type.floorBreakChance() : type.impactBreakChance());
    }

    private Landing describe(int projectile, long line, Landing.Cause cause, int struck) {
        Landing landing = landings.obtain();
        landing.type = flights.type(projectile);
        landing.sprite = landing.type.sprite();
        landing.cause = cause;
        landing.projectile = projectile;
        landing.shooter = getWorld().resolve(flights.shooter(projectile));
        landing.struck = struck;
        int dx = Line.dx(line, Line.length(line));
        int dy = Line.dy(line, Line.length(line));
        float length = (float) Math.sqrt(Math.max(dx * dx + dy * dy, 1));
        landing.directionX = dx / length;
        landing.directionY = dy / length;
        return landing;
    }

    private void checkHasWorld() {
        if (world == null) {
            throw new IllegalStateException("Add this ProjectileSystem to a world first, with WorldBuilder.with().");
        }
    }
}
