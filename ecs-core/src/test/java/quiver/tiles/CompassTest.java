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
            assertThat(Compass.step(from, direction)).isEqualTo(Tile.of(9 + dx, 9 + dy));
            assertThat(Compass.step(Tile.NONE, direction)).isEqualTo(Tile.NONE);
        }
        assertThat(Compass.step(from, Compass.NONE)).isEqualTo(from);
        assertThat(Compass.step(Tile.of(0, 9), 4)).isEqualTo(Tile.NONE);
        assertThat(Compass.between(from, from)).isEqualTo(Compass.NONE);
        assertThat(Compass.turned(1, -3)).isEqualTo(6);
    }
}
