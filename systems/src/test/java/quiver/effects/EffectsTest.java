package quiver.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.state.SaveException;
import quiver.testing.Allocation;
import quiver.turns.TurnSystem;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

class EffectsTest {
    public static final class Potion extends Component {
        Effect effect;
    }

    private final Ward ward = new Ward(1, "asleep", "poisoned", "stunned");
    private final QuiverWorld world = ward.world;
    private final Effect sleep = ward.logged(ward.effects.defineInTurns("asleep", SecondDose.REFRESH));
    private final Effect poison = ward.logged(ward.effects.defineInMillis("poisoned", SecondDose.STACK));
    private final int troll = world.create();

    @Test
    void anEffectOfThreeTurnsCoversThreeOfTheCastersTurnsAndPulsesBeforeEach() {
        sleep.every(1, entity -> ward.log.add("pulse"));
        ward.turns.onTurn(entity -> {
            if (ward.log.isEmpty()) sleep.apply(entity, 3);
            ward.log.add("turn " + sleep.remaining(entity));
            return TurnSystem.NORMAL_COST;
        });
        ward.turns.add(troll, TurnSystem.NORMAL_SPEED);
        ward.run(350);
        assertThat(String.join(", ", ward.log))
                .isEqualTo("asleep starts, turn 3, pulse, turn 2, pulse, turn 1, pulse, asleep EXPIRED, turn 0");
    }

    @Test
    void aSleeperWakesOnAnotherLevel() {
        Ward other = new Ward(2, "asleep");
        other.effects.defineInTurns("asleep", SecondDose.REFRESH).onEnd((entity, cause) -> other.turns.thaw(entity));
        other.turns.onTurn(entity -> TurnSystem.NORMAL_COST);
        sleep.onStart(ward.turns::freeze);
        ward.turns.add(troll, 50);
        sleep.apply(troll, 3);
        ward.run(100);
        int arrived = other.world.require(world.moveTo(other.world, world.handle(troll))[0]);
        other.run(190);
        assertThat(other.turns.isFrozen(arrived)).isTrue();
        other.run(10);
        assertThat(other.turns.isFrozen(arrived)).isFalse();
        assertThat(ward.log).isEmpty();
    }

    @Test
    void aPulseMayKillOrRenew() {
        int other = world.create();
        poison.every(10, entity -> {
            if (entity == troll) world.delete(entity);
            else if (poison.doses(entity) == 1) poison.apply(entity, 5);
        });
        poison.apply(troll, 10);
        poison.apply(other, 10);
        ward.run(10);
        assertThat(ward.log).containsExactly("poisoned starts", "poisoned starts", "poisoned DESPAWNED");
        assertThat(poison.remaining(other)).isEqualTo(5);
    }

    @Test
    void anEffectWhoseLastPulseThrowsStillEnds() {
        poison.every(10, entity -> {
            throw new IllegalStateException("pulse");
        });
        poison.apply(troll, 10);
        assertThatThrownBy(world::process).hasMessage("pulse");
        world.process();
        assertThat(ward.log).containsExactly("poisoned starts", "poisoned EXPIRED");
    }

    @Test
    void aHandlerThatThrowsKeepsNoOtherEffectFromEnding() {
        sleep.onEnd((entity, cause) -> {
            throw new IllegalStateException("end");
        });
        sleep.apply(troll, 1);
        poison.apply(troll, 1);
        assertThatThrownBy(() -> world.delete(troll)).hasMessage("end");
        assertThat(ward.log).endsWith("poisoned DESPAWNED");
        assertThat(ward.actions.size()).isZero();
    }

    @Test
    void anEffectThatRenewsItselfEndsWithItsEntity() {
        poison.onEnd((entity, cause) -> poison.apply(entity, 20));
        poison.apply(troll, 10);
        ward.run(10);
        assertThat(poison.remaining(troll)).isEqualTo(20);
        world.delete(troll);
        assertThat(ward.actions.size()).isZero();
    }

