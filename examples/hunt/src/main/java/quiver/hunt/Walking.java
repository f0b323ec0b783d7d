package quiver.hunt;

import quiver.events.EventChannel;
import quiver.index.Kinds;
import quiver.paths.DistanceField;
import quiver.paths.Occupancy;
import quiver.paths.WalkMap;
import quiver.random.RandomStream;
import quiver.tiles.Tile;
import quiver.world.Prefetcher;

/** A hunter takes one step: along its trail if it has one, towards the hero if he is near, and otherwise at whim. */
@SuppressWarnings("NullAway.Init")
final class Walking extends TurnPhase {
    private static final double VEER_CHANCE = 0.25;

    private final Occupancy creatures = (x, y) -> tiles.isOccupied(x, y, Kinds.CREATURE);

    private WalkMap map;
    private Hero hero;
    private EventChannel<Footstep> footsteps;
    private DistanceField scent;
    private RandomStream whim;
    private Prefetcher ground;

    @Override
    protected void initialize() {
        footsteps.obtain();
        ground = tiles.around(map.terrain().walkLayer());
        whim = getWorld().random("wandering");
    }

    @Override
    protected void begin() {
        scent = hero.scent();
    }

    @Override
    protected boolean concerns(int row) {
        return true;
    }

    @Override
    protected long prefetch(int[] batch, int[] rows, int count) {
        long sum = tiles.prefetch(batch, count) + ground.prefetch(batch, count);
        for (int i = 0; i < count; i++) {
            sum += hunters.trail[rows[i]] + hunters.heading[rows[i]];
        }
        return sum;
    }

    @Override
    protected void act(int hunter, int row) {
        int tile = tiles.tile(hunter);
        int x = Tile.x(tile);
        int y = Tile.y(tile);
        if (!followTrail(hunter, row, x, y) && !stalkHero(hunter, x, y)) {
            wander(hunter, row, x, y);
        }
    }

    /** A trail that is blocked is given up. */
    private boolean followTrail(int hunter, int row, int x, int y) {
        int trail = hunters.trail[row];
        if (!Trail.hasSteps(trail)) {
            return false;
        }
        boolean stepped = tryStep(hunter, x, y, Trail.nextDirection(trail));
        hunters.trail[row] = stepped ? Trail.rest(trail) : Trail.NONE;
        return stepped;
    }

    private boolean stalkHero(int hunter, int x, int y) {
        int next = scent.stepToward(x, y, creatures);
        return next != Tile.NONE && tryStep(hunter, x, y, Compass.between(Tile.of(x, y), next));
    }

    private void wander(int hunter, int row, int x, int y) {
        int side = whim.chance(0.5) ? 1 : -1;
        int heading = Compass.turned(hunters.heading[row], whim.chance(VEER_CHANCE) ? side : 0);
        for (int tries = 0; tries < Compass.DIRECTIONS && !tryStep(hunter, x, y, heading); tries++) {
            // Three eighths bounces off a wall, and comes round to every direction in the end.
            heading = Compass.turned(heading, 3 * side);
        }
        hunters.heading[row] = (byte) heading;
    }

    private boolean tryStep(int hunter, int x, int y, int direction) {
        int toX = x + Compass.dx(direction);
        int toY = y + Compass.dy(direction);
        if (!map.canStep(x, y, toX, toY) || creatures.isOccupied(toX, toY)) {
            return false;
        }
        tiles.move(hunter, toX, toY);
        Footstep.publish(footsteps, hunter, toX, toY);
        return true;
    }
}
