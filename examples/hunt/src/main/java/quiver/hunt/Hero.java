package quiver.hunt;

import quiver.events.EventChannel;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.paths.DistanceField;
import quiver.paths.WalkMap;
import quiver.sight.Explored;
import quiver.sight.Party;
import quiver.sight.SightSystem;
import quiver.state.Saved;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/** The player's creature. He sees, remembers what he has seen, carries arrows and draws nearby hunters. */
@SuppressWarnings("NullAway.Init")
public final class Hero implements WorldService {
    public static final int SIGHT_RADIUS = 14;

    private static final int SCENT_RANGE = 12;
    private static final int FIRST_ARROWS = 8;

    @Saved
    private final Explored explored;

    private final DistanceField scent;
    private QuiverWorld world;
    private TileIndex tiles;
    private SightSystem sight;
    private Party party;
    private EventChannel<Report> reports;

    @Saved
    private int entity = QuiverWorld.NO_ENTITY;

    @Saved
    private int start;

    Hero(WalkMap map) {
        explored = new Explored(map.terrain());
        scent = new DistanceField(map);
        scent.limitRange(SCENT_RANGE);
    }

    @Override
    public void attach(QuiverWorld world) {
        // A party of one, so that only his views are turned into deltas.
        party = sight.newParty();
        explored.follow(party);
    }

    public boolean isHere() {
        return entity != QuiverWorld.NO_ENTITY;
    }

    /** His id while he is on this level. It need not be a handle, since he never dies. */
    public int entity() {
        return entity;
    }

    public int tile() {
        return tiles.tile(entity);
    }

    public int x() {
        return tiles.x(entity);
    }

    public int y() {
        return tiles.y(entity);
    }

    public Adventurer adventurer() {
        return world.getMapper(Adventurer.class).get(entity);
    }

    public Party party() {
        return party;
    }

    public Explored explored() {
        return explored;
    }

    void spawn(int tile) {
        int spawned = world.spawn(Things.HERO);
        world.getSystem(SightSystem.class).add(spawned, SIGHT_RADIUS);
        arrive(spawned, tile);
        restock();
    }

    void arrive(int entity, int tile) {
        this.entity = entity;
        start = tile;
        tiles.place(entity, Kinds.CREATURE, Tile.x(tile), Tile.y(tile));
        party.add(entity);
        scent().update();
    }

    void leave() {
        entity = QuiverWorld.NO_ENTITY;
    }

    /** Puts him back at the start, healed, unless somebody stands there. */
    void startAgain() {
        if (!tiles.isOccupied(Tile.x(start), Tile.y(start), Kinds.CREATURE)) {
            tiles.move(entity, Tile.x(start), Tile.y(start));
        }
        adventurer().health = Adventurer.FULL_HEALTH;
        restock();
    }

    /** Puts an arrow in his quiver, if there is room. */
    boolean stow(int arrow) {
        Adventurer adventurer = adventurer();
        if (adventurer.arrows == Adventurer.FULL_QUIVER) {
            return false;
        }
        tiles.lift(arrow, Things.LYING_ARROW);
        adventurer.quiver[adventurer.arrows++] = world.handle(arrow);
        return true;
    }

    void report(Deed deed, int tile) {
        Report.publish(reports, deed, entity, QuiverWorld.NO_ENTITY, tile);
    }

    /** The distance to him from each tile nearby. It is computed again only after he or the terrain has changed. */
    DistanceField scent() {
        scent.setGoal(x(), y());
        return scent;
    }

    private void restock() {
        while (adventurer().arrows < FIRST_ARROWS) {
            stow(world.spawn(Things.ARROW.prefab()));
        }
    }
}
