package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.tiles.Tile;

class GoalsTest {
    @Test
    void behavesAsASet() {
        Random random = new Random(1);
        Goals goals = new Goals();
        Set<Integer> model = new HashSet<>();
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
                assertThat(goals.remove(x, y)).isEqualTo(model.remove(Tile.of(x, y)));
            } else if (choice < 90) {
                assertThat(goals.contains(x, y)).isEqualTo(model.contains(Tile.of(x, y)));
            } else {
                goals.add(x, y);
                model.add(Tile.of(x, y));
            }
            Set<Integer> listed = IntStream.range(0, goals.size())
                    .mapToObj(goal -> Tile.of(goals.x(goal), goals.y(goal)))
                    .collect(Collectors.toSet());
            assertThat(listed).isEqualTo(model);
        }
    }
}
