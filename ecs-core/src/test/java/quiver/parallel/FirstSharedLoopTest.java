package quiver.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import quiver.internal.stats.ThreadCounters;
import quiver.stats.Preloader;

/** The clock decides when a game first shares a loop, so no warm-up is sure to reach that. */
class FirstSharedLoopTest {
    /** It needs a JVM that has never shared one. */
    @Test
    void allocatesNothing() throws IOException {
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Game.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(game.getInputStream()).hasContent("0 bytes");
    }

    static final class Game {
        private static final int ITEMS = 100_000;

        private Game() {}

        public static void main(String[] arguments) {
            int[] visits = new int[ITEMS];
            RangeTask visiting = (worker, from, to) -> visits[from]++;
            try (Workers workers = new Workers(2)) {
                ThreadCounters counters = new ThreadCounters(workers);
                workers.run(ITEMS, ITEMS, visiting);
                Preloader.preload(List.of(Game.class));
                long before = counters.allocatedBytes();
                for (int run = 0; run < 10; run++) {
                    workers.run(ITEMS, 1, visiting);
                }
                long bytes = counters.allocatedBytes() - before;
                System.out.println(bytes + " bytes");
            }
        }
    }
}
