package quiver.bench.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OccupantsTest {
    @ParameterizedTest
    @ValueSource(strings = {"hashMap", "fastutil"})
    void peersGiveQuiversAnswers(String peer) {
        assertThat(answers(peer)).isEqualTo(answers("quiver")).doesNotHaveDuplicates();
    }

    private static List<Long> answers(String contender) {
        Occupants occupants = Occupants.of(contender, 1000);
        List<Long> answers = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            answers.addAll(List.of(
                    occupants.moves(),
                    occupants.maskQueries(),
                    occupants.priorityQueries(),
                    occupants.radiusQueries()));
        }
        return answers;
    }
}
