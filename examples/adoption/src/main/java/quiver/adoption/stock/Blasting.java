package quiver.adoption.stock;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;

/** Hurts whatever is near an exploding bomb, the bomb included. */
@All({Exploding.class, Position.class})
@SuppressWarnings("NullAway.Init")
public final class Blasting extends IteratingSystem {
    private static final int RADIUS = 3;
    private static final int DAMAGE = 4;

    private ComponentMapper<Position> positions;
    private ComponentMapper<Health> healths;
    private Neighbours neighbours;

    @Override
    protected void process(int bomb) {
        Position at = positions.get(bomb);
        neighbours.within(at.x, at.y, RADIUS, victim -> healths.get(victim).points -= DAMAGE);
    }
}
