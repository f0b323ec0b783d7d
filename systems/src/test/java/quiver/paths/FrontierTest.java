package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class FrontierTest {
    private static final int STEP = 10;

    @Test
    void givesUpEntriesRingByRingAsASortedSetDoes() {
        Frontier frontier = new Frontier();
        long[] ring = new long[2000];
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed * 7919L);
            TreeSet<Long> model = new TreeSet<>();
            frontier.clear();
            int edge = 0;
            for (int cell = 0; cell < 1000 || !model.isEmpty(); ) {
                for (int more = cell < 1000 ? random.nextInt(9) : 0; more > 0; more--) {
                    long entry = Frontier.entry(edge + random.nextInt(STEP << random.nextInt(9)), cell++);
                    frontier.withRoomFor(1)[frontier.size()] = entry;
                    frontier.setSize(frontier.size() + 1);
                    model.add(entry);
                }
                int lowest = frontier.lowest(STEP);
                assertThat(lowest).isEqualTo(model.isEmpty() ? FieldWindow.UNREACHED : Frontier.valueOf(model.first()));
                if (!model.isEmpty()) {
                    edge = lowest + STEP;
                    long[] taken = Arrays.copyOf(ring, frontier.take(edge, ring));
                    var expected = model.headSet(Frontier.entry(edge, 0));
                    assertThat(Arrays.stream(taken).sorted().boxed().toList()).containsExactlyElementsOf(expected);
                    expected.clear();
                }
            }
        }
    }
}
