package quiver.adoption;

import java.util.function.IntConsumer;
import quiver.adoption.stock.Neighbours;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;

/** Finds neighbours in the tile index, at the cost of the area and not of the crowd. */
@SuppressWarnings("NullAway.Init")
final class IndexedNeighbours extends Neighbours {
    private TileIndex tiles;

    @Override
    public void within(int x, int y, int radius, IntConsumer visitor) {
        try (Hits hits = tiles.inRadius(x, y, radius, Kinds.CREATURE | Kinds.OBJECT)) {
            while (hits.next()) {
                visitor.accept(hits.entity());
            }
        }
    }
}
