package quiver.bench.crowd;

import org.jspecify.annotations.Nullable;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.bench.Dice;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.sight.FieldOfView;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TileSet;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;
import quiver.world.WorldBuilder;

/**
 * The peer forgets each view after using it, and so does Quiver here, with a {@link FieldOfView}. Keeping views is the
 * dearer way that a {@link SightSystem} takes: every creature's view stays stored and follows changes of terrain.
 */
final class QuiverCrowd extends Crowd {
    private static final Prefab CREATURE = Prefab.EMPTY.withRow(Minds.class);

    private final ActionQueue actions = new ActionQueue();
    private final ActionType step = actions.define("step", this::step);
    private final TileSet view = new TileSet();
    private final @Nullable SightSystem sight;
    private final FieldOfView fieldOfView;
    private final TileIndex tiles;
    private final QuiverWorld world;
    private final Minds minds;

    public static final class Mind extends Packed {}

    @SuppressWarnings("NullAway.Init")
    public static final class Minds extends Table<Mind> {
        public int[] target;
    }

    QuiverCrowd(Terrain terrain, int creatures, boolean keepingViews) {
        super(terrain);
        fieldOfView = new FieldOfView(terrain);
        tiles = new TileIndex(terrain.width(), terrain.height());
        WorldBuilder builder = QuiverWorld.builder()
                .capacity(creatures)
                .service(terrain)
                .service(tiles)
                .with(actions);
        sight = keepingViews ? new SightSystem() : null;
        world = (sight == null ? builder : builder.with(sight)).build();
        minds = world.table(Minds.class);
        actions.reserve(creatures);
    }

    @Override
    void spawn(int x, int y, long dice, int firstDelay) {
        int creature = tiles.spawn(CREATURE, Kinds.CREATURE, x, y);
        minds.target[minds.row(creature)] = NO_TARGET;
        if (sight != null) {
            sight.add(creature, RADIUS);
        }
        actions.schedule(step, firstDelay, world.handle(creature), dice);
    }

    @Override
    void frame() {
        world.process();
    }

    @Override
    int tile(int creature) {
        return tiles.tile(creature);
    }

    @Override
    int target(int creature) {
        return minds.target[minds.row(creature)];
    }

    private void step(int creature, long lastDice) {
        long dice = Dice.roll(lastDice);
        int x = tiles.x(creature) + dx(dice);
        int y = tiles.y(creature) + dy(dice);
        if (terrain.isWalkable(x, y) && !tiles.isOccupied(x, y, Kinds.CREATURE)) {
            tiles.move(creature, x, y);
        }
        minds.target[minds.row(creature)] = look(creature);
        looks++;
        actions.schedule(step, delay(dice), world.handle(creature), dice);
    }

    private int look(int creature) {
        if (sight != null) {
            return sight.nearestVisible(creature, Kinds.CREATURE);
        }
        fieldOfView.cast(tiles.x(creature), tiles.y(creature), RADIUS, view);
        return tiles.nearestTo(creature, view, Kinds.CREATURE);
    }
}
