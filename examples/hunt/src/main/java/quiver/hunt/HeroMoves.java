package quiver.hunt;

import quiver.events.EventChannel;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.paths.Occupancy;
import quiver.paths.Pathfinder;
import quiver.paths.WalkMap;
import quiver.projectiles.ProjectileSystem;
import quiver.sight.SightSystem;
import quiver.tiles.Compass;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.Handle;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/** What the hero can do in a turn. Each move returns whether it took the turn, and otherwise may report why not. */
@SuppressWarnings("NullAway.Init")
final class HeroMoves implements WorldService {
    private static final int WORK_PER_SEARCH = 20_000;
    private static final int MOST_BLOCKS = 1024;

    private final Occupancy creatures = this::holdsCreature;
    private Pathfinder pathfinder;

    private QuiverWorld world;
    private Hero hero;
    private Terrain terrain;
    private TileIndex tiles;
    private WalkMap map;
    private EventChannel<Footstep> footsteps;

    @Override
    public void attach(QuiverWorld world) {
        pathfinder = new Pathfinder(map);
        pathfinder.limitWork(WORK_PER_SEARCH);
        pathfinder.reserve(MOST_BLOCKS);
        // The index makes its list of hits on first use, and that should not be in a frame.
        tiles.onTile(0, 0, Things.LYING_ARROW).close();
    }

    boolean step(int dx, int dy) {
        int x = hero.x() + dx;
        int y = hero.y() + dy;
        if (terrain.get(x, y).equals(TerrainType.CLOSED_DOOR)) {
            return swingDoor(x, y);
        }
        if (!map.canStep(hero.x(), hero.y(), x, y)) {
            // A blocked diagonal slides along the wall.
            return dx != 0 && dy != 0 && (step(dx, 0) || step(0, dy));
        }
        int foe = tiles.first(x, y, Kinds.CREATURE);
        if (foe != QuiverWorld.NO_ENTITY) {
            world.getSystem(Wounds.class).strike(foe, hero.entity());
            return true;
        }
        tiles.move(hero.entity(), x, y);
        pickUpArrows(x, y);
        Footstep.publish(footsteps, hero.entity(), x, y);
        return true;
    }

    /** One step of a journey. One to a door ends by opening it. */
    boolean stepTowards(int x, int y) {
        int goal = terrain.isWalkable(x, y) ? Tile.of(x, y) : nearestSideOf(x, y);
        if (goal == hero.tile()) {
            return step(x - hero.x(), y - hero.y());
        }

        int next = goal == Tile.NONE
                ? Tile.NONE
                : pathfinder.firstStep(hero.x(), hero.y(), Tile.x(goal), Tile.y(goal), creatures);
        return next == Tile.NONE ? refuse(Deed.NO_WAY) : step(Tile.x(next) - hero.x(), Tile.y(next) - hero.y());
    }

    boolean shoot(int x, int y) {
        Adventurer adventurer = hero.adventurer();
        if (adventurer.arrows == 0) {
            return refuse(Deed.NO_ARROWS);
        }
        if (!terrain.contains(x, y) || Tile.of(x, y) == hero.tile()) {
            return refuse(Deed.NO_TARGET);
        }
        int arrow = world.require(adventurer.quiver[--adventurer.arrows]);
        adventurer.quiver[adventurer.arrows] = Handle.NONE;
        world.getSystem(ProjectileSystem.class)
                .launch(Things.HEROS_ARROW, arrow, hero.entity(), hero.x(), hero.y(), x, y);
        hero.report(Deed.SHOT, hero.tile());
        return true;
    }

    boolean shootNearest() {
        int prey = world.getSystem(SightSystem.class).nearestVisible(hero.entity(), Kinds.CREATURE);
        return prey == QuiverWorld.NO_ENTITY ? refuse(Deed.NO_TARGET) : shoot(tiles.x(prey), tiles.y(prey));
    }

    boolean useDoor() {
        for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
            int x = hero.x() + Compass.dx(direction);
            int y = hero.y() + Compass.dy(direction);
            if (terrain.get(x, y).equals(TerrainType.OPEN_DOOR)
                    || terrain.get(x, y).equals(TerrainType.CLOSED_DOOR)) {
                return swingDoor(x, y);
            }
        }
        return refuse(Deed.NO_DOOR);
    }

    /** Sight, paths, sound and the picture all follow from the one call to the terrain. */
    private boolean swingDoor(int x, int y) {
        boolean opening = !terrain.isWalkable(x, y);
        if (!opening && tiles.isOccupied(x, y, Kinds.CREATURE | Things.LYING_ARROW)) {
            return refuse(Deed.DOOR_BLOCKED);
        }
        terrain.set(x, y, opening ? TerrainType.OPEN_DOOR : TerrainType.CLOSED_DOOR);
        hero.report(opening ? Deed.OPENED_DOOR : Deed.CLOSED_DOOR, Tile.of(x, y));
        return true;
    }

    private void pickUpArrows(int x, int y) {
        try (Hits arrows = tiles.onTile(x, y, Things.LYING_ARROW)) {
            while (arrows.next() && hero.stow(arrows.entity())) {
                hero.report(Deed.PICKED_UP_ARROW, Tile.of(x, y));
            }
        }
    }

    private int nearestSideOf(int x, int y) {
        int best = Tile.NONE;
        int least = Integer.MAX_VALUE;
        for (int direction = 0; direction < Compass.DIRECTIONS; direction += 2) {
            int sideX = x + Compass.dx(direction);
            int sideY = y + Compass.dy(direction);
            int distance = Math.abs(sideX - hero.x()) + Math.abs(sideY - hero.y());
            if (distance < least && map.connected(hero.x(), hero.y(), sideX, sideY)) {
                least = distance;
                best = Tile.of(sideX, sideY);
            }
        }
        return best;
    }

    private boolean holdsCreature(int x, int y) {
        return tiles.isOccupied(x, y, Kinds.CREATURE);
    }

    private boolean refuse(Deed reason) {
        hero.report(reason, hero.tile());
        return false;
    }
}
