package quiver.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionType;
import quiver.collision.Colliders;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.random.RandomStream;
import quiver.sight.Party;
import quiver.testing.Allocation;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Restart;

class ResetTest {
    private final Vault vault = Vault.begun(1);

    @Test
    void everythingStartsAfreshAndWhatWasHeldStaysDead() {
        vault.play(200);
        long hero = vault.rules.hero;
        long ticket = vault.actions.schedule(vault.actions.define("late", (entity, payload) -> {}), 10_000);
        long obstacle = vault.colliders.add(Pieces.STUMP, 2, 2);
        List<Restart> heard = new ArrayList<>();
        vault.world.events(Restart.class).subscribe(heard::add);

        vault.world.reset(9);

        assertThat(heard).containsExactly(Restart.RESET);
        assertThat(List.of(
                        vault.world.entityCount(),
                        vault.actions.size(),
                        vault.tiles.count(Kinds.ANY),
                        vault.colliders.size(),
                        vault.explored.count(),
                        vault.sight.party("heroes").view().size(),
                        vault.world.table(Pieces.Vitals.class).size()))
                .containsOnly(0);
        assertThat(List.of(
                        vault.world.clock().nanos(),
                        vault.turns.timeline().now(),
                        vault.actions.milliseconds().now(),
                        vault.trace.digest,
                        vault.rules.hero))
                .containsOnly(0L);
        assertThat(vault.world.random("dice").nextLong()).isEqualTo(new RandomStream(9, "dice").nextLong());
        assertThat(vault.colliders.at(2, 2)).isEqualTo(Colliders.NONE);

        vault.begin(1);
        for (int frame = 0; frame < 200; frame++) {
            vault.play(1);
            assertThat(vault.world.resolve(hero)).isEqualTo(QuiverWorld.NO_ENTITY);
            assertThat(vault.actions.isPending(ticket) || vault.colliders.contains(obstacle))
                    .isFalse();
        }
    }

    @Test
    void aSeedPlaysOutTheSameAfterAResetButForItsIds() {
        List<Integer> first = creaturesAfterPlaying();
        vault.actions.setTimeScale(1);
        vault.begin(1);
        assertThat(creaturesAfterPlaying()).isEqualTo(first);
    }

    @Test
    void resettingAndFillingAgainAllocateNothing() {
        ActionType later = vault.actions.define("later", (entity, payload) -> {});
        Prefab pooled = Prefab.EMPTY.with(Pieces.Pack.class).withRow(Pieces.Vitals.class);
        Party heroes = vault.sight.party("heroes");
        vault.play(100);
        assertThat(Allocation.bytesOnceWarm(Allocation.RUNS_TO_WARM_REFLECTION, () -> {
                    vault.world.reset(3);
                    for (int i = 0; i < 500; i++) {
                        int creature = vault.tiles.spawn(pooled, Kinds.CREATURE, i % 37, i % 26);
                        vault.sight.add(creature, 6);
                        vault.turns.add(creature, 100);
                        vault.actions.schedule(later, i);
                        vault.colliders.add(Pieces.STUMP, i, i);
                        heroes.add(creature);
                    }
                    vault.world.flush();
                }))
                .isZero();
    }

    private List<Integer> creaturesAfterPlaying() {
        vault.play(150);
        try (Hits all = vault.tiles.all(Kinds.ANY)) {
            return IntStream.range(0, all.size())
                    .mapToObj(i -> vault.tiles.tile(all.get(i)))
                    .toList();
        }
    }
}
