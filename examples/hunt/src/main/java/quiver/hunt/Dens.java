package quiver.hunt;

import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.events.EventChannel;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.random.RandomStream;
import quiver.tiles.Compass;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.turns.TurnSystem;
import quiver.world.Handle;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/**
 * Spawns hunters, and replaces each that dies at its den a little later. It has no work on a frame of its own, so it is
 * a service rather than a system.
 */
@SuppressWarnings("NullAway.Init")
final class Dens implements WorldService {
    private static final int RESPAWN_TICKS = TurnSystem.TICKS_PER_TURN;
    private static final int RETRY_TICKS = TurnSystem.TICKS_PER_TURN;
    private static final int SPEED_SPREAD = 10;

    final Prefab prefab;

    private Terrain terrain;
    private TileIndex tiles;
    private Hunters hunters;
    private ActionQueue actions;
    private TurnSystem turns;
    private EventChannel<Death> deaths;
    private RandomStream births;
    private ActionType respawn;

    Dens(int sightRadius) {
        prefab = Things.hunter(sightRadius);
    }

    @Override
    public void attach(QuiverWorld world) {
        births = world.random("births");
        respawn = turns.timeline().define("respawn", (nobody, den) -> respawnNear((int) den));
        deaths.subscribe(
                death -> actions.schedule(respawn, RESPAWN_TICKS, Handle.NONE, hunters.den[hunters.row(death.hunter)]));
    }

    /** Spreads hunters evenly over the free floor in one pass, which takes no longer when they need all of it. */
    void populate(int count, int sparedTile) {
        int freeTiles = terrain.walkLayer().count() - 1 - tiles.count(Kinds.CREATURE);
        int wanted = count;
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width() && wanted > 0; x++) {
                if (isFree(x, y) && Tile.of(x, y) != sparedTile && births.nextInt(freeTiles--) < wanted) {
                    spawn(x, y, Tile.of(x, y));
                    wanted--;
                }
            }
        }
    }

    private void respawnNear(int den) {
        int firstDirection = births.nextInt(Compass.DIRECTIONS);
        int x = Tile.x(den);
        int y = Tile.y(den);
        for (int tries = 0; tries < Compass.DIRECTIONS && !isFree(x, y); tries++) {
            x = Tile.x(den) + Compass.dx(Compass.turned(firstDirection, tries));
            y = Tile.y(den) + Compass.dy(Compass.turned(firstDirection, tries));
        }
        if (isFree(x, y)) {
            spawn(x, y, den);
        } else {
            actions.schedule(respawn, RETRY_TICKS, Handle.NONE, den);
        }
    }

    private void spawn(int x, int y, int den) {
        enlist(tiles.spawnAt(prefab, x, y), den);
    }

    /** Gives a new hunter its turns. Random first turns and reloads keep the crowd from all acting in the same frame. */
    void enlist(int hunter, int den) {
        int row = hunters.row(hunter);
        hunters.den[row] = den;
        hunters.heading[row] = (byte) births.nextInt(Compass.DIRECTIONS);
        hunters.reload[row] = births.nextFloat() * Archery.RELOAD_SECONDS;
        int speed = TurnSystem.NORMAL_SPEED + births.between(-SPEED_SPREAD, SPEED_SPREAD);
        turns.add(hunter, speed, births.nextInt(TurnSystem.NORMAL_COST));
    }

    private boolean isFree(int x, int y) {
        return terrain.isWalkable(x, y) && !tiles.isOccupied(x, y, Kinds.CREATURE);
    }
}
