package quiver.bench.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.testing.Corpus;
import quiver.tiles.Terrain;

class PathContestTest {
    @Test
    void bothFindEquallyShortRoutesThroughTheCave() throws IOException {
        CavePaths ours = cavePaths();
        CavePaths theirs = cavePaths();
        for (int round = 0; round < PathContest.ROUNDS; round++) {
            assertThat(ours.quiver()).isPositive().isEqualTo(theirs.gdxAi());
        }
    }

    @Tag(Corpus.TAG)
    @ParameterizedTest
    @ValueSource(strings = {"dao/den312d", "cities/Berlin_0_256"})
    void bothFindEquallyShortRoutesForTheScenarios(String name) throws IOException {
        CorpusPaths contest = new CorpusPaths() {
            @Override
            Path file(String ending) {
                return Corpus.file("movingai/" + name + ending);
            }
        };
        assertEqualCosts(contest);
    }

    @Test
    void bothFindEquallyCheapRoutesThroughMud() throws IOException {
        assertEqualCosts(new MuddyPaths());
    }

    @Test
    void theDoorIsAllThatJoinsTheHalves() {
        DoorFlap flap = new DoorFlap();
        flap.side = 256;
        flap.setUp();
        assertThat(List.of(flap.quiver(), flap.quiver(), flap.quiver())).containsExactly(true, false, true);
    }

    @Test
    void aTripByWaypointsIsWalkedToItsEndAtAboutThePlannedCost() {
        WaypointTrips planned = new WaypointTrips();
        WaypointTrips walked = new WaypointTrips();
        for (WaypointTrips trips : List.of(planned, walked)) {
            trips.span = 300;
            trips.setUp();
        }
        walked.refines = true;
        assertThat(walked.quiver() / planned.quiver()).isBetween(0.9, 1.002);
    }

    private static void assertEqualCosts(PathContest contest) throws IOException {
        contest.setUp();
        Terrain terrain = contest.finder.map().terrain();
        for (PathContest.Trip trip : contest.trips) {
            contest.finder.find(trip.fromX(), trip.fromY(), trip.toX(), trip.toY(), contest.route);
            contest.gdxGrid.find(trip.fromX(), trip.fromY(), trip.toX(), trip.toY());
            assertThat(contest.gdxGrid.cost(terrain)).isCloseTo(contest.route.cost(), within(0.02));
        }
    }

    private static CavePaths cavePaths() throws IOException {
        CavePaths contest = new CavePaths();
        contest.side = 256;
        contest.setUp();
        return contest;
    }
}
