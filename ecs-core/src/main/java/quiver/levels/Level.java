package quiver.levels;

import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.internal.world.moving.ParkedClaims;
import quiver.services.Service;
import quiver.state.Snapshot;
import quiver.world.QuiverPlugin;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

/**
 * One of a game's {@link Levels}. As a plugin, it gives a world the level's name and seed and the shared services.
 * Systems get it, and the {@code Levels}, by declaring a field.
 */
public final class Level implements QuiverPlugin, Service {
    private final transient Levels levels;
    private final String name;

    /** Null while it is frozen or being built, and once it is gone. */
    transient @Nullable QuiverWorld world;

    transient @Nullable Frozen frozen;

    /** How many of the ledger's deaths its world has been told of. */
    int deathsHeard;

    /** What is kept of a frozen level: its state, the hash of that, the sorted handles of its entities, and its {@link ParkedClaims}. */
    @SuppressWarnings("ArrayRecordComponent")
    record Frozen(@Nullable Snapshot snapshot, long hash, long[] residents, Map<String, LongSet> claims) {
        Frozen with(Snapshot loaded) {
            return new Frozen(loaded, hash, residents, claims);
        }
    }

    Level(Levels levels, String name) {
        this.levels = levels;
        this.name = name;
    }

    public String name() {
        return name;
    }

    /** A seed for its world and its map, made from the game's seed and the level's name. */
    public long seed() {
        return levels.seedOf(name);
    }

    /** Its world, which is thawed if need be. A freeze or a load replaces the world, so do not keep it past one. */
    public QuiverWorld world() {
        return world != null ? world : levels.thaw(this);
    }

    public boolean isFrozen() {
        return frozen != null;
    }

    /** Whether an entity is alive on this level. A frozen level answers without thawing. */
    public boolean contains(long handle) {
        if (world != null) {
            return world.resolve(handle) != QuiverWorld.NO_ENTITY;
        }
        return frozen != null && Arrays.binarySearch(frozen.residents, handle) >= 0;
    }

    /** The entities on other levels that this one's hold by an exclusive relation. */
    LongSet claims(String relation) {
        if (world != null) {
            return world.service(ParkedClaims.class).targetsOf(relation);
        }
        return frozen == null ? LongSets.EMPTY_SET : frozen.claims.getOrDefault(relation, LongSets.EMPTY_SET);
    }

    @Override
    public void setup(WorldBuilder builder) {
        levels.setUp(this, builder);
    }

    @Override
    public String toString() {
        return name;
    }
}
