package quiver.bench.light;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import quiver.tiles.Tile;

/** SquidLib's shadows differ at their edges and its light fades a tile sooner, so the sums are close and not equal. */
class TorchesTest {
    private final Torches ours = prepared();
    private final Torches afresh = prepared();
    private final Torches movedOnly = prepared();

    @Test
    void allContendersLightTheSameGroundAlike() {
        for (int frame = 0; frame < 20; frame++) {
            ours.quiver();
            afresh.squidLib();
            movedOnly.squidLibMovedOnly();
        }
        double total = 0;
        double difference = 0;
        for (int i = 0; i < Torches.SIDE * Torches.SIDE; i++) {
            int x = i % Torches.SIDE;
            int y = i / Torches.SIDE;
            float theirs = afresh.squid.red(Tile.of(x, y));
            assertThat(Math.abs(movedOnly.squid.red(Tile.of(x, y)) - theirs)).isLessThan(0.1f);
            if (ours.terrain.isTransparent(x, y)) {
                int red = ours.lights.colour(x, y) >> 16;
                total += red;
                difference += Math.abs(red - Math.min(theirs, 255));
            }
        }
        assertThat(difference / total).isLessThan(0.15);
    }

    private static Torches prepared() {
        Torches torches = new Torches();
        torches.moving = 100;
        torches.prepare();
        return torches;
    }
}
