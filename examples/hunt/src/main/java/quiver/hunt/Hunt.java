package quiver.hunt;

import java.util.List;
import quiver.actions.ActionQueue;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.levels.Arrival;
import quiver.parallel.Workers;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.projectiles.ProjectileSystem;
import quiver.random.RandomStream;
import quiver.sight.SightSystem;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.turns.TurnSystem;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

/**
 * One level of the game: a world, its systems in running order, and the crowd. It needs no display.
 *
 * <pre>{@code
 * Hunt hunt = new Hunt(Site.generate(LevelKind.CAVES.generator(256, 256), seed, true), 1000, seed);
 * hunt.world().process();   // one frame
 * }</pre>
 *
 * <p>Everything that can pile up has a limit, and room for that limit is made here, so frames allocate nothing.
 */
public final class Hunt {
    static final int MILLIS_PER_TURN = 200;

    /** Its first turn, its respawn, or two arrows being made. */
    private static final int MOST_ACTIONS_PER_HUNTER = 2;

    /** In his quiver, in the air and on the ground. */
    private static final int HEROS_ARROWS = 3 * Adventurer.FULL_QUIVER;

    private final ActionQueue actions = new ActionQueue();
    private final TurnSystem turns = new TurnSystem(actions);
    private final ProjectileSystem projectiles = new ProjectileSystem(actions, Things.FLYING_ARROW);
    private final SightSystem sight = new SightSystem();
    private final HeroTurns heroTurns = new HeroTurns();
    private final Score score = new Score();
    private final Dens dens;
    private final Site site;
    private final int hunters;
    private final List<Attachment> attachments;
    private final Scenery scenery;
    private final Hero hero;
    private final QuiverWorld world;
    private final RandomStream nextSeeds;
    private long firedBeforeRegenerating;

    /** A level with the hero, and so many other creatures. */
    public Hunt(Site site, int hunters, long seed) {
        this(site, hunters, seed, new Workers(1));
    }

    /** The same, with threads to share its frames. The game goes the same way with any number. */
    public Hunt(Site site, int hunters, long seed, Workers workers) {
        this(
                site,
                hunters,
                Things.SIGHT_RADIUS,
                QuiverWorld.builder().seed(seed).workers(workers),
                List.of());
        populate();
        spawnHero();
    }

    /** An empty level. The builder has its seed and its workers. */
    Hunt(Site site, int hunters, int sightRadius, WorldBuilder builder, List<Attachment> attachments) {
        Terrain terrain = site.terrain();
        checkRoom(terrain, hunters);
        this.site = site;
        this.hunters = hunters;
        this.attachments = attachments;
        dens = new Dens(sightRadius);
        scenery = new Scenery(site);
        projectiles.stopAt(site.obstacles());
        WalkMap walkMap = new WalkMap(terrain, Moves.EIGHT_WAY);
        hero = new Hero(walkMap);
        int mostFlying = 8 + hunters / 4;
        int mostLying = 8 + hunters / 4;
        int mostArrows = mostFlying + mostLying + HEROS_ARROWS;
        int mostScenery = Scenery.mostOn(terrain);
        builder.capacity(1 + hunters + mostArrows + mostScenery)
                .saves(Adventurer.class)
                .register("arrow", Things.ARROW)
                .register("hero's arrow", Things.HEROS_ARROW)
                .register("stump", Scenery.STUMP)
                .register("rock", Scenery.ROCK)
                .service(terrain)
                .service(new TileIndex(terrain.width(), terrain.height()))
                .service(walkMap)
                .service(site.obstacles())
                .service(scenery)
                .service(hero)
                .service(new HeroMoves())
                .service(dens)
                .service(new Litter(mostLying))
                .service(score)
                .with(actions, heroTurns, turns)
                .with(new Walking(), projectiles, sight, new Archery(mostFlying), new Foraging())
                .with(new Wounds(mostFlying), new Recovery());
        attachments.forEach(attachment -> attachment.addTo(builder, site));
        world = builder.build();
        turns.runInRealTime(MILLIS_PER_TURN);
        // The systems from Walking to Foraging each play one part of the hunters' turns.
        turns.onTurn(actor -> actor == hero.entity() ? heroTurns.takeTurn() : TurnSystem.JOIN_CROWD);
        nextSeeds = world.random("regeneration");
        attachments.forEach(attachment -> attachment.connect(this));

        actions.reserve(MOST_ACTIONS_PER_HUNTER * hunters + mostFlying + HEROS_ARROWS);
        projectiles.reserve(Things.ARROW, mostArrows);
        world.reserve(Things.A_STUMP, mostScenery);
        // Stumps and rocks share one limit, and differ only in their kind, so rocks need no ids of their own.
        world.service(TileIndex.class).reserve(Things.ROCK, mostScenery);
        world.reserve(dens.prefab, hunters);
    }

