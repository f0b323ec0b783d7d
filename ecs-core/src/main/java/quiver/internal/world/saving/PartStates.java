package quiver.internal.world.saving;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import quiver.internal.listeners.Failures;
import quiver.internal.state.Catalog;
import quiver.internal.state.Part;
import quiver.internal.state.SavedMarks;
import quiver.internal.state.SnapshotReader;
import quiver.internal.state.SnapshotWriter;
import quiver.internal.state.StoredState;
import quiver.internal.world.Settings;
import quiver.state.SaveException;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.world.QuiverWorld;

/** The services and systems of a world, and the saved state of those that have any. */
public final class PartStates {
    /** The services that the world owns, and then its systems. */
    public final List<Object> members;

    private final Catalog catalog;
    private final SavedMarks marks;
    private final List<Object> borrowed;
    private final List<Object> named;
    private final Part[] parts;
    private final List<Ownership> ownerships = new ArrayList<>();

    PartStates(QuiverWorld world, Settings settings, Catalog catalog) {
        this.catalog = catalog;
        marks = new SavedMarks(catalog, Ownership::isClaimed);
        borrowed = settings.borrowed();
        named = List.copyOf(new TreeMap<>(settings.named()).values());
        members = Stream.concat(settings.ownedServices().stream(), world.systems().stream())
                .toList();
        borrowed.forEach(catalog::namePart);
        members.forEach(catalog::namePart);
        members.forEach(member -> SavedMarks.checkFields(member.getClass()));
        parts = members.stream()
                .filter(member -> Part.hasState(member.getClass())
                        || !ArtemisFields.of(member).isEmpty())
                .map(member -> new Part(member, catalog, ArtemisFields.of(member)))
                .toArray(Part[]::new);
    }

    /** Every object is named before any is remembered, since one may refer to another. */
    void refresh(boolean building) {
        for (Part part : parts) {
            part.refresh(building);
            part.nameConstants(catalog::name);
        }
        Arrays.stream(parts).forEach(Part::rememberStart);
    }

    /** Each service, system and nested object that has state. */
    Stream<Object> objects() {
        return Arrays.stream(parts).flatMap(Part::objects);
    }

    void checkMarks(Consumer<SnapshotWriter> state) {
        List<Object> holders = Stream.of(members.stream(), objects(), named.stream())
                .flatMap(each -> each)
                .toList();
        marks.check(holders, state);
    }

    void claim() {
        objects().forEach(object -> ownerships.add(Ownership.claim(object)));
    }

    public void release() {
        ownerships.forEach(Ownership::release);
        ownerships.clear();
    }

    void refuseIfShared(String what) {
        for (int i = 0; i < ownerships.size(); i++) {
            Object shared = ownerships.get(i).ifShared();
            // A reset leaves terrain alone.
            if (shared != null && !(shared instanceof Terrain && what.equals("reset"))) {
                throw new SaveException("This world cannot be " + what + ", since another owns its "
                        + shared.getClass().getSimpleName() + " too. Give it to one world by service() and to the rest"
                        + " by borrow(), or dispose() a world that is no longer in use.");
            }
        }
    }

    void save(SnapshotWriter out) {
        Arrays.stream(parts).forEach(part -> part.save(out.section(part.name())));
    }

    /** A hash of the parts that cannot be given their stored state without being reset first. */
    long hashOfStateful() {
        return StoredState.hash(
                catalog,
                out -> Arrays.stream(parts)
                        .filter(PartStates::isStateful)
                        .forEach(part -> part.save(out.section(part.name()))));
    }

    /** Those that are {@link Stateful} must have been reset, or else be left out. */
    void load(SnapshotReader in, boolean withStateful) {
        Set<String> unknown = new LinkedHashSet<>(in.names());
        List<Part> addedSince = new ArrayList<>();
        for (Part part : parts) {
            boolean isStored = unknown.remove(part.name());
            if (!withStateful && isStateful(part)) {
                continue;
            }
            if (isStored) {
                part.load(in.section(part.name()));
            } else {
                addedSince.add(part);
            }
        }
        addedSince.forEach(part -> in.then(part::startLate));
        // Before it was borrowed, each world stored its own copy of a service. The owner loads one.
        borrowed.stream()
                .filter(Ownership::isClaimed)
                .forEach(service -> unknown.remove(Catalog.storedName(service.getClass())));
        unknown.forEach(in::drop);
    }

    void reset(Failures failures) {
        for (Part part : parts) {
            try {
                part.reset();
            } catch (Throwable e) {
                failures.add(e);
            }
        }
    }

    /** With entities alive, one part may tell another as it lets go of them. So they go in reverse, and then again. */
    void resetStateful(Failures failures) {
        List<Part> stateful =
                Arrays.stream(parts).filter(PartStates::isStateful).toList();
        for (int i = stateful.size() - 1; i >= 0; i--) {
            failures.guard(stateful.get(i)::reset);
        }
        stateful.forEach(part -> failures.guard(part::reset));
    }

    private static boolean isStateful(Part part) {
        return part.objects().anyMatch(Stateful.class::isInstance);
    }
}
