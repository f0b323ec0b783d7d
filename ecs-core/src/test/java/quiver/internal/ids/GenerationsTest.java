package quiver.internal.ids;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.world.QuiverWorld.NO_ENTITY;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.world.Handle;

class GenerationsTest {
    private final Generations generations = new Generations(4, 1);

    @ParameterizedTest
    @ValueSource(ints = {1, 77, Integer.MAX_VALUE, Integer.MIN_VALUE + 1, -1})
    void aLegacyHandleOfAnyAgeNamesItsEntityUntilThatDies(int generation) {
        int[] stored = {2, generation};
        long legacy = (long) generation << 32 | 1;
        generations.setKey(Generations.adoptLegacy(stored, 9));
        generations.restore(stored);

        assertThat(generations.handle(1)).isEqualTo(legacy);
        assertThat(generations.resolve(legacy)).isOne();
        assertThat(generations.resolve(1L << 32)).isEqualTo(NO_ENTITY);

        generations.died(1);
        assertThat(generations.resolve(legacy)).isEqualTo(NO_ENTITY);
        generations.born(1);
        assertThat(generations.resolve(legacy)).isEqualTo(NO_ENTITY);
        assertThat(generations.resolve(generations.handle(1))).isOne();
    }

    @Test
    void anIdGoesOnAfterItsHighestGeneration() {
        generations.restore(new int[] {Integer.MAX_VALUE});
        long last = generations.handle(0);

        generations.died(0);
        assertThat(generations.isAlive(0)).isFalse();
        assertThat(generations.resolve(Handle.NONE)).isEqualTo(NO_ENTITY);
        generations.born(0);

        assertThat(generations.resolve(last)).isEqualTo(NO_ENTITY);
        assertThat(generations.resolve(generations.handle(0))).isZero();
        assertThat(generations.issuedHandle(generations.handle(0))).isTrue();
    }
}
