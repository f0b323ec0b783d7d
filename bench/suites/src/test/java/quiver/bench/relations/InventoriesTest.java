package quiver.bench.relations;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InventoriesTest {
    @ParameterizedTest
    @ValueSource(strings = {"quiverContainment", "artemis", "artemisByHand", "fastutil", "bare"})
    void everyContenderGivesTheSameAnswers(String contender) {
        assertThat(answersOf(contender)).isEqualTo(answersOf("quiver")).doesNotHaveDuplicates();
    }

    private static List<Long> answersOf(String contender) {
        Inventories inventories = Inventories.of(contender, 1000);
        List<Long> answers = new ArrayList<>();
        for (int round = 0; round < 10; round++) {
            inventories.linkBatch();
            answers.add(inventories.sumOfHolders());
            if (round % 2 == 1) {
                inventories.shuffleNextUnlinks();
            }
            inventories.unlinkBatch();
            answers.add(inventories.sumOfRandomContents());
        }
        return answers;
    }
}
