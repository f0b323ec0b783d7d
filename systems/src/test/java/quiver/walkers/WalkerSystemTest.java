package quiver.walkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.index.PlacementListener;
import quiver.paths.MoveRule;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;

class WalkerSystemTest {
    private static final String RING = """
            .......
            .#####.
            .......
            """;

    private final Town ring = new Town(RING, Town.FOUR_WAY, MoveRule.FLYING);

    @Test
    void aWalkerAloneTakesACheapestRouteAtItsOwnSpeed() {
        int walker = ring.add(0, 0, 0, 2 * Town.STEP_MILLIS);
        ring.walkers.walkTo(walker, 5, 2);
        assertThat(ring.finish(50)).isEqualTo(2 * 7 - 1);
        assertThat(ring.at(walker)).isEqualTo("5,2");
        assertThat(ring.ends).containsExactly(walker + " ARRIVED");
    }

    @Test
    void routesLongerThanWhatIsStoredAreWalkedWithoutAPause() {
        Terrain terrain = new Terrain(1500, 60, TerrainType.FLOOR);
        Town town = new Town(terrain, 1, MoveRule.WALKING);
        town.send(0, 30, 1499, 30);
        assertThat(town.finish(1600)).isBetween(1499, 1510);
    }

    @Test
    void aNewWallMeansANewRouteOrNoWay() {
        int walker = ring.send(0, 0, 6, 0);
        ring.play(2);
        ring.terrain.set(5, 0, TerrainType.WALL);
        ring.finish(30);
        ring.walkers.walkTo(walker, 0, 0);
        ring.play(1);
        ring.terrain.set(3, 2, TerrainType.WALL);
        ring.finish(30);
        assertThat(ring.ends).containsExactly(walker + " ARRIVED", walker + " NO_WAY");
    }

    @Test
    void theHeroAndThoseWhoCannotBePushedAreWalkedRound() {
        int guard = ring.add(3, 0);
        ring.walkers.setPushable(guard, false);
        int walker = ring.send(2, 0, 4, 0);
        assertThat(ring.finish(30)).isGreaterThanOrEqualTo(14);
        assertThat(ring.at(guard)).isEqualTo("3,0");

        int hero = ring.obstacle(3, 2);
        ring.walkers.walkTo(walker, 2, 0);
        ring.play(30);
        assertThat(ring.walkers.waited(walker)).isGreaterThan(20);
        ring.world.delete(hero);
        ring.finish(50);
    }

    @Test
    void aPrefabCanMakeAWalkerThatCannotBePushed() {
        Prefab sentry = Prefab.EMPTY.with(HasKind.of(Kinds.CREATURE)).with(Walker.unpushable());
        int guard = ring.tiles.spawnAt(sentry, 3, 0);
        ring.send(2, 0, 4, 0);
        assertThat(ring.finish(30)).isGreaterThanOrEqualTo(14);
        assertThat(ring.at(guard)).isEqualTo("3,0");
    }

    @Test
    void anIdleWalkerIsPushedAside() {
        Town town = new Town(".....\n##.##", Town.FOUR_WAY);
        town.walkers.allowSwaps(false);
        int idler = town.add(2, 0);
        town.send(0, 0, 4, 0);
        assertThat(town.finish(20)).isEqualTo(4);
        assertThat(town.at(idler)).isEqualTo("2,1");
    }

    @Test
    void aChaserFollowsItsTargetAndGivesUpWhenThatDies() {
        int hero = ring.obstacle(6, 0);
        int chaser = ring.add(1, 0);
        ring.walkers.walkNextTo(chaser, hero);
        ring.play(1);
        ring.tiles.move(hero, 1, 2);
        ring.finish(20);
        assertThat(ring.at(chaser)).isEqualTo("0,2");

        ring.tiles.move(hero, 6, 0);
        ring.walkers.walkWithin(chaser, hero, 2);
        ring.world.delete(hero);
        ring.finish(2);
        assertThat(ring.ends).containsExactly(chaser + " ARRIVED", chaser + " NO_WAY");
    }

    @Test
    void aGoalMayBeBesideAWallOrWithinRangeOfIt() {
        int miner = ring.add(0, 0);
        ring.walkers.walkNextTo(miner, 4, 1);
        ring.finish(20);
        assertThat(ring.at(miner)).isEqualTo("4,0");
        ring.walkers.walkWithin(miner, 1, 1, 2);
        ring.finish(20);
        assertThat(ring.at(miner)).isEqualTo("2,0");
    }

    @Test
    void aFarGoalInAWallIsReachedByWaypoints() {
        Terrain terrain = new Terrain(700, 8, TerrainType.FLOOR);
        terrain.set(690, 4, TerrainType.WALL);
        Town town = new Town(terrain, 1, Town.FOUR_WAY);
        int miner = town.add(0, 4);
        town.walkers.walkNextTo(miner, 690, 4);
        town.finish(720);
        assertThat(town.at(miner)).isIn("689,4", "690,3", "690,5");
    }

