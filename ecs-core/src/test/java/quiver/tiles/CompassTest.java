package quiver.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CompassTest {
    @Test
    void directionsGoClockwiseFromEastAndLeadTowardsATile() {
        int from = Tile.of(9, 9);
        for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
            int dx = (int) Math.round(Math.cos(direction * Math.PI / 4));
            int dy = (int) Math.round(Math.sin(direction * Math.PI / 4));
            assertThat(Compass.dx(direction)).isEqualTo(dx);
            assertThat(Compass.dy(direction)).isEqualTo(dy);
            assertThat(Compass.between(from, Tile.of(9 + dx, 9 + 5 * dy))).isEqualTo(direction);
        }
        assertThat(Compass.between(from, from)).isEqualTo(Compass.NONE);
        assertThat(Compass.turned(1, -3)).isEqualTo(6);
    }
}
