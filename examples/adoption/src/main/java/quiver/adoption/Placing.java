package quiver.adoption;

import com.artemis.ComponentMapper;
import quiver.adoption.stock.Monster;
import quiver.adoption.stock.Position;
import quiver.index.Kinds;
import quiver.index.PositionBridge;

/** Keeps the tile index in step with the game's own {@link Position}. */
@SuppressWarnings("NullAway.Init")
final class Placing extends PositionBridge<Position> {
    private ComponentMapper<Monster> monsters;

    Placing() {
        super(Position.class);
    }

    @Override
    protected int x(Position position) {
        return position.x;
    }

    @Override
    protected int y(Position position) {
        return position.y;
    }

    @Override
    protected void set(Position position, int x, int y) {
        position.x = x;
        position.y = y;
    }

    @Override
    protected long kind(int entity) {
        return monsters.has(entity) ? Kinds.CREATURE : Kinds.OBJECT;
    }
}
