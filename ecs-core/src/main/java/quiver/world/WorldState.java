package quiver.world;

import com.artemis.Component;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import quiver.internal.state.Catalog;
import quiver.internal.state.SavedMarks;
import quiver.internal.state.SnapshotReader;
import quiver.internal.state.SnapshotWriter;
import quiver.internal.state.StoredState;
import quiver.state.Restoration;
import quiver.state.Snapshot;
import quiver.tiles.TerrainType;

/** Hashes, saves and reads a whole world, from one description of each of its parts. */
final class WorldState {
    final ComponentState components;
    final ManagerState managers;
    final WorldLinks links;
    final PartStates parts;
    final Restarter restarter;
    final EntityIdFields entityIds;

    private final QuiverWorld world;
    private final Catalog catalog;
    private final IdState ids;
    private final TableState tables;
    private final StoredClasses classes;
    private final SystemSwitches switches;

    WorldState(QuiverWorld world, WorldBuilder.Settings settings) {
        this.world = world;
        components = new ComponentState(world);
        managers = new ManagerState(world);
        links = new WorldLinks(world, components);
        catalog = new Catalog(links, settings.saveRules());
        ids = new IdState(world);
        tables = new TableState(world);
        switches = new SystemSwitches(world);
        TerrainType.BUILT_IN.forEach(type -> catalog.name("the terrain type " + type.name(), type));
        world.flags.nameConstants(catalog::name);
        settings.named().forEach(catalog::name);
        settings.savedTypes().forEach(this::register);
        classes = new StoredClasses(world, components);
        parts = new PartStates(world, settings, catalog);
        refresh(true);
        entityIds = new EntityIdFields(world, parts.objects());
        restarter = new Restarter(world, parts);
    }

    /** Call once the game's own start-up has run. It refuses each mark that cannot take effect. */
    void finishBuilding() {
        refresh(true);
        world.tables.bindings().forEach(binding -> ReferenceMarks.check(binding.table.getClass()));
        catalog.registeredClasses().forEach(type -> {
            SavedMarks.checkFields(type);
            ReferenceMarks.check(type);
        });
        parts.checkMarks(this::save);
        entityIds.findMarks();
        parts.claim();
    }

    /** With all that the world has come to know since it was built. */
    Catalog catalog() {
        refresh(false);
        return catalog;
    }

    long hash() {
        return StoredState.hash(catalog(), this::save);
    }

    Snapshot snapshot() {
        world.beginWork(false);
        try {
            parts.refuseIfShared("saved");
            Catalog current = catalog();
            parts.checkMarks(this::save);
            return StoredState.of(current, this::save);
        } finally {
            world.endWork();
        }
    }

    Restoration prepare(Snapshot snapshot) {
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
                storedIds = ids.load(in.section("ids"), in.section("random").getLong("seed"));
                pending = PendingChanges.load(world, components, in, storedIds);
            }
            IdState.Stored stored = Objects.requireNonNull(storedIds);
            in.then(first ? stored::create : stored::renumber);
            world.clock().load(in.section("clock"), world);
            world.streams.load(in.section("random"));
            links.expect(stored.generations(), pending().leavingDead());
            List<Runnable> fills = components.load(in.section("components"), IntUnaryOperator.identity(), first);
            tables.load(in.section("tables"), first ? pending() : null);
            fills.forEach(in::then);
            managers.load(in.section("managers"));
            links.expect(stored.generations(), new BitSet());
            world.flags.load(in);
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
            world.tables.bindingOf(type);
        } else if (Component.class.isAssignableFrom(type)) {
            world.getMapper(type.asSubclass(Component.class));
        } else {
            catalog.register(type);
        }
    }

    private void save(SnapshotWriter out) {
        PendingChanges pending = out.isForHash() ? PendingChanges.none(world) : PendingChanges.of(world, components);
        int[] entities = pending.withLeavingDead(world.generations.living());
        ids.save(out.section("ids"));
        world.clock().save(out.section("clock"), world.delta);
        world.streams.save(out.section("random"));
        components.save(entities, pending.lingering(), true, out.section("components"));
        tables.save(out.section("tables"));
        managers.save(entities, out.section("managers"));
        world.flags.save(out);
        switches.save(out);
        parts.save(out.section("parts"));
        if (!out.isForHash()) {
            pending.save(out);
            classes.save(out);
        }
    }
}
