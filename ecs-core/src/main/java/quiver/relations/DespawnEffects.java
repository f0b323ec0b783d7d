package quiver.relations;

import static quiver.world.QuiverWorld.NO_ENTITY;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import quiver.index.OnMap;
import quiver.index.TileIndex;
import quiver.internal.listeners.Failures;
import quiver.internal.storage.RecordTables;
import quiver.internal.world.DespawnListeners;
import quiver.tiles.Tile;
import quiver.world.DiedElsewhere;
import quiver.world.QuiverWorld;

/** Ends the links of entities as they despawn, and applies a relation's {@link OnTargetDespawn} to their sources. */
final class DespawnEffects {
    private final Links links;
    private final LinkGraph graph;
    private final QuiverWorld world;
    private final DespawnListeners despawns;
    private final RecordTables tables;
    private final @Nullable Containment containment;

    /** A stack of lists, since a listener of one drop may despawn another target. */
    private final IntArrayList waiting = new IntArrayList();

    DespawnEffects(Links links) {
        this.links = links;
        graph = links.graph;
        world = links.world;
        despawns = world.service(DespawnListeners.class);
        tables = world.service(RecordTables.class);
        containment = world.hasService(Containment.class) ? world.service(Containment.class) : null;
    }

    void subscribe() {
        despawns.addLast(this::endLinks);
        world.events(DiedElsewhere.class).subscribe(death -> targetDiedElsewhere(death.handle()));
        if (links.rules.onTargetDespawn == OnTargetDespawn.DROP && world.hasService(TileIndex.class)) {
            // This is added after the tile index's listener, so it is called while the target still has its tile.
            TileIndex tiles = world.service(TileIndex.class);
            world.onDespawn(target -> dropSources(tiles, target));
        }
    }

    static boolean hasMap(QuiverWorld world) {
        return world.service(RecordTables.class).find(OnMap.class) != null;
    }

    private void targetDiedElsewhere(long handle) {
        Throwable failure = null;
        int[] sources = links.parked.sourcesOf(handle);
        for (int source : sources) {
            links.parked.remove(source, handle);
        }
        for (int source : sources) {
            try {
                if (endsWithTarget(source)) {
                    world.delete(source);
                }
            } catch (Throwable e) {
                failure = Failures.merge(failure, e);
            }
        }
        Failures.throwIfAny(failure);
    }

    private void endLinks(int entity) {
        Throwable failure = links.endAllFrom(entity);
        int first = listSources(entity);
        for (int i = first; i < waiting.size(); i++) {
            int source = waiting.getInt(i);
            if (graph.has(source, entity)) {
                failure = links.end(source, entity, failure);
                if (endsWithTarget(source)) {
                    despawns.despawnNext(source);
                }
            }
        }
        waiting.size(first);
        Failures.throwIfAny(failure);
    }

    /** For a source that has lost its link, and that had no tile to be dropped on. */
    private boolean endsWithTarget(int source) {
        return switch (links.rules.onTargetDespawn) {
            case UNLINK -> false;
            case DESPAWN -> true;
            case DROP -> !tables.hasPlace(source);
        };
    }

    private void dropSources(TileIndex tiles, int target) {
        if (world.isRearranging()) {
            return;
        }
        int tile = locate(tiles, target);
        Throwable failure = null;
        int first = tile == Tile.NONE ? waiting.size() : listSources(target);
        for (int i = first; i < waiting.size(); i++) {
            int source = waiting.getInt(i);
            int holder = containment == null ? NO_ENTITY : containment.holder(source);
            if (graph.has(source, target)
                    && tiles.kind(source) != 0
                    && (holder == target || !tables.hasPlace(source))) {
                failure = drop(tiles, source, tile, failure);
            }
        }
        waiting.size(first);
        Failures.throwIfAny(failure);
    }

    /** Finds where a despawning entity is, and passes that on to those that it takes with it. */
    private int locate(TileIndex tiles, int entity) {
        int outermost =
                containment == null ? entity : containment.attached().graph.rootOf(entity);
        if (outermost != entity || tiles.isOnMap(entity)) {
            despawns.setTile(tiles.centre(outermost));
        }
        return despawns.tile();
    }

    /** A large entity is pushed in from the edge of the map as far as it needs. */
    private static @Nullable Throwable drop(TileIndex tiles, int entity, int tile, @Nullable Throwable failure) {
        int x = Math.min(Tile.x(tile), tiles.width() - tiles.size(entity));
        int y = Math.min(Tile.y(tile), tiles.height() - tiles.size(entity));
        try {
            if (x >= 0 && y >= 0) {
                tiles.move(entity, x, y);
            }
            return failure;
        } catch (Throwable e) {
            return Failures.merge(failure, e);
        }
    }

    /** Pushes a target's sources onto the stack, and returns where they start. */
    private int listSources(int target) {
        int first = waiting.size();
        for (int i = 0, count = graph.sources.count(target); i < count; i++) {
            waiting.add(graph.sources.get(target, i));
        }
        return first;
    }
}
