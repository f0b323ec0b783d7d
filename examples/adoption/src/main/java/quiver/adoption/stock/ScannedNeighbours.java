package quiver.adoption.stock;

import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.annotations.All;
import com.artemis.utils.IntBag;
import java.util.function.IntConsumer;

/** Finds neighbours by looking at everyone. */
@SuppressWarnings("NullAway.Init")
public final class ScannedNeighbours extends Neighbours {
    private ComponentMapper<Position> positions;

    @All(Position.class)
    private EntitySubscription everyone;

    @Override
    public void within(int x, int y, int radius, IntConsumer visitor) {
        IntBag entities = everyone.getEntities();
        for (int i = 0; i < entities.size(); i++) {
            Position position = positions.get(entities.get(i));
            int dx = position.x - x;
            int dy = position.y - y;
            if (dx * dx + dy * dy <= radius * radius) {
                visitor.accept(entities.get(i));
            }
        }
    }
}
