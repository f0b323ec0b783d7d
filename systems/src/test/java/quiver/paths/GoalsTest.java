package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.tiles.Tile;

class GoalsTest {
    @Test
    void keepsTheLeastValueOfEachTile() {
        Random random = new Random(1);
        Goals goals = new Goals();
        Map<Integer, Integer> model = new HashMap<>();
        for (int i = 0; i < 10_000; i++) {
            int x = random.nextInt(12);
            int y = random.nextInt(12);
            int choice = random.nextInt(300);
            if (choice == 0) {
                goals.clear();
                model.clear();
            } else if (choice < 5) {
                goals.tidy();
            } else if (choice < 60) {
                assertThat(goals.remove(x, y)).isEqualTo(model.remove(Tile.of(x, y)) != null);
            } else if (choice < 90) {
                assertThat(goals.valueAt(x, y)).isEqualTo(model.getOrDefault(Tile.of(x, y), FieldWindow.UNREACHED));
            } else {
                int value = random.nextInt(4);
                goals.add(x, y, value);
                model.merge(Tile.of(x, y), value, Math::min);
            }
            Map<Integer, Integer> listed = IntStream.range(0, goals.size())
                    .boxed()
                    .collect(Collectors.toMap(goal -> Tile.of(goals.x(goal), goals.y(goal)), goals::value, Math::min));
            assertThat(listed).isEqualTo(model);
        }
    }
}