    @Test
    void aPortalIsOneStep() {
        Town town = new Town("...#...", Town.FOUR_WAY);
        town.portals.addOneWay(1, 0, 5, 0, 1);
        int idler = town.add(5, 0);
        town.send(0, 0, 6, 0);
        assertThat(town.finish(20)).isEqualTo(3);
        assertThat(town.at(idler)).isEqualTo("4,0");
    }

    @Test
    void theGameOpensADoorWhichTakesAStep() {
        Town town = new Town("..+..", MoveRule.OPENING_DOORS);
        town.walkers.onDoor((walker, x, y) -> {
            town.terrain.set(x, y, TerrainType.OPEN_DOOR);
            return false;
        });
        town.send(0, 0, 4, 0);
        assertThat(town.finish(20)).isEqualTo(5);
        assertThat(town.terrain.get(2, 0)).isEqualTo(TerrainType.OPEN_DOOR);
    }

    @Test
    void walkersOnCallStepOnceForEachCall() {
        Town town = new Town("......", Town.FOUR_WAY);
        int left = town.add(2, 0, 0, WalkerSystem.ON_CALL);
        int right = town.add(4, 0, 0, WalkerSystem.ON_CALL);
        town.walkers.walkTo(left, 5, 0);
        town.walkers.walkTo(right, 0, 0);
        town.play(3);
        assertThat(town.at(left)).isEqualTo("2,0");
        town.walkers.step(right);
        town.walkers.step(left);
        town.walkers.step(right);
        assertThat(town.at(left) + " " + town.at(right)).isEqualTo("3,0 2,0");
        assertThat(town.walkers.step(left)).isEqualTo(WalkStatus.WALKING);
        assertThat(town.walkers.step(left)).isEqualTo(WalkStatus.ARRIVED);
    }

    @Test
    void aWalkerThatTheGameMovesOrLiftsGoesOnFromWhereItIsPut() {
        int walker = ring.send(0, 0, 6, 0);
        ring.play(2);
        ring.tiles.lift(walker);
        ring.play(2);
        ring.tiles.move(walker, 5, 2);
        assertThat(ring.finish(20)).isLessThanOrEqualTo(4);
    }

    @Test
    void nobodyStepsWhileTheQueueIsPaused() {
        int walker = ring.send(0, 0, 6, 0);
        ring.actions.setPaused(true);
        ring.play(5);
        assertThat(ring.at(walker)).isEqualTo("0,0");
    }

    @Test
    void aTrapMayKillAWalkerInTheMiddleOfASwap() {
        int first = ring.send(2, 0, 6, 0);
        int second = ring.send(3, 0, 0, 0);
        ring.tiles.addListener(new PlacementListener() {
            @Override
            public void placed(int entity, int x, int y) {
                ring.world.delete(first);
            }

            @Override
            public void lifted(int entity) {}
        });
        ring.finish(10);
        assertThat(ring.ends).containsExactly(second + " ARRIVED");
    }

    @Test
    void routingKeepsToItsBudgetAndServesTheEarliestFirst() {
        ring.walkers.limitRouting(1);
        int first = ring.send(0, 0, 3, 1);
        int second = ring.send(0, 2, 3, 1);
        int third = ring.send(6, 2, 3, 1);
        // One by rank and one in turn.
        ring.world.process();
        assertThat(ring.ends).hasSize(2).startsWith(first + " NO_WAY");
        ring.world.process();
        assertThat(ring.ends).containsExactlyInAnyOrder(first + " NO_WAY", second + " NO_WAY", third + " NO_WAY");
    }

