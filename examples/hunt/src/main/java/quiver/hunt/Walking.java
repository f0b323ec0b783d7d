package quiver.hunt;

import quiver.events.EventChannel;
import quiver.index.Crowd;
import quiver.index.Kinds;
import quiver.index.StepRule;
import quiver.index.TileIndex;
import quiver.paths.DistanceField;
import quiver.paths.Occupancy;
import quiver.paths.WalkMap;
import quiver.random.RandomStream;
import quiver.random.Rolls;
import quiver.sight.SightSystem;
import quiver.tiles.Compass;
import quiver.tiles.Tile;
import quiver.turns.TurnSystem;
import quiver.world.QuiverSystem;

/** A hunter takes one step: along its trail if it has one, towards the hero if he is near, and otherwise at whim. */
@SuppressWarnings("NullAway.Init")
final class Walking extends QuiverSystem {
    /** One way in eight veers to each side. */
    private static final int WHIMS = 8;

    private TileIndex tiles;
    private final Occupancy creatures = (x, y) -> tiles.isOccupied(x, y, Kinds.CREATURE);
    private final StepRule rule = this::step;

    private TurnSystem turns;
    private Hunters hunters;
    private SightSystem sight;
    private WalkMap map;
    private Hero hero;
    private EventChannel<Footstep> footsteps;
    private Crowd crowd;
    private DistanceField scent;
    private RandomStream wandering;
    private long salt;

    @Override
    protected void initialize() {
        footsteps.obtain();
        crowd = turns.crowd();
        wandering = getWorld().random("wandering");
    }

    @Override
    protected void processSystem() {
        scent = hero.scent();
        scent.update();
        salt = wandering.nextLong();
        crowd.step(rule);
        // The other threads cast the new views while this one makes footsteps and flies the arrows.
        sight.startCasting();
        for (int i = 0; i < crowd.size(); i++) {
            if (crowd.hasStepped(i)) {
                Footstep.publish(footsteps, crowd.entity(i), Tile.x(crowd.to(i)), Tile.y(crowd.to(i)));
            }
        }
    }

    private int step(int hunter, int x, int y) {
        int row = hunters.row(hunter);
        int next = followTrail(row, x, y);
        if (next == Tile.NONE) {
            next = scent.stepToward(x, y, creatures);
        }
        if (next == Tile.NONE) {
            next = wander(hunter, row, x, y);
        }
        if (next != Tile.NONE
                && tiles.isOccupied(Tile.x(next), Tile.y(next), Things.LYING_ARROW)
                && hunters.arrows[row] < Hunters.FULL_QUIVER) {
            hunters.trail[row] = Trail.ON_ARROW;
        }
        return next;
    }

    /** A trail that is blocked is given up. */
    private int followTrail(int row, int x, int y) {
        int trail = hunters.trail[row];
        if (!Trail.hasSteps(trail)) {
            return Tile.NONE;
        }
        int next = freeNeighbour(x, y, Trail.nextDirection(trail));
        hunters.trail[row] = next != Tile.NONE ? Trail.rest(trail) : Trail.NONE;
        return next;
    }

    private int wander(int hunter, int row, int x, int y) {
        int whim = Rolls.below(Rolls.of(salt, hunter), WHIMS);
        int side = 2 * (whim % 2) - 1;
        int heading = Compass.turned(hunters.heading[row], whim < 2 ? side : 0);
        int next = freeNeighbour(x, y, heading);
        for (int tries = 1; tries < Compass.DIRECTIONS && next == Tile.NONE; tries++) {
            // Three eighths bounces off a wall, and comes round to every direction in the end.
            heading = Compass.turned(heading, 3 * side);
            next = freeNeighbour(x, y, heading);
        }
        hunters.heading[row] = (byte) heading;
        return next;
    }

    private int freeNeighbour(int x, int y, int direction) {
        int toX = x + Compass.dx(direction);
        int toY = y + Compass.dy(direction);
        return map.canStep(x, y, toX, toY) && !creatures.isOccupied(toX, toY) ? Tile.of(toX, toY) : Tile.NONE;
    }
}