    public QuiverWorld world() {
        return world;
    }

    public Hero hero() {
        return hero;
    }

    /** Totals since the level was built. */
    public Counters counters() {
        return new Counters(
                score.moves,
                sight.viewsComputed(),
                score.arrowsFired,
                score.arrowsBroken,
                score.arrowsDropped,
                score.arrowsPickedUp,
                score.deaths,
                firedBeforeRegenerating + actionsFired());
    }

    HeroTurns heroTurns() {
        return heroTurns;
    }

    /** Adds the scenery and the hunters, and leaves the start free. */
    void populate() {
        scenery.scatter((site.floor() - 1 - hunters) / 2);
        TiledLevel tiled = site.tiled();
        if (tiled != null) {
            Placements.spawn(tiled, world, site.start());
        }
        dens.populate(hunters - site.placedHunters(), site.start());
        // Everyone's first view is part of loading, or the first frame would cast a dozen frames' worth.
        sight.startCasting();
        world.workers().finish();
    }

    void spawnHero() {
        hero.spawn(site.start());
        announceHero();
    }

    /** Makes the level anew in the memory that it has, with a new hero. */
    void regenerate() {
        if (!site.isGenerated()) {
            hero.report(Deed.FIXED_MAP, hero.tile());
            return;
        }
        long seed = nextSeeds.nextLong();
        boolean turnBased = heroTurns.isTurnBased();
        firedBeforeRegenerating += actionsFired();
        world.reset(seed);
        site.regenerate(seed);
        populate();
        spawnHero();
        heroTurns.join(turnBased);
        hero.report(Deed.REGENERATED, hero.tile());
    }

    /** Makes room on some stairs for the hero, who is about to come from another level. */
    Arrival awaitHero(Hunt other, TerrainType stairs) {
        int tile = site.find(stairs);
        int inTheWay = world.service(TileIndex.class).first(Tile.x(tile), Tile.y(tile), Kinds.CREATURE);
        if (inTheWay != QuiverWorld.NO_ENTITY) {
            world.getSystem(Wounds.class).kill(inTheWay, QuiverWorld.NO_ENTITY);
        }
        return (here, entity) -> {
            other.hero.leave();
            hero.arrive(entity, tile);
            heroTurns.join(other.heroTurns.isTurnBased());
            announceHero();
        };
    }

    void announceHero() {
        for (int i = 0; i < attachments.size(); i++) {
            attachments.get(i).heroArrived(hero);
        }
    }

    private long actionsFired() {
        return turns.timeline().fired() + turns.crowdTurns() + projectiles.stepsTaken();
    }

    private static void checkRoom(Terrain terrain, int hunters) {
        int floor = terrain.walkLayer().count();
        if (hunters < 0) {
            throw new IllegalArgumentException("The number of creatures must be 0 or more, not " + hunters + ".");
        }
        if (hunters >= floor) {
            throw new IllegalArgumentException(hunters + " creatures and the hero do not fit on the map's " + floor
                    + " floor tiles. Use at most " + (floor - 1) + " creatures, or a larger map.");
        }
    }
}
