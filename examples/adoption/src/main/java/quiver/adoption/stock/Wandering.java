package quiver.adoption.stock;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;

/** Moves each monster a step at random. */
@All({Monster.class, Position.class})
@SuppressWarnings("NullAway.Init")
public final class Wandering extends IteratingSystem {
    private ComponentMapper<Position> positions;

    @Wire
    private Arena arena;

    @Override
    protected void process(int monster) {
        Position position = positions.get(monster);
        position.x = Math.floorMod(position.x + arena.random.nextInt(3) - 1, Arena.SIDE);
        position.y = Math.floorMod(position.y + arena.random.nextInt(3) - 1, Arena.SIDE);
    }
}
