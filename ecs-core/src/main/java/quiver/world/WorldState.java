package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.Component;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.events.EventChannel;
import quiver.state.Catalog;
import quiver.state.Part;
import quiver.state.Restoration;
import quiver.state.Snapshot;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Hashes, saves, loads and resets a whole world, from one description of each of its parts. */
final class WorldState {
    /** How many times a listener may answer a despawn with a spawn, which must be despawned in turn. */
    private static final int MAX_DESPAWN_ROUNDS = 64;

    final ComponentState components;
    final ManagerState managers;
    final WorldLinks links;

    /** The services and then the systems. */
    final List<Object> members;

    private final QuiverWorld world;
    private final Catalog catalog;
    private final IdState ids;
    private final TableState tables;
    private final Part[] parts;
    private final EventChannel<Restart> restarts;
    private @Nullable RuntimeException listenerFailure;

    WorldState(QuiverWorld world, WorldBuilder.Settings settings) {
        this.world = world;
        components = new ComponentState(world);
        managers = new ManagerState(world);
        links = new WorldLinks(world);
        catalog = new Catalog(links);
        ids = new IdState(world);
        tables = new TableState(world);
        restarts = world.events(Restart.class);
        members = Stream.concat(settings.services().stream(), world.systems().stream())
                .toList();
        members.forEach(catalog::namePart);
        settings.named().forEach(catalog::name);
        settings.savedTypes().forEach(this::register);
        parts = members.stream()
                .filter(member -> Part.hasState(member.getClass()))
                .map(member -> new Part(member, catalog))
                .toArray(Part[]::new);
    }

    /** With all that the world has come to know since it was built. */
    Catalog catalog() {
        links.refresh();
        components
                .mappers()
                .values()
                .forEach(mapper -> catalog.register(mapper.getType().getType()));
        Arrays.stream(parts).forEach(part -> part.nameConstants(catalog::name));
        return catalog;
    }

    long hash() {
        return Snapshot.hash(catalog(), this::save);
    }

    Snapshot snapshot() {
        world.beginWork(false);
        try {
            world.loop.sync();
            return Snapshot.of(catalog(), this::save);
        } finally {
            world.endWork();
        }
    }

    Restoration prepare(Snapshot snapshot) {
        return snapshot.prepare(catalog(), this::load, this::whileLoading);
    }

    void reset(long seed) {
        world.beginWork(true);
        try {
            clear();
            world.ids.rewind();
            world.streams.reseed(seed);
        } finally {
            world.endWork();
        }
        announce(Restart.RESET);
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

    private void save(StateWriter out) {
        int[] living = world.generations.living();
        ids.save(out.section("ids"));
        world.clock().save(out.section("clock"), world.delta);
        world.streams.save(out.section("random"));
        components.save(living, out.section("components"));
        tables.save(out.section("tables"));
        managers.save(living, out.section("managers"));
        out.put(
                "disabled",
                logic().filter(system -> !system.isEnabled())
                        .map(WorldState::nameOf)
                        .sorted()
                        .toList());
        StateWriter partsOut = out.section("parts");
        Arrays.stream(parts).forEach(part -> part.save(partsOut.section(part.name())));
    }

    private void load(StateReader in) {

        links.expect(ids.load(in.section("ids")));
        world.clock().load(in.section("clock"), world);
        world.streams.load(in.section("random"));
        components.load(in.section("components"), IntUnaryOperator.identity());
        tables.load(in.section("tables"));
        managers.load(in.section("managers"));
        List<String> disabled = in.getTexts("disabled");
        in.then(() -> logic().forEach(system -> system.setEnabled(!disabled.contains(nameOf(system)))));
        StateReader partsIn = in.section("parts");
        Set<String> unknown = new LinkedHashSet<>(partsIn.names());
        List<Part> addedSince = new ArrayList<>();
        for (Part part : parts) {
            if (unknown.remove(part.name())) {
                part.load(partsIn.section(part.name()));
            } else {
                addedSince.add(part);
            }
        }
        in.then(() -> addedSince.forEach(Part::startLate));
        unknown.forEach(partsIn::drop);
    }

    private void whileLoading(Runnable changes) {
        world.beginWork(true);
        try {
            clear();
            changes.run();
            world.loop.sync();
        } finally {
            world.endWork();
        }
        announce(Restart.LOAD);
    }

    private void clear() {
        listenerFailure = null;
        int rounds = 0;
        do {
            if (rounds++ == MAX_DESPAWN_ROUNDS) {
                throw new IllegalStateException("The world cannot be emptied, since a listener spawns an entity for "
                        + "each that is despawned. Have it test isRearranging().");
            }
            despawnAll();
            world.loop.sync();
            world.purge();
        } while (world.entityCount() > 0);
        world.clock().reset();
        for (Part part : parts) {
            part.reset();
        }
    }

    // A despawn is completed even if a listener throws, so the rest can be too.
    private void despawnAll() {
        for (int entity = 0; entity < world.generations.idsIssued(); entity++) {
            try {
                world.delete(entity);
            } catch (RuntimeException e) {
                listenerFailure = listenerFailure == null ? e : listenerFailure;
            }
        }
    }

    private void announce(Restart restart) {
        RuntimeException failure = listenerFailure;
        listenerFailure = null;
        restarts.publish(restart);
        if (failure != null) {
            throw failure;
        }
    }

    /** The systems whose being switched off changes the future. */
    private Stream<BaseSystem> logic() {
        return world.systems().stream().filter(Systems::isOfTheSimulation);
    }

    private static String nameOf(BaseSystem system) {
        return Catalog.storedName(system.getClass());
    }
}
