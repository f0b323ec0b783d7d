package quiver.render.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quiver.render.Console;
import quiver.render.Text;
import quiver.state.Snapshot;
import quiver.testing.Allocation;
import quiver.world.QuiverWorld;

class MessageLogTest {
    private static final int RED = 0xFFFF0000;

    private final Console console = new Console(12, 4);
    private final MessageLog log = new MessageLog(3);

    @Test
    void theLatestLinesAreWrappedCountedAndScrolled() {
        Stream.of("Dropped.", "Welcome.", "A rat bites you.", "Ow.", "Ow.", "Ow.")
                .forEach(log::add);
        log.draw(console, 0, 1, 12, 2);
        assertThat(console).hasToString("\nyou.\nOw. (x3)\n\n");
        console.clear();
        assertThat(log.draw(console, 0, 1, 12, 2, Integer.MAX_VALUE)).isEqualTo(2);
        assertThat(console).hasToString("\nWelcome.\nA rat bites\n\n");
    }

    @Test
    void itIsSavedHashedAndResetWithItsWorld() {
        QuiverWorld world = QuiverWorld.builder().service(log).build();
        long empty = world.stateHash();
        log.add(Text.of("Zoë ").add("dies", RED));
        log.add("Ow.");
        log.add("Ow.");
        long hash = world.stateHash();
        Snapshot saved = world.snapshot();
        world.reset(world.seed());
        assertThat(world.stateHash()).isEqualTo(empty).isNotEqualTo(hash);
        world.restore(saved);
        assertThat(world.stateHash()).isEqualTo(hash);
        log.add("Ow.");
        log.draw(console, 0, 0, 12, 2);
        assertThat(console).hasToString("Zoë dies\nOw. (x3)\n\n\n");
        assertThat(console.foreground(4, 0)).isEqualTo(RED);
    }

    @Test
    void aLogAllocatesNothingAsItFills() {
        MessageLog log = new MessageLog(5000);
        Text message = new Text();
        int[] turn = {0};
        assertThat(Allocation.bytesOnceWarm(20, () -> {
                    log.add(message.clear().add("You wait for turn ").add(turn[0]++ / 2, RED));
                    log.draw(console, 0, 0, 12, 4);
                }))
                .isZero();
    }
}
