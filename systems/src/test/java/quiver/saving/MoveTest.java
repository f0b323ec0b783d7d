package quiver.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionType;
import quiver.index.Kinds;
import quiver.saving.Pieces.Vitals;
import quiver.world.Handle;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class MoveTest {
    private final Vault upper = Vault.begun(1);
    private final Vault lower = Vault.begun(2);
    private final int hero = upper.world.require(upper.rules.hero);

    MoveTest() {
        upper.play(60);
        lower.play(25);
    }

    @Test
    void anEntityArrivesWithAllThatItHasAndCarries() {
        int bag = carry(hero, Prefab.EMPTY.with(Pieces.Pack.class));
        int gem = carry(bag, Pieces.TRINKET);
        Vitals vitals = upper.world.table(Vitals.class);
        vitals.health[vitals.row(hero)] = 2.5f;
        vitals.foe[vitals.row(hero)] = upper.world.handle(gem);
        upper.turns.setSpeed(hero, 77);
        Pieces.Persona persona = upper.world.getMapper(Pieces.Persona.class).get(hero);
        int carried = pack(upper, hero).size();
        int population = upper.world.entityCount() + lower.world.entityCount();

        int arrived = lower.world.require(upper.world.moveTo(lower.world, upper.rules.hero)[0]);

        assertThat(IntStream.of(hero, bag, gem).filter(upper.world::isAlive)).isEmpty();
        assertThat(upper.world.entityCount() + lower.world.entityCount()).isEqualTo(population);
        Pieces.Persona same = lower.world.getMapper(Pieces.Persona.class).get(arrived);
        assertThat(same).usingRecursiveComparison().isEqualTo(persona);
        assertThat(same.species).isSameAs(Pieces.RAT);
        int newBag = lower.world.require(pack(lower, arrived).getLong(carried - 1));
        long newGem = pack(lower, newBag).getLong(0);
        assertThat(lower.world.getMapper(Pieces.Shiny.class).has(lower.world.require(newGem)))
                .isTrue();
        Vitals there = lower.world.table(Vitals.class);
        assertThat(there.health[there.row(arrived)]).isEqualTo(2.5f);
        assertThat(there.foe[there.row(arrived)]).isEqualTo(newGem);
        assertThat(List.of(lower.tiles.kind(arrived), lower.tiles.kind(newBag)))
                .containsExactly(Kinds.CREATURE, Kinds.OBJECT);
        assertThat(lower.tiles.isOnMap(arrived)).isFalse();
        assertThat(lower.turns.speed(arrived)).isEqualTo(77);
        assertThat(lower.sight.party("heroes").contains(arrived)).isTrue();
        lower.tiles.move(arrived, 3, 3);
        assertThat(lower.sight.sees(arrived, 3, 3)).isTrue();
    }

    @Test
    void aPendingActionKeepsItsTicksAndEveryHandleItsValue() {
        List<Long> fired = new ArrayList<>();
        ActionType curse = upper.actions.define("curse", (entity, payload) -> fired.add(-1L));
        lower.actions.define("curse", (entity, payload) -> fired.add(payload));
        int creature = upper.rules.spawn();
        long handle = upper.world.handle(creature);
        upper.world.getMapper(Pieces.Poisoned.class).create(creature).ticket =
                upper.actions.repeat(curse, 40, 30, handle, 7);
        Vitals vitals = upper.world.table(Vitals.class);
        vitals.foe[vitals.row(creature)] = upper.rules.hero;

        int arrived = lower.world.require(upper.world.moveTo(lower.world, handle)[0]);

        Vitals there = lower.world.table(Vitals.class);
        assertThat(lower.world.handle(arrived)).isEqualTo(handle);
        assertThat(there.foe[there.row(arrived)]).isEqualTo(upper.rules.hero);
        assertThat(lower.actions.remaining(
                        lower.world.getMapper(Pieces.Poisoned.class).get(arrived).ticket))
                .isEqualTo(40);
        upper.actions.milliseconds().advanceBy(100);
        lower.actions.milliseconds().advanceBy(100);
        assertThat(fired).containsExactly(7L, 7L, 7L);
    }

    @Test
    void anActorWhoseTurnIsOpenHasItsTurnOnArrival() {
        upper.turns.setSpeed(hero, 100);
        while (upper.turns.waitingFor() != hero) {
            upper.world.process();
        }
        lower.turns.remove(lower.world.require(lower.rules.hero));

        lower.rules.hero = upper.world.moveTo(lower.world, upper.rules.hero)[0];
        lower.tiles.move(lower.world.require(lower.rules.hero), 3, 3);
        lower.world.process();

        assertThat(upper.turns.waitingFor()).isEqualTo(QuiverWorld.NO_ENTITY);
        assertThat(lower.turns.waitingFor()).isEqualTo(lower.world.require(lower.rules.hero));
    }

    @Test
    void aRefusedMoveChangesNeitherWorld() {
        QuiverWorld bare = QuiverWorld.builder().build();
        long dart = upper.world.handle(upper.projectiles.fire(Pieces.DART, hero, 0, 0));
        long cursed = upper.world.handle(upper.rules.spawn());
        upper.actions.schedule(upper.actions.define("local curse", (entity, payload) -> {}), 5, cursed, 0);
        int odd = upper.rules.spawn();
        upper.world.getMapper(Pieces.Persona.class).get(odd).species = new Pieces.Species(1, speed -> 0);
        List<Long> before = hashes(bare);

        assertThatThrownBy(() -> upper.world.moveTo(bare, upper.rules.hero)).hasMessageContaining("has no SightSystem");
        assertThatThrownBy(() -> upper.world.moveTo(lower.world, upper.rules.hero, dart))
                .hasMessageContaining("in flight");
        assertThatThrownBy(() -> upper.world.moveTo(lower.world, cursed))
                .hasMessageContaining("no action type local curse");
        assertThatThrownBy(() -> upper.world.moveTo(lower.world, upper.world.handle(odd)))
                .hasMessageContaining("Species.hasten");
        assertThatThrownBy(() -> upper.world.moveTo(lower.world, upper.rules.hero, Handle.NONE))
                .hasMessageContaining("no living entity");
        assertThatThrownBy(() -> upper.world.moveTo(upper.world, cursed)).hasMessageContaining("already");

        assertThat(hashes(bare)).isEqualTo(before);
    }

    @Test
    void bothLevelsPlayOnAndResumeAfterManyTrips() {
        Random random = new Random(3);
        for (int trip = 0; trip < 30; trip++) {
            Vault from = trip % 2 == 0 ? upper : lower;
            Vault to = trip % 2 == 0 ? lower : upper;
            int traveller = from.tiles.nearest(random.nextInt(37), random.nextInt(26), 99, Kinds.CREATURE);
            to.tiles.move(to.world.require(from.world.moveTo(to.world, from.world.handle(traveller))[0]), 5, 5);
            Vault resumed = new Vault(Vault.Size.USUAL);
            resumed.world.restore(to.world.snapshot());
            assertThat(resumed.play(5)).isEqualTo(to.play(5));
        }
    }

    private List<Long> hashes(QuiverWorld third) {
        return List.of(upper.world.stateHash(), lower.world.stateHash(), third.stateHash());
    }

    private int carry(int carrier, Prefab prefab) {
        int item = upper.world.spawn(prefab);
        upper.tiles.lift(item, Kinds.OBJECT);
        pack(upper, carrier).add(upper.world.handle(item));
        return item;
    }

    private static LongArrayList pack(Vault vault, int entity) {
        return vault.world.getMapper(Pieces.Pack.class).get(entity).items;
    }
}
