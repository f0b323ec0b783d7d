package quiver.index;

import quiver.internal.collections.Gather;
import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.TerrainUsers;
import quiver.internal.world.prefetch.Prefetchers;
import quiver.parallel.PerWorker;
import quiver.parallel.Workers;
import quiver.tiles.Terrain;
import quiver.world.Prefetcher;
import quiver.world.QuiverWorld;

/** Prefetches what lies on the map under and around entities: the index's own data, and terrain. */
final class MapPrefetchers {
    /** What a step reads or writes, if the entity has its tile to itself. */
    final Prefetcher cells = of(this::readCells);

    /** What it takes besides to leave a tile that is shared. */
    final Prefetcher links = of(this::readLinks);

    private final Piles piles;
    private PerWorker<Batch> batches = new Workers(1).each(Batch::new);

    /** Those of some entities that are on the map. Their tiles are in the gather. */
    private static final class Batch {
        final Gather gather = new Gather();
        final int[] entities = new int[Gather.MOST_ENTITIES];
        int count;
    }

    private interface Reader {
        long read(Batch batch);
    }

    MapPrefetchers(Piles piles) {
        this.piles = piles;
    }

    /** Offers everything to the world's tuners. */
    void attach(QuiverWorld world) {
        batches = world.workers().each(Batch::new);
        Prefetchers prefetchers = world.service(Prefetchers.class);
        prefetchers.add(of(batch -> batch.count));
        prefetchers.add(cells);
        prefetchers.add(links);
        piles.trackKinds(kind -> {
            prefetchers.add(of(batch -> piles.prefetchPresence(kind, batch.gather, batch.count)));
            prefetchers.add(of(batch -> piles.prefetchPresenceAround(kind, batch.gather, batch.count)));
        });
        Terrain terrain = world.hasService(Terrain.class) ? world.service(Terrain.class) : null;
        if (terrain != null && terrain.width() >= piles.width && terrain.height() >= piles.height) {
            for (BitLayer layer : TerrainUsers.of(terrain).layers()) {
                BitBlocks blocks = layer.blocks();
                prefetchers.add(of(batch -> blocks.prefetch(batch.gather, batch.count)));
                prefetchers.add(around(blocks));
            }
        }
    }

    Prefetcher around(BitBlocks blocks) {
        return of(batch -> blocks.prefetchAround(batch.gather, batch.count));
    }

    private Prefetcher of(Reader reader) {
        return (entities, count) -> {
            Batch batch = batches.get();
            long sum = 0;
            for (int from = 0; from < count; from += Gather.MOST_ENTITIES) {
                locate(entities, from, Math.min(count - from, Gather.MOST_ENTITIES), batch);
                sum += reader.read(batch);
            }
            return sum;
        };
    }

    private void locate(int[] entities, int from, int count, Batch batch) {
        int[] tiles = batch.gather.tiles;
        piles.readTiles(entities, from, count, tiles);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int tile = tiles[i];
            batch.entities[kept] = entities[from + i];
            tiles[kept] = tile;
            kept += ~tile >>> 31;
        }
        batch.count = kept;
    }

    private long readCells(Batch batch) {
        return piles.prefetchCells(batch.gather, batch.count)
                + piles.prefetchOwnPresence(batch.entities, batch.gather, batch.count);
    }

    private long readLinks(Batch batch) {
        return piles.prefetchLinks(batch.entities, batch.gather, batch.count);
    }
}
