package quiver.levels;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import quiver.internal.world.moving.ParkedClaims;
import quiver.state.Restoration;
import quiver.state.SaveException;
import quiver.state.SaveFile;
import quiver.state.SavedAs;
import quiver.state.Snapshot;
import quiver.state.StateHasher;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

/**
 * Holds a game's levels as worlds or as snapshots, and turns them into a file and back. The ledger and the shared
 * services belong to one more world, which has no entities and never runs, so they are saved as any service is.
 */
final class LevelStore {
    /** The name of that world's snapshot. */
    static final String SHARED = "@shared";

    Ledger ledger = new Ledger();

    private final LevelFactory factory;
    private final Function<String, Level> newLevel;
    private final QuiverWorld shared;
    private final boolean sharesServices;

    @SavedAs("levels")
    private static final class SavedLedger implements Stateful {
        private final transient LevelStore store;

        SavedLedger(LevelStore store) {
            this.store = store;
        }

        @Override
        public void save(StateWriter out) {
            store.ledger.save(out);
        }

        @Override
        public void load(StateReader in) {
            Ledger loaded = Ledger.load(in, store.newLevel);
            in.then(() -> store.ledger = loaded);
        }

        @Override
        public void reset() {
            store.ledger = new Ledger();
        }
    }

    LevelStore(LevelFactory factory, Function<String, Level> newLevel, WorldBuilder shared, boolean sharesServices) {
        this.factory = factory;
        this.newLevel = newLevel;
        this.sharesServices = sharesServices;
        this.shared = shared.name(SHARED).service(new SavedLedger(this)).build();
    }

    long seed() {
        return shared.seed();
    }

    /** Builds and populates a level. If either fails, there is no such level. */
    void create(String name) {
        Level level = newLevel.apply(name);
        level.world = build(level);
        level.deathsHeard = ledger.deaths.size();
        ledger.add(level);
        ledger.touch(level);
        try {
            factory.populate(level);
        } catch (RuntimeException | Error e) {
            remove(level);
            throw e;
        }
    }

    void freeze(Level level) {
        QuiverWorld world = level.world();
        level.frozen = new Level.Frozen(
                world.snapshot(),
                world.stateHash(),
                Border.residentsOf(world),
                world.service(ParkedClaims.class).copy());
        ledger.awake.remove(level);
        release(level);
    }

    /** Freezes the least recently used, but never the current level. */
    void freezeAllBut(int mostAwake) {
        List<Level> awake = ledger.awake;
        while (awake.size() > mostAwake) {
            freeze(awake.get(awake.get(0).equals(ledger.current) ? 1 : 0));
        }
    }

    /** If the snapshot cannot be loaded, the level stays frozen. */
    void thaw(Level level) {
        Level.Frozen frozen = level.frozen;
        Snapshot snapshot = snapshotOf(level);
        level.frozen = null;
        ledger.touch(level);
        try {
            restore(level, snapshot);
        } catch (RuntimeException | Error e) {
            ledger.awake.remove(level);
            level.frozen = frozen;
            throw e;
        }
    }

    void remove(Level level) {
        ledger.remove(level);
        level.frozen = null;
        release(level);
    }

    long hash() {
        StateHasher hasher = new StateHasher();
        hasher.add(shared.stateHash());
        for (Level level : ledger.levels.values()) {
            hasher.add(
                    level.frozen != null ? level.frozen.hash() : level.world().stateHash());
        }
        return hasher.hash();
    }

    SaveFile save() {
        Map<String, Snapshot> snapshots = new LinkedHashMap<>();
        ledger.levels.forEach((name, level) -> snapshots.put(name, snapshotOf(level)));
        snapshots.put(SHARED, shared.snapshot());
        return new SaveFile().with(snapshots);
    }

    /** The factory may read shared state, so that is loaded first, and put back if a level fails. */
    List<String> load(SaveFile file) {
        boolean hasLedger = file.names().contains(SHARED);
        if (!hasLedger && (sharesServices || file.names().isEmpty())) {
            throw new SaveException("Cannot load this save: Levels did not write it, so it lacks "
                    + (sharesServices ? "the shared services. Load it into Levels that share none." : "any level."));
        }
        Ledger old = ledger;
        Snapshot oldShared = shared.snapshot();
        Restoration sharedPart = shared.prepare(hasLedger ? file.snapshot(SHARED) : oldShared);
        List<String> dropped = new ArrayList<>();
        try {
            dropped.addAll(sharedPart.apply());
            ledger = hasLedger ? ledger : ledgerOf(file.names());
            List<Level> awake = new ArrayList<>();
            for (Level level : List.copyOf(ledger.levels.values())) {
                if (level.frozen != null) {
                    dropped.addAll(loadFrozen(level, level.frozen.with(file.snapshot(level.name()))));
                } else {
                    awake.add(level);
                }
            }
            awake.forEach(level -> dropped.addAll(restore(level, file.snapshot(level.name()))));
        } catch (RuntimeException | Error e) {
            if (!ledger.equals(old)) {
                releaseAll(ledger);
            }
            shared.restore(oldShared);
            ledger = old;
            throw e;
        }
        releaseAll(old);
        return dropped;
    }

    void dispose() {
        releaseAll(ledger);
        ledger = new Ledger();
        shared.dispose();
    }

    /** For a file of worlds alone: all are awake, and the first is current. */
    private Ledger ledgerOf(List<String> names) {
        Ledger made = new Ledger();
        names.forEach(name -> made.add(newLevel.apply(name)));
        made.awake.addAll(made.levels.values());
        made.current = made.awake.get(0);
        made.beganAsOneWorld = names.size() == 1;
        return made;
    }

    /** Checks the snapshot now, since a player who met the error on the stairs might have saved over the last good file. */
    private List<String> loadFrozen(Level level, Level.Frozen frozen) {
        level.frozen = null;
        level.world = build(level);
        try {
            return level.world
                    .prepare(Objects.requireNonNull(frozen.snapshot()))
                    .dropped();
        } finally {
            release(level);
            level.frozen = frozen;
        }
    }

    private List<String> restore(Level level, Snapshot snapshot) {
        // Listeners of the load may ask the level for its world.
        level.world = build(level);
        try {
            return level.world.restore(snapshot);
        } catch (RuntimeException | Error e) {
            release(level);
            throw e;
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private QuiverWorld build(Level level) {
        QuiverWorld world = factory.build(level);
        if (!world.hasService(Level.class)
                || world.service(Level.class) != level
                || !world.name().equals(ledger.worldName(level.name()))) {
            throw new IllegalStateException("The world that was built for " + level
                    + " is not that level's. Build a new one with(level), and give it no other name.");
        }
        return world;
    }

    private static Snapshot snapshotOf(Level level) {
        return level.frozen != null
                ? Objects.requireNonNull(level.frozen.snapshot())
                : level.world().snapshot();
    }

    private static void releaseAll(Ledger ledger) {
        for (Level level : ledger.levels.values()) {
            level.frozen = null;
            release(level);
        }
    }

    private static void release(Level level) {
        QuiverWorld world = level.world;
        level.world = null;
        if (world != null) {
            world.dispose();
        }
    }
}
