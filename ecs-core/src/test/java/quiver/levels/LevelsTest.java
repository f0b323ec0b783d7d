package quiver.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.relations.Containment;
import quiver.relations.Relation;
import quiver.state.SaveException;
import quiver.state.SaveFile;
import quiver.state.Saved;
import quiver.testing.Allocation;
import quiver.tiles.Tile;
import quiver.world.DiedElsewhere;
import quiver.world.Prefab;
import quiver.world.QuiverPlugin;
import quiver.world.QuiverWorld;

class LevelsTest {
    private static final Arrival STAIRS = Arrival.at(2, 3);

    private final Realm realm = new Realm(9);
    private final Levels levels = realm.levels;
    private final long hero = realm.spawn("town");

    LevelsTest() {
        levels.enter("town");
    }

    @Test
    void aTripFromASystemWaitsForTheFrameAndEndsTheStepsOfTheLevelThatIsLeft() {
        QuiverWorld town = levels.world();
        List<String> heard = new ArrayList<>();
        levels.onEnter(level -> heard.add(level.name()));
        realm.nextStep = () -> {
            levels.travel("cave", STAIRS, hero);
            heard.add(levels.current().name());
        };

        assertThat(town.advance(4.5 / 60)).isEqualTo(1);

        assertThat(heard).containsExactly("town", "cave");
        assertThat(levels.world().service(TileIndex.class).y(levels.world().require(hero)))
                .isEqualTo(3);
        realm.nextStep = () -> levels.enter("town");
        assertThat(levels.world().advance(4.5 / 60)).isEqualTo(1);
        assertThat(town.advance(0)).isZero();
    }

    @Test
    void aTravellerArrivesOnTheFirstEntityOfAKind() {
        long stairs = Kinds.custom(7);
        TileIndex cave = levels.level("cave").world().service(TileIndex.class);
        for (int tile : new int[] {Tile.of(1, 3), Tile.of(3, 1), Tile.of(2, 2)}) {
            cave.spawn(Prefab.EMPTY, stairs, tile);
        }

        levels.travel("cave", Arrival.on(stairs), hero);

        assertThat(cave.tile(levels.world().require(hero))).isEqualTo(Tile.of(3, 1));
        assertThatThrownBy(() -> levels.travel("town", Arrival.on(stairs), hero))
                .hasMessageContaining("no entity of the kinds 0x200 to arrive on");
        assertThat(levels.level("cave").contains(hero)).isTrue();
    }

    @Test
    void aTravellerWhoDiesInTheSameFrameGoesNowhere() {
        realm.inNextFrame(() -> {
            levels.travel("cave", STAIRS, hero);
            levels.world().despawn(hero);
        });

        assertThat(levels.all()).extracting(Level::name).containsExactly("town");
    }

    @Test
    void aFrozenLevelKnowsItsEntitiesAndThawsAsItWas() {
        long bat = realm.spawn("cave");
        Level cave = levels.level("cave");
        long hash = cave.world().stateHash();

        levels.freeze("cave");

        assertThat(levels.levelOf(bat)).isSameAs(cave);
        assertThat(cave.isFrozen()).isTrue();
        assertThat(cave.world().stateHash()).isEqualTo(hash);
        assertThat(realm.populated).containsExactly("town", "cave");
    }

    @Test
    void theLevelsThatWereLeftLongestAgoAreFrozen() {
        Levels few = new Realm(2).levels;
        List.of("a", "b", "c", "b", "d").forEach(few::enter);

        assertThat(few.all())
                .filteredOn(Level::isFrozen)
                .extracting(Level::name)
                .containsExactly("a", "c");
    }

    @Test
    void aDeathReachesAFrozenLevelAsItThawsEvenAfterASave() {
        long imp = realm.spawn("town");
        QuiverWorld town = levels.world();
        town.service(Realm.Serves.class).link(town.require(imp), town.require(hero));
        levels.travel("cave", STAIRS, hero);
        levels.freeze("town");
        realm.inNextFrame(() -> levels.world().despawn(hero));

        levels.restore(levels.snapshot());

        assertThat(levels.level("town").isFrozen()).isTrue();
        assertThat(levels.level("town").world().entityCount()).isZero();
    }

    @Test
    void aLevelThatReplacesADiscardedOneHasAnotherSeedAndOtherHandles() {
        long bat = realm.spawn("cave");
        Level first = levels.level("cave");
        long seed = first.seed();

        levels.discard("cave");
        levels.restore(levels.snapshot());

        assertThat(realm.spawn("cave")).isNotEqualTo(bat);
        assertThat(levels.level("cave").seed()).isNotEqualTo(seed);
        assertThat(levels.levelOf(bat)).isNull();
        assertThatThrownBy(first::world).hasMessageContaining("discarded");
    }

