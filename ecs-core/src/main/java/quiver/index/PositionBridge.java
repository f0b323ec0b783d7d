package quiver.index;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.IntBag;
import java.util.BitSet;
import quiver.tiles.Tile;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/**
 * Keeps the {@link TileIndex} and a game's own position component in step, so that systems written for either see the
 * moves of the other. It is for an Artemis game that takes on the index without rewriting its systems.
 *
 * <p>The index learns of changes to the component when this system runs, so add it after the systems that write
 * positions and before those that query. An entity without the component, or whose position is off the map, is off the
 * index's map, as is a large one that would reach over the edge. A large entity's position is in its top left tile.
 * The component learns of changes to the index at once: a move writes it, placing adds it, and lifting
 * removes it. A despawned entity keeps it for Artemis' listeners to read.
 *
 * <p>A frame reads every position, since a write to a component cannot be observed. Nothing allocates in steady state.
 *
 * <p>Removing the component takes the entity off the map after the system that removed it.
 */
@SuppressWarnings("NullAway.Init")
public abstract class PositionBridge<P extends Component> extends QuiverSystem {
    private final Class<P> type;
    private final BitSet despawning = new BitSet();
    private int following = QuiverWorld.NO_ENTITY;
    private TileIndex tiles;

    @SkipWire
    private ComponentMapper<P> positions;

    @SkipWire
    private EntitySubscription placed;

    protected PositionBridge(Class<P> type) {
        this.type = type;
    }

    /** The column of the tile that a position is in. */
    protected abstract int x(P position);

    protected abstract int y(P position);

    /** Puts a position on a tile. It is not called for one that is in that tile already, so fractions are kept. */
    protected abstract void set(P position, int x, int y);

    /** The entity's one {@linkplain Kinds kind}. It is asked each frame, and overrules any that was given to the index. */
    protected abstract long kind(int entity);

    /** Updates the index with one entity's position now, for a query that cannot wait until this system runs. */
    public final void update(int entity) {
        world.checkAlive(entity);
        int outer = following;
        following = entity;
        try {
            follow(entity);
        } finally {
            following = outer;
        }
    }

    @Override
    protected final void setWorld(World artemis) {
        super.setWorld(artemis);
        positions = world.getMapper(type);
        placed = world.getAspectSubscriptionManager().get(Aspect.all(type));
        placed.addSubscriptionListener(new Removals());
        world.service(TileIndex.class).addListener(new WriteBack());
    }

    @Override
    protected final void initialize() {
        // Later listeners are called first, so this one comes before the index's own.
        world.onDespawn(entity -> despawning.set(entity, tiles.isOnMap(entity)));
    }

    @Override
    protected final void processSystem() {
        updateLiving(placed.getEntities());
    }

    private void updateLiving(IntBag entities) {
        for (int i = 0; i < entities.size(); i++) {
            if (world.isAlive(entities.get(i))) {
                update(entities.get(i));
            }
        }
    }

    private void follow(int entity) {
        P position = positions.has(entity) ? positions.get(entity) : null;
        if (position == null || !tiles.piles.sizes.fits(tiles.size(entity), x(position), y(position))) {
            if (tiles.isOnMap(entity)) {
                tiles.lift(entity);
            }
            return;
        }
        long kind = kind(entity);
        if (tiles.kind(entity) != kind || kind == 0) {
            tiles.place(entity, kind, x(position), y(position));
        } else if (tiles.tile(entity) != Tile.of(x(position), y(position))) {
            tiles.move(entity, x(position), y(position));
        }
    }

    private final class Removals implements EntitySubscription.SubscriptionListener {
        @Override
        public void inserted(IntBag entities) {}

        @Override
        public void removed(IntBag entities) {
            updateLiving(entities);
        }
    }

    private final class WriteBack implements PlacementListener {
        @Override
        public void placed(int entity, int x, int y) {
            P position = positions.create(entity);
            if (x(position) != x || y(position) != y) {
                set(position, x, y);
            }
        }

        @Override
        public void lifted(int entity) {
            if (despawning.get(entity)) {
                despawning.clear(entity);
            } else if (entity != following) {
                positions.remove(entity);
            }
        }
    }
}
