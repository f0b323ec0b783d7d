package quiver.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    @ParameterizedTest
    @CsvSource({"kitten,sitting,3", "frame,frame,0", "'',heap,4", "flaw,lawn,2", "ab,ba,2", "intention,execution,5"})
    void theEditDistanceIsTheSameBothWays(String first, String second, int edits) {
        assertThat(Spelling.editDistance(first, second)).isEqualTo(edits);
        assertThat(Spelling.editDistance(second, first)).isEqualTo(edits);
    }
}