    @Test
    void sharedStateIsSavedAndALoadThatFailsChangesNothing() {
        realm.purse.gold = 7;
        levels.travel("cave", STAIRS, hero);
        SaveFile saved = levels.snapshot();
        realm.purse.gold = 9;
        QuiverWorld cave = levels.world();
        long hash = levels.stateHash();

        realm.unbuildable = "cave";
        assertThatThrownBy(() -> levels.restore(saved)).hasMessageContaining("missing");

        assertThat(levels.stateHash()).isEqualTo(hash);
        assertThat(levels.world()).isSameAs(cave);
        realm.unbuildable = "";
        levels.restore(saved);
        assertThat(levels.world().service(Realm.Purse.class).gold).isEqualTo(7);
    }

    static final class Shrine {
        @Saved
        Object offering = "nothing";
    }

    @Test
    void aPluginSaysHowSharedServicesAreSaved() {
        Object idol = new Object();
        Shrine shrine = new Shrine();
        shrine.offering = idol;
        QuiverPlugin rules = builder -> builder.register("idol", idol);
        assertThatThrownBy(() -> Levels.builder().share(shrine).build(realm))
                .hasMessageContaining("Shrine.offering cannot be stored");
        Shrine loaded = new Shrine();

        SaveFile saved = Levels.builder()
                .share(shrine)
                .saveSharedWith(rules)
                .build(realm)
                .snapshot();
        Levels.builder().share(loaded).saveSharedWith(rules).build(realm).restore(saved);

        assertThat(loaded.offering).isSameAs(idol);
    }

    @Test
    void aLevelThatCannotBeThawedStaysFrozenAndNobodyMoves() {
        levels.level("cave");
        levels.freeze("cave");
        long hash = levels.stateHash();
        realm.unbuildable = "cave";

        assertThatThrownBy(() -> levels.travel("cave", STAIRS, hero)).hasMessageContaining("missing");

        assertThat(levels.stateHash()).isEqualTo(hash);
    }

    @Test
    void aFrozenLevelThatTheGameCannotLoadFailsTheLoad() {
        levels.level("cave");
        levels.freeze("cave");
        SaveFile saved = levels.snapshot();
        Levels changed = Levels.builder()
                .share(new Realm.Purse())
                .build(level -> level.name().equals("cave")
                        ? QuiverWorld.builder().with(level).build()
                        : realm.build(level));

        assertThatThrownBy(() -> changed.restore(saved)).isInstanceOf(SaveException.class);

        assertThat(changed.all()).isEmpty();
    }

    @Test
    void followersWhoLoseTheirPlaceArriveTooAndContentsStayInside() {
        long dog = realm.spawn("town");
        long cagedBird = realm.spawn("town");
        long bone = realm.spawn("town");
        QuiverWorld town = levels.world();
        town.service(Containment.class).put(town.require(cagedBird), town.create());
        town.service(Containment.class).put(town.require(bone), town.require(dog));
        town.service(TileIndex.class).setSize(town.require(dog), 2);
        town.service(Realm.Heels.class).link(town.require(dog), town.require(hero));
        town.service(Realm.Heels.class).link(town.require(cagedBird), town.require(hero));

        levels.travel("cave", Arrival.at(7, 3), hero);

        QuiverWorld cave = levels.world();
        assertThat(List.of(hero, dog, cagedBird, bone))
                .map(handle -> cave.service(TileIndex.class).tile(cave.require(handle)))
                .containsExactly(Tile.of(7, 3), Tile.of(6, 3), Tile.of(7, 3), Tile.NONE);
    }

    @Test
    void aTripToATileThatCannotBeReachedMovesNobody() {
        QuiverWorld town = levels.world();
        long ghost = town.handle(town.create());
        long before = town.stateHash();

        assertThatThrownBy(() -> levels.travel("cave", Arrival.at(8, 0), hero))
                .hasMessageContaining("outside cave, which is 8 by 8");
        assertThatThrownBy(() -> levels.travel("cave", STAIRS, hero, ghost)).hasMessageContaining("no kind");

        assertThat(levels.world()).isSameAs(town);
        assertThat(town.stateHash()).isEqualTo(before);
    }

