package quiver.harness.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static Profile withSamples(int hot, int all) {
        Scene scene = new Scene();
        for (int at = 0; at < all; at++) {
            scene.events.javaSamples.add(Scene.sample(Scene.GAME, at, at < hot ? "a.A.hot" : "a.A.other" + at));
        }
        return scene.profile();
    }

    @Test
    void theIntervalOfAChangeIsNewcombes() {
        Comparison.ShareChange hot = new Comparison("", withSamples(48, 80), withSamples(56, 70))
                .changes
                .methods()
                .get(0);
        assertThat(hot.low()).isCloseTo(0.0524, within(1e-4));
        assertThat(hot.high()).isCloseTo(0.3339, within(1e-4));
    }

    @Test
    void aLongerRecordingOfTheSameGameHasChangedOnlyWhereASystemHas() {
        Profile base = new Scene("Same", "Grown").frames(10, 5, 5, 1, 1).profile();
        Profile longer = new Scene("Same", "Grown").frames(40, 5, 5, 3, 3).profile();
        assertThat(new Comparison("", base, longer).changes.systemMicros())
                .filteredOn(change -> change.amount() != 0)
                .containsExactly(new Comparison.Change("Grown", 1000, 3000));
    }

    @Test
    void whatOneSideLacksIsNotCalledAChange() {
        Comparison comparison = new Comparison("", new Scene("Only").frame(1, 1).profile(), withSamples(1, 2));
        assertThat(comparison.tables(10)).isEmpty();
        assertThat(comparison.notes()).anyMatch(note -> note.startsWith("Only one of the two recordings has frames"));
    }
}
