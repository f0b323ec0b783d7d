package quiver.sight;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import quiver.index.TileIndex;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.StoredColumns;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.tiles.TileSet;

/**
 * Saves and restores the viewers of a world, and their parties. A view that is up to date follows from the terrain, so
 * only stale ones are stored: the deltas that they have yet to publish are part of the future.
 */
final class SightState {
    private final Viewers viewers;
    private final TileIndex tiles;
    private final Parties parties;
    private final RecordColumn radii;
    private final StoredColumns stored;
    private final ViewShapes shapes;
    private final StoredOpacity opacity;

    /** @param giveSight adds a viewer where its entity is, or changes its radius */
    SightState(Viewers viewers, TileIndex tiles, OpaqueEntities opaque, RecordColumn.Setter giveSight) {
        this.viewers = viewers;
        this.tiles = tiles;
        parties = viewers.parties();
        radii = viewers.table.addColumn(new RecordColumn("radius", int.class, this::radius)
                .within(0, FieldOfView.UNLIMITED)
                .restoredBy(giveSight)
                .grantedBy(giveSight));
        stored = new StoredColumns().with("radii", radii);
        shapes = new ViewShapes(viewers, giveSight);
        opacity = new StoredOpacity(viewers.opacity, opaque);
    }

    private int radius(int viewer) {
        int reach = viewers.reach(viewer);
        return reach == FieldOfView.reach(FieldOfView.UNLIMITED) ? FieldOfView.UNLIMITED : reach;
    }

    void save(StateWriter out) {
        int[] entities = viewers.table.entities();
        stored.save(entities, out);
        shapes.save(entities, out);
        opacity.save(out);
        StateWriter named = out.section("namedParties");
        parties.byName().forEach((name, party) -> saveMembers(name, party, named));
        StateWriter others = out.section("parties");
        List<Party> unnamed = parties.unnamed();
        IntStream.range(0, unnamed.size()).forEach(i -> saveMembers(Integer.toString(i), unnamed.get(i), others));
        if (!out.isForHash()) {
            int[] stale = IntStream.of(entities).filter(viewers::isStale).toArray();
            out.putArray("queue", viewers.queue())
                    .putArray("stale", stale)
                    .put("effort", viewers.terrainWatch().effort());
            StoredSets.save(stale.length, i -> viewers.lastCastView(stale[i]), out.section("staleViews"));
        }
    }

    /** Nobody hears of a change, since no view has changed. */
    void load(StateReader in) {
        StoredColumns.Loaded loaded = stored.read(in);
        int[] entities = loaded.entities;
        for (int i = 1; i < entities.length; i++) {
            if (entities[i - 1] >= entities[i]) {
                throw in.error("entities", "are out of order");
            }
        }
        int[] queue = in.getInts("queue", in.length("queue"), 0, Integer.MAX_VALUE);
        int[] stale = viewersIn(in, "stale", entities);
        long effort = in.has("effort") ? in.getLong("effort", TerrainWatch.ALL_STALE, Long.MAX_VALUE / 2) : 0;
        StoredSets views = new StoredSets(in.section("staleViews"), stale.length, tiles.width(), tiles.height());

        for (int i = 0; i < stale.length; i++) {
            int reach = FieldOfView.reach(loaded.ints(radii)[Arrays.binarySearch(entities, stale[i])]);
            in.require(
                    views.fits(
                            i,
                            viewers.fieldOfView().blocksWide(reach),
                            viewers.fieldOfView().blocksHigh(reach)),
                    "staleViews",
                    "are wider than their radii");
        }
        opacity.load(in);
        Runnable restoreShapes = shapes.read(in, entities);
        in.then(() -> {
            loaded.restore();
            restoreShapes.run();
            viewers.castRestored();
            IntStream.of(queue).forEach(viewers::enqueue);
            TileSet view = new TileSet();
            IntStream.range(0, stale.length).forEach(i -> viewers.storeStale(stale[i], views.get(i, view)));
            viewers.terrainWatch().setEffort(effort);
        });
        loadParties(in, entities);
    }

    private void loadParties(StateReader in, int[] entities) {
        StateReader named = in.section("namedParties");
        for (String name : named.names()) {
            int[] members = viewersIn(named, name, entities);
            in.then(() -> IntStream.of(members).forEach(parties.named(name)::restore));
        }
        StateReader others = in.section("parties");
        List<Party> unnamed = parties.unnamed();
        for (String name : others.names()) {
            int[] members = viewersIn(others, name, entities);
            int index = in.checked("parties", () -> Integer.parseInt(name));
            others.require(
                    index >= 0 && index < unnamed.size(),
                    name,
                    "is a party that this world has not made. Make it before loading, or use party(name)");
            in.then(() -> IntStream.of(members).forEach(unnamed.get(index)::restore));
        }
    }

    private static void saveMembers(String name, Party party, StateWriter out) {
        if (party.size() > 0) {
            out.putArray(name, party.members());
        }
    }

    static int[] viewersIn(StateReader in, String name, int[] all) {
        int[] listed = in.getEntities(name);
        in.require(
                IntStream.of(listed).allMatch(entity -> Arrays.binarySearch(all, entity) >= 0),
                name,
                "lists the blind");
        return listed;
    }
}