    @Test
    void aWalkerThatKeepsChangingItsGoalStarvesNobodyOfRoutes() {
        ring.walkers.limitRouting(1);
        int fickle = ring.add(0, 0, 0, WalkerSystem.MAX_STEP_MILLIS);
        ring.walkers.walkTo(fickle, 5, 0);
        int later = ring.send(0, 2, 4, 2);
        for (int frame = 0; frame < 30; frame++) {
            ring.walkers.walkTo(fickle, 5 + frame % 2, 0);
            ring.world.process();
        }
        assertThat(ring.ends).containsExactly(later + " ARRIVED");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWalkerTakesAnotherPlaceBesideItsGoalIfTheHeroHasTheNearest(boolean heroComesLate) {
        int guest = ring.add(0, 0);
        ring.walkers.walkNextTo(guest, 4, 1);
        ring.play(heroComesLate ? 1 : 0);
        ring.obstacle(4, 0);
        ring.finish(30);
        assertThat(ring.at(guest)).isEqualTo("4,2");
    }

    @Test
    void anOgreTakesAnotherPlaceToo() {
        Town town = new Town("........\n".repeat(6), Town.FOUR_WAY.withSize(2));
        int ogre = town.add(0, 2);
        town.walkers.walkNextTo(ogre, town.obstacle(6, 3));
        town.play(1);
        town.obstacle(5, 3);
        town.finish(30);
        assertThat(town.ends).containsExactly(ogre + " ARRIVED");
    }

    @Test
    void theHeroOnAPortalsExitIsWalkedRound() {
        Town town = new Town("........\n........", Town.FOUR_WAY);
        town.portals.addOneWay(1, 0, 6, 0, 1);
        town.obstacle(6, 0);
        int walker = town.send(0, 0, 7, 0);
        town.finish(30);
        assertThat(town.ends).containsExactly(walker + " ARRIVED");
    }

    @Test
    void ogresPassEachOtherAtTheTwoEndsOfAPortal() {
        Town town = new Town(".......#.......\n".repeat(7), Town.FOUR_WAY.withSize(2));
        town.portals.addTwoWay(3, 3, 10, 3, 1);
        int east = town.send(3, 3, 13, 0);
        int west = town.send(10, 3, 0, 0);
        town.finish(100);
        assertThat(town.ends).containsExactlyInAnyOrder(east + " ARRIVED", west + " ARRIVED");
    }

    @Test
    void aWideRadiusIsReachedAcrossAMoatOrHasNoWay() {
        Terrain terrain = new Terrain(700, 8, TerrainType.FLOOR);
        for (int y = 0; y < 8; y++) {
            terrain.set(650, y, TerrainType.WATER);
        }
        Town town = new Town(terrain, 1, Town.FOUR_WAY);
        int archer = town.add(0, 4);
        int slinger = town.add(0, 0);
        town.walkers.walkWithin(archer, 690, 4, 41);
        town.walkers.walkWithin(slinger, 690, 4, 40);
        town.finish(720);
        assertThat(town.ends).containsExactly(slinger + " NO_WAY", archer + " ARRIVED");
        assertThat(town.at(archer)).isEqualTo("649,4");
    }

    @Test
    void aWalkerThatOutgrowsItsRuleIsNeverMovedIntoAWall() {
        Town town = new Town("....\n..##", Town.FOUR_WAY);
        int slime = town.send(0, 0, 3, 0);
        town.tiles.setSize(slime, 2);
        assertThatThrownBy(() -> town.play(1)).hasMessageContaining("has size 2 and its rule has size 1");
        assertThat(town.walkers.status(slime)).isEqualTo(WalkStatus.IDLE);
        town.send(3, 0, 0, 0);
        town.play(20);
        assertThat(town.at(slime)).isEqualTo("0,0");
    }

    @Test
    void aWalkerThatIsWalledInWhereItStandsHasNoWay() {
        int walker = ring.send(0, 0, 6, 0);
        ring.play(2);
        ring.terrain.set(2, 0, TerrainType.WALL);
        ring.finish(3);
        assertThat(ring.ends).containsExactly(walker + " NO_WAY");
    }

    @Test
    void aPrefabGrantsWalkingWhichGoesAlongToAnotherWorld() {
        Prefab bat = Prefab.EMPTY
                .with(HasKind.of(Kinds.CREATURE))
                .with(Walker.withStepMillis(50))
                .with(Walker.withRule(1));
        int here = ring.tiles.spawnAt(bat, 0, 0);
        ring.walkers.walkTo(here, 6, 0);
        Town lake = new Town(".~~.", Town.FOUR_WAY, MoveRule.FLYING);
        int there = lake.world.resolve(ring.world.moveTo(lake.world, ring.world.handle(here))[0]);
        assertThat(lake.walkers.status(there)).isEqualTo(WalkStatus.IDLE);
        lake.tiles.move(there, 0, 0);
        lake.walkers.walkTo(there, 3, 0);
        lake.play(3);
        assertThat(lake.ends).containsExactly(there + " ARRIVED");
    }

    @Test
    void mistakesAreRefusedWithTheirCause() {
        int walker = ring.add(0, 0);
        assertThatThrownBy(() -> ring.walkers.walkTo(walker, 7, 0)).hasMessageContaining("off the 7x3 map");
        assertThatThrownBy(() -> ring.walkers.walkTo(ring.obstacle(6, 2), 1, 0)).hasMessageContaining("not a walker");
        assertThatThrownBy(() -> ring.walkers.setStepMillis(walker, -1)).hasMessageContaining("from 0 to 60000");
        assertThatThrownBy(() -> ring.walkers.step(walker)).hasMessageContaining("ON_CALL");
        assertThatThrownBy(() -> ring.walkers.walkNextTo(walker, walker)).hasMessageContaining("another entity");
        assertThatThrownBy(() -> ring.walkers.setMap(walker, new WalkMap(ring.terrain, Moves.FOUR_WAY)))
                .hasMessageContaining("constructor");
        ring.walkers.setSolidKinds(Kinds.OBJECT);
        assertThatThrownBy(() -> ring.walkers.walkTo(walker, 1, 0)).hasMessageContaining("solid kind");
        ring.walkers.setSolidKinds(Kinds.CREATURE);
        ring.tiles.setSize(walker, 2);
        assertThatThrownBy(() -> ring.walkers.walkTo(walker, 1, 0)).hasMessageContaining("has size 2");
        assertThat(ring.walkers.status(walker)).isEqualTo(WalkStatus.IDLE);
    }
}
