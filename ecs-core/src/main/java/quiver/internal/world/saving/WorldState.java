package quiver.internal.world.saving;

import com.artemis.Component;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.Generations;
import quiver.internal.ids.IdKeys;
import quiver.internal.state.Catalog;
import quiver.internal.state.SavedMarks;
import quiver.internal.state.SnapshotReader;
import quiver.internal.state.SnapshotWriter;
import quiver.internal.state.StoredState;
import quiver.internal.world.Phase;
import quiver.internal.world.Settings;
import quiver.internal.world.references.CarriedFields;
import quiver.internal.world.references.EntityIdFields;
import quiver.internal.world.references.ReferenceMarks;
import quiver.internal.world.schedule.Sync;
import quiver.state.Restoration;
import quiver.state.Snapshot;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** Hashes, saves and reads a whole world, from one description of each of its parts. */
public final class WorldState {
    public final ComponentState components;
    public final ManagerState managers;
    public final WorldLinks links;
    public final PartStates parts;
    public final Restarter restarter;
    public final EntityIdFields entityIds;
    public final CarriedFields carried;

    private final QuiverWorld world;
    private final Stores stores;
    private final Phase phase;
    private final Catalog catalog;
    private final IdState ids;
    private final TableState tables;
    private final StoredClasses classes;
    private final SystemSwitches switches;

    public WorldState(QuiverWorld world, Settings settings, Stores stores, Phase phase, Sync sync) {
        this.world = world;
        this.stores = stores;
        this.phase = phase;
        Generations generations = stores.ids().generations;
        components = new ComponentState(world, stores.artemis(), stores.tables());
        managers = new ManagerState(world, generations);
        links = new WorldLinks(world, generations, stores.streams(), components);
        catalog = new Catalog(links, settings.saveRules());
        ids = new IdState(stores.ids(), stores.artemis());
        tables = new TableState(world, stores.tables());
        switches = new SystemSwitches(world);
        TerrainType.BUILT_IN.forEach(type -> catalog.name("the terrain type " + type.name(), type));
        stores.flags().nameConstants(catalog::name);
        settings.named().forEach(catalog::name);
        settings.savedTypes().forEach(this::register);
        classes = new StoredClasses(world, stores.tables(), components);
        parts = new PartStates(world, settings, catalog);
        refresh(true);
        entityIds = new EntityIdFields(
                world, generations, stores.artemis(), stores.tables(), this::catalog, parts.objects());
        carried = new CarriedFields(world, generations, stores.artemis(), stores.tables(), this::catalog);
        restarter = new Restarter(world, stores, phase, sync, parts, entityIds);
        sync.beforeFreeingIds(entityIds::forgetTheDead);
    }

    /** Call once the game's own start-up has run. It refuses each mark that cannot take effect. */
    public void finishBuilding() {
        refresh(true);
        stores.tables().bindings().forEach(binding -> ReferenceMarks.check(binding.table.getClass()));
        catalog.registeredClasses().forEach(type -> {
            SavedMarks.checkFields(type);
            ReferenceMarks.check(type);
        });
        parts.checkMarks(this::save);
        entityIds.findMarks();
        carried.findMarks();
        parts.claim();
    }

    /** With all that the world has come to know since it was built. */
    public Catalog catalog() {
        refresh(false);
        return catalog;
    }

    public long hash() {
        return StoredState.hash(catalog(), this::save);
    }

    /** What the hash covers, in a form that can be read but not loaded. */
    public Snapshot toInspect() {
        return StoredState.toInspect(catalog(), this::save);
    }

    public Snapshot snapshot() {
        phase.begin(false);
        try {
            parts.refuseIfShared("saved");
            Catalog current = catalog();
            parts.checkMarks(this::save);
            return StoredState.of(current, this::save);
        } finally {
            phase.end();
        }
    }

    public Restoration prepare(Snapshot snapshot) {
        parts.refuseIfShared("loaded");
        Loading loading = new Loading();
        return ((StoredState) snapshot).prepare(catalog(), loading::read, changes -> restarter.load(changes, loading));
    }

    /** One load. The snapshot is read a second time if listeners may have changed what the first reading put in place. */
    private final class Loading implements Restarter.Load {
        private IdState.@Nullable Stored storedIds;
        private @Nullable PendingChanges pending;
        private boolean reloadsParts = true;

        void read(SnapshotReader in) {
            boolean first = pending == null;
            if (first) {
                classes.meet(in);
                catalog();
                storedIds = ids.load(
                        in.section("ids"),
                        IdKeys.seedOf(world.name(), in.section("random").getLong("seed")));
                pending = noPendingChanges();
                pending.load(components, in, storedIds);
            }
            IdState.Stored stored = Objects.requireNonNull(storedIds);
            in.then(first ? stored::create : stored::renumber);
            stores.clock().load(in.section("clock"), world);
            stores.streams().load(in.section("random"));
            links.expect(stored.generations(), pending().leavingDead());
            List<Runnable> fills = components.load(in.section("components"), IntUnaryOperator.identity(), first);
            tables.load(in.section("tables"), first ? pending() : null);
            fills.forEach(in::then);
            managers.load(in.section("managers"));
            links.expect(stored.generations(), new BitSet());
            stores.flags().load(in);
            switches.load(in);
            parts.load(in.section("parts"), reloadsParts);
        }

        @Override
        public PendingChanges pending() {
            return Objects.requireNonNull(pending);
        }

        @Override
        public void reloadParts(boolean all) {
            reloadsParts = all;
        }
    }

    private PendingChanges noPendingChanges() {
        return new PendingChanges(world, stores.ids(), stores.artemis(), stores.tables());
    }

    private void refresh(boolean building) {
        links.refresh();
        components
                .mappers()
                .values()
                .forEach(mapper -> catalog.registerOwn(mapper.getType().getType()));
        parts.refresh(building);
    }

    private void register(Class<?> type) {
        if (Table.class.isAssignableFrom(type)) {
            stores.tables().bindingOf(type);
        } else if (Component.class.isAssignableFrom(type)) {
            world.getMapper(type.asSubclass(Component.class));
        } else {
            catalog.register(type);
        }
    }

    private void save(SnapshotWriter out) {
        PendingChanges pending = noPendingChanges();
        if (!out.isForHash()) {
            pending.collect(components);
        }
        int[] entities = pending.withLeavingDead(stores.ids().generations.living());
        ids.save(out.section("ids"));
        stores.clock().save(out.section("clock"), world.delta);
        stores.streams().save(out.section("random"));
        components.save(entities, pending.lingering(), true, out.section("components"));
        tables.save(out.section("tables"));
        managers.save(entities, out.section("managers"));
        stores.flags().save(out);
        switches.save(out);
        parts.save(out.section("parts"));
        if (!out.isForHash()) {
            pending.save(out);
            classes.save(out);
        }
    }
}
