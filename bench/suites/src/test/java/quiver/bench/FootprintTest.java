package quiver.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FootprintTest {
    @Test
    void anEntityWithTwoTablesOfTwoFloatsTakesAtMost80Bytes() {
        assertThat(Footprint.bytesPerCount(Footprint::twoTables)).isBetween(4.0 * Float.BYTES, 80.0);
    }
}
