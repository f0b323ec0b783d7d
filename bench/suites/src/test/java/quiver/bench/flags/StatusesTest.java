package quiver.bench.flags;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.utils.IntBag;
import org.junit.jupiter.api.Test;

class StatusesTest {
    @Test
    void flagsFindWhatMasksDo() {
        IntBag expected = ablazeAfterFlips("bare");
        assertThat(expected.size()).isGreaterThan(100);
        assertThat(ablazeAfterFlips("quiver")).isEqualTo(expected);
    }

    private static IntBag ablazeAfterFlips(String contender) {
        Statuses statuses = Statuses.of(contender, 5000);
        statuses.flip(50_000);
        return statuses.ablaze();
    }
}
