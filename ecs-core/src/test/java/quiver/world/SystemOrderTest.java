package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseSystem;
import com.artemis.WorldConfigurationBuilder;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SystemOrderTest {
    private static class Thinking extends QuiverSystem {}

    private static final class Plotting extends Thinking {}

    @RunsAfter(Thinking.class)
    private static class Walking extends QuiverSystem {}

    private static final class Breathing extends QuiverSystem {}

    @RunsAfter(Breathing.class)
    private static final class Running extends Walking {}

    @RunsAfter(Thinking.class)
    private static final class Reviewing extends Thinking {}

    @RunsAfter(Scissors.class)
    private static final class Rock extends QuiverSystem {}

    @RunsAfter(Rock.class)
    private static final class Paper extends QuiverSystem {}

    @RunsAfter(Paper.class)
    private static final class Scissors extends QuiverSystem {}

    @RunsAfter(Rock.class)
    private static final class Referee extends QuiverSystem {}

    @RunsAfter(Snake.class)
    private static final class Snake extends QuiverSystem {}

    @Test
    void aWrongOrderNamesBothSystemsAndTheFix() {
        assertThatThrownBy(() -> build(new Walking(), new Thinking()))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("Walking must run after Thinking, but comes before it. Give Thinking to with() first.");
    }

    @Test
    void justTheOrdersThatKeepEveryMarkAreBuilt() {
        Random random = new Random(1);
        int built = 0;
        for (int round = 0; round < 100; round++) {
            BaseSystem running = new Running();
            List<BaseSystem> order = Arrays.asList(running, new Thinking(), new Plotting(), new Breathing());
            Collections.shuffle(order, random);
            BaseSystem[] systems = order.toArray(BaseSystem[]::new);
            if (order.indexOf(running) == 3) {
                assertThat(build(systems).systems()).isEqualTo(order);
                built++;
            } else {
                assertThatThrownBy(() -> build(systems))
                        .hasMessageStartingWith("Running must run after " + Systems.nameOf(order.get(3)));
            }
        }
        assertThat(built).isPositive();
    }

    @Test
    void aSystemThatTheWorldLacksIsIgnored() {
        assertThat(build(new Rock(), new Paper(), new Walking()).systems()).hasSize(3);
    }

    @Test
    void aSystemMayFollowTheRestOfItsFamily() {
        assertThat(build(new Plotting(), new Reviewing()).systems()).hasSize(2);
        assertThatThrownBy(() -> build(new Reviewing(), new Plotting())).hasMessageContaining("after Plotting");
    }

    @Test
    void aCycleIsNamedWithoutTheSystemsThatLeadToIt() {
        assertThatThrownBy(() -> build(new Referee(), new Rock(), new Paper(), new Scissors()))
                .hasMessage("The order of systems has a cycle: Rock after Scissors after Paper after Rock."
                        + " Remove one of these from a @RunsAfter.");
        assertThatThrownBy(() -> build(new Snake())).hasMessageContaining("cycle: Snake after Snake.");
    }

    @Test
    void theOrderThatCountsIsTheOneAfterArtemisPriorities() {
        var early = new WorldConfigurationBuilder().with(WorldConfigurationBuilder.Priority.LOW, new Walking());
        assertThat(QuiverWorld.builder(early).with(new Thinking()).build().systems())
                .hasExactlyElementsOfTypes(Thinking.class, Walking.class);
        var late = new WorldConfigurationBuilder().with(WorldConfigurationBuilder.Priority.LOW, new Thinking());
        assertThatThrownBy(QuiverWorld.builder(late).with(new Walking())::build).hasMessageContaining("after Thinking");
    }

    private static QuiverWorld build(BaseSystem... systems) {
        return QuiverWorld.builder().with(systems).build();
    }
}
