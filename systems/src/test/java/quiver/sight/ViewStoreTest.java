package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LONG_ARRAY;

import org.junit.jupiter.api.Test;

class ViewStoreTest {
    private static final int CROWD = 10_000;
    private static final int BLOCKS = 9;

    @Test
    void oneLongerViewBesideAReservedCrowdDoesNotGrowTheStore() {
        ViewStore store = new ViewStore();
        store.reserve(ViewStore.lengthOf(CROWD, BLOCKS));
        for (int i = 0; i < CROWD; i++) {
            store.allocate(BLOCKS);
        }
        store.allocate(4 * BLOCKS);

        assertThat(store).extracting("packed", LONG_ARRAY).hasSize(100_390);
    }
}