    @Test
    void anEffectAppliedLateInADespawnDoesNotPassToTheNextEntityWithThatId() {
        Effects effects = new Effects();
        WorldService earlier =
                built -> built.onDespawn(entity -> effects.get("cursed").apply(entity, 1000));
        QuiverWorld crypt = QuiverWorld.builder()
                .flags("cursed")
                .service(earlier, effects)
                .with(new ActionQueue())
                .build();
        Effect curse = effects.defineInMillis("cursed", SecondDose.STACK);
        int dead = crypt.create();
        crypt.delete(dead);
        crypt.process();
        assertThat(crypt.create()).isEqualTo(dead);
        assertThat(curse.has(dead)).isFalse();
        curse.apply(dead, 5);
        assertThat(curse.remaining(dead)).isEqualTo(5);
    }

    @Test
    void aResetEndsEffectsUnheard() {
        world.reset(1);
        sleep.apply(world.create(), 2);
        world.reset(1);
        assertThat(sleep.has(world.create())).isFalse();
        ward.run(300);
        assertThat(ward.log).containsExactly("asleep starts");
    }

    @Test
    void aComponentHoldsAnEffectThroughALoadAndAMove() {
        Ward other = new Ward(2, "asleep");
        Effect there = other.effects.defineInTurns("asleep", SecondDose.REFRESH);
        world.getMapper(Potion.class).create(troll).effect = sleep;
        world.restore(world.snapshot());
        int arrived = other.world.require(world.moveTo(other.world, world.handle(troll))[0]);
        assertThat(other.world.getMapper(Potion.class).get(arrived).effect).isSameAs(there);
    }

    @Test
    void aWorldThatLacksTheEffectRefusesTheSaveAndTheTraveller() {
        Ward other = new Ward(2, "asleep");
        sleep.apply(troll, 2);
        assertThatThrownBy(() -> other.world.restore(world.snapshot()))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("effects/asleep");
        assertThatThrownBy(() -> world.moveTo(other.world, world.handle(troll)))
                .hasMessageContaining("the effect \"asleep\", which the other world lacks");
        assertThat(sleep.remaining(troll)).isEqualTo(2);
    }

    @Test
    void theLongestDosesStackWithoutOverflow() {
        Effect stun = ward.effects.defineInTurns("stunned", SecondDose.STACK);
        for (int i = 0; i < 1000; i++) {
            stun.apply(troll, Integer.MAX_VALUE);
        }
        world.restore(world.snapshot());
        assertThat(stun.remaining(troll)).isGreaterThan(Integer.MAX_VALUE);
    }

    @Test
    void mistakesNameTheirFixAndChangeNothing() {
        long hash = world.stateHash();
        assertThatThrownBy(() -> sleep.apply(troll, 0)).hasMessage("The duration of asleep must be at least 1, not 0.");
        assertThatThrownBy(() -> sleep.apply(99, 1)).hasMessageContaining("99");
        assertThatThrownBy(() -> ward.effects.defineInMillis("asleep", SecondDose.STACK))
                .hasMessageContaining("exists already");
        assertThatThrownBy(() -> ward.effects.defineInMillis("wet", SecondDose.STACK))
                .hasMessageContaining("WorldBuilder.flags()");
        assertThatThrownBy(() -> ward.effects.get("wet")).hasMessageContaining("only asleep, poisoned");
        assertThatThrownBy(() -> new Effects().defineInMillis("wet", SecondDose.STACK))
                .hasMessageContaining("WorldBuilder.service()");
        assertThatThrownBy(() -> QuiverWorld.builder().service(new Effects()).build())
                .hasMessageContaining("ActionQueue");
        assertThat(world.stateHash()).isEqualTo(hash);
        assertThat(ward.effects.all())
                .isSameAs(ward.effects.all())
                .isUnmodifiable()
                .containsExactly(sleep, poison);
    }

    @Test
    void dosesPulsesAndEndsAllocateNothing() {
        int[] calls = new int[1];
        sleep.onStart(entity -> calls[0]++).onEnd((entity, cause) -> calls[0]++);
        poison.onStart(entity -> calls[0]++).every(7, entity -> calls[0]++).onEnd((entity, cause) -> calls[0]++);
        int[] herd = new int[200];
        Arrays.setAll(herd, i -> world.create());
        ward.effects.reserve(2 * herd.length);
        Runnable round = () -> {
            for (int entity : herd) {
                sleep.apply(entity, 1);
                poison.apply(entity, 20);
                poison.apply(entity, 20);
            }
            ward.effects.cureAll(herd[0]);
            ward.run(100);
        };
        assertThat(Allocation.bytesOnceWarm(5, round)).isZero();
        assertThat(calls[0]).isGreaterThan(1000);
    }
}
