package quiver.hunt;

import quiver.actions.ActionQueue;
import quiver.collision.Colliders;
import quiver.index.TileIndex;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.projectiles.ProjectileSystem;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.turns.TurnSystem;
import quiver.world.QuiverWorld;

/**
 * One game: a world, its systems in running order, and the crowd. It needs no display.
 *
 * <pre>{@code
 * Hunt hunt = new Hunt(Caves.generate(256, 256, seed), Tile.NONE, 1000, seed);
 * hunt.world().process();   // one frame
 * }</pre>
 *
 * <p>Everything that can pile up has a limit, and room for that limit is made here, so frames allocate nothing.
 */
public final class Hunt {
    /** A turn or a respawn, two arrows being made, and a share of the arrows in flight. */
    private static final int MOST_ACTIONS_PER_HUNTER = 4;

    private final ActionQueue actions = new ActionQueue();
    private final TurnSystem turns = new TurnSystem(actions);
    private final ProjectileSystem projectiles = new ProjectileSystem(actions, Things.FLYING_ARROW);
    private final SightSystem sight = new SightSystem();
    private final Score score = new Score();
    private final Hero hero;
    private final QuiverWorld world;

    /**
     * Sets up a game on a terrain, which it takes over and adds scenery to.
     *
     * @param start the hero's {@link Tile}, or {@link Tile#NONE} for the floor nearest the middle
     * @param hunters how many creatures there are besides the hero
     */
    public Hunt(Terrain terrain, int start, int hunters, long seed) {
        checkRoom(terrain, start, hunters);
        int heroTile = start == Tile.NONE ? Hero.middleOf(terrain) : start;
        int spareFloor = terrain.walkLayer().count() - 1 - hunters;
        Colliders scenery = Scenery.scatter(terrain, heroTile, spareFloor / 2, seed);
        projectiles.stopAt(scenery);
        WalkMap walkMap = new WalkMap(terrain, Moves.EIGHT_WAY);
        hero = new Hero(walkMap);
        Dens dens = new Dens();
        int mostFlying = 8 + hunters / 4;
        int mostLying = 8 + hunters / 4;

        world = QuiverWorld.builder()
                .seed(seed)
                .capacity(1 + hunters + mostFlying + mostLying)
                .service(terrain)
                .service(new TileIndex(terrain.width(), terrain.height()))
                .service(walkMap)
                .service(scenery)
                .service(hero)
                .service(dens)
                .service(new Litter(mostLying))
                .service(score)
                .with(actions, turns, new Agenda(hunters))
                .with(new Walking(), sight, new Archery(mostFlying), new Foraging())
                .with(projectiles, new Wounds(mostFlying), new Recovery())
                .build();

        hero.enter(world, heroTile);
        actions.reserve(MOST_ACTIONS_PER_HUNTER * hunters + mostFlying);
        projectiles.reserve(Things.ARROW, mostFlying + mostLying);
        dens.populate(hunters);
    }

    public QuiverWorld world() {
        return world;
    }

    public Hero hero() {
        return hero;
    }

    /** Totals since the game began. */
    public Counters counters() {
        return new Counters(
                score.moves,
                sight.viewsComputed(),
                score.arrowsFired,
                score.arrowsBroken,
                score.arrowsDropped,
                score.arrowsPickedUp,
                score.deaths,
                actions.milliseconds().fired() + turns.timeline().fired() + projectiles.stepsTaken());
    }

    private static void checkRoom(Terrain terrain, int start, int hunters) {
        int floor = terrain.walkLayer().count();
        if (hunters < 0) {
            throw new IllegalArgumentException("The number of creatures must be 0 or more, not " + hunters + ".");
        }
        if (floor == 0) {
            throw new IllegalArgumentException("The map has no floor, and the hero needs a tile to stand on.");
        }
        if (hunters >= floor) {
            throw new IllegalArgumentException(hunters + " creatures and the hero do not fit on the map's " + floor
                    + " floor tiles. Use at most " + (floor - 1) + " creatures, or a larger map.");
        }
        if (start != Tile.NONE && !terrain.isWalkable(Tile.x(start), Tile.y(start))) {
            throw new IllegalArgumentException(
                    "The hero cannot start at " + Tile.x(start) + "," + Tile.y(start) + ", which is not floor.");
        }
    }
}