    @Test
    void aLevelIsFrozenOnlyAfterTheOtherTasksOfItsLastFrame() {
        Realm small = new Realm(1);
        small.levels.enter("town");
        QuiverWorld town = small.levels.world();

        small.inNextFrame(() -> {
            small.levels.enter("cave");
            town.afterFrame(town::create);
        });

        assertThat(small.levels.level("town").isFrozen()).isTrue();
        assertThat(small.levels.level("town").world().entityCount()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"unlink", "despawn", "discard"})
    void anAbsentOwnerKeepsHisClaimUntilItEnds(String end) {
        long house = realm.spawn("town");
        long squatter = realm.spawn("town");
        levels.world()
                .service(Realm.Owns.class)
                .link(levels.world().require(hero), levels.world().require(house));
        levels.send("cave", STAIRS, hero);
        levels.freeze("cave");
        levels.restore(levels.snapshot());
        QuiverWorld town = levels.world();
        Relation owns = town.service(Realm.Owns.class);

        assertThatThrownBy(() -> owns.link(town.require(squatter), town.require(house)))
                .hasMessageContaining("an entity on another level has that target");
        QuiverWorld cave = levels.level("cave").world();
        assertThat(Allocation.bytesOnceWarm(20, () -> owns.isTaken(town.require(house))))
                .isZero();
        assertThat(owns.isTaken(town.require(house))).isTrue();
        switch (end) {
            case "unlink" -> cave.service(Realm.Owns.class).unlink(cave.require(hero));
            case "despawn" -> cave.despawn(hero);
            default -> levels.discard("cave");
        }

        assertThat(owns.tryLink(town.require(squatter), town.require(house))).isTrue();
    }

    @Test
    void aFamiliarThatMovesWhileTheLevelsAreToldStillDiesWithItsMaster() {
        long imp = realm.spawn("town");
        QuiverWorld town = levels.world();
        town.service(Realm.Serves.class).link(town.require(imp), town.require(hero));
        levels.send("cave", STAIRS, imp);
        town.events(DiedElsewhere.class).subscribe(death -> {
            if (levels.level("cave").contains(imp)) {
                levels.send("town", STAIRS, imp);
            }
        });

        realm.inNextFrame(() -> town.despawn(hero));

        assertThat(levels.levelOf(imp)).isNull();
    }

    @Test
    void aSystemCanLoadTheGameAfterItsFrame() {
        SaveFile saved = levels.snapshot();
        levels.travel("cave", STAIRS, hero);

        realm.inNextFrame(() -> levels.world().afterFrame(() -> levels.restore(saved)));

        assertThat(levels.all()).extracting(Level::name).containsExactly("town");
        assertThat(levels.current().contains(hero)).isTrue();
    }

    @Test
    void misuseIsRefusedWithTheFix() {
        long bat = realm.spawn("cave");
        long hash = levels.stateHash();
        SaveFile oneWorld = new SaveFile().with("town", levels.world().snapshot());

        assertThatThrownBy(() -> levels.freeze("town")).hasMessageContaining("Leave it first");
        assertThatThrownBy(() -> levels.discard("caev")).hasMessageContaining("only [town, cave]");
        assertThatThrownBy(() -> levels.enter("")).hasMessageContaining("another name");
        assertThatThrownBy(() -> levels.travel("mine", STAIRS)).hasMessageContaining("enter()");
        assertThatThrownBy(() -> levels.travel("mine", STAIRS, hero, bat)).hasMessageContaining("both town and cave");
        assertThatThrownBy(() -> levels.send("mine", STAIRS, 0)).hasMessageContaining("no living entity");
        assertThatThrownBy(() -> levels.restore(oneWorld))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("shared services");
        assertThat(levels.stateHash()).isEqualTo(hash);
        assertThatThrownBy(() -> realm.inNextFrame(levels::snapshot)).hasMessageContaining("afterFrame");
        assertThatThrownBy(new Realm(1).levels::process).hasMessageContaining("enter()");
        Levels forgetful = Levels.builder().build(level -> QuiverWorld.builder().build());
        assertThatThrownBy(() -> forgetful.enter("town")).hasMessageContaining("with(level)");
    }

    @Test
    void aTravellerGetsANewHandleWhereItsOwnWouldComeToNameAStranger() {
        QuiverWorld home = QuiverWorld.builder().build();
        QuiverWorld abroad = QuiverWorld.builder().name("abroad").build();
        QuiverWorld twin = QuiverWorld.builder().build();
        home.create();
        long born = home.handle(home.create());

        assertThat(home.moveTo(abroad, born)).containsExactly(born);
        long renamed = abroad.moveTo(twin, born)[0];

        assertThat(twin.handle(twin.create())).isEqualTo(born).isNotEqualTo(renamed);
        assertThat(twin.resolve(renamed)).isZero();
    }

    @Test
    void aFrameAllocatesNothingWhileAnImmigrantActs() {
        levels.travel("cave", STAIRS, hero);
        QuiverWorld cave = levels.world();
        ActionQueue actions = cave.getSystem(ActionQueue.class);
        ActionType blink = actions.define("blink", (entity, payload) -> realm.purse.gold++);

        assertThat(Allocation.bytesOnceWarm(50, () -> {
                    int spark = cave.create();
                    actions.schedule(blink, 1, spark);
                    actions.schedule(blink, 1, hero);
                    levels.process();
                    cave.delete(spark);
                }))
                .isZero();
    }
}
