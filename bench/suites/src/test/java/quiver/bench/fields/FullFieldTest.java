package quiver.bench.fields;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.paths.DistanceField;
import quiver.paths.Moves;
import squidpony.squidai.DijkstraMap;

class FullFieldTest {
    @ParameterizedTest
    @EnumSource(names = {"FOUR_WAY", "EIGHT_WAY"})
    void bothGiveTheSameDistancesForGoalAfterGoal(Moves moves) {
        FullField ours = contest(moves);
        FullField theirs = contest(moves);
        for (int goal = 0; goal < 3; goal++) {
            DistanceField field = ours.quiver();
            double[][] gradient = theirs.squidLib();
            int agreeing = 0;
            for (int x = 0; x < ours.side; x++) {
                for (int y = 0; y < ours.side; y++) {
                    boolean reached = gradient[x][y] < DijkstraMap.FLOOR;
                    double distance = field.distance(x, y);
                    agreeing += (reached ? Math.abs(distance - gradient[x][y]) < 0.01 : Double.isInfinite(distance))
                            ? 1
                            : 0;
                }
            }
            assertThat(agreeing).isEqualTo(ours.side * ours.side);
        }
    }

    private static FullField contest(Moves moves) {
        FullField contest = new FullField();
        contest.side = 256;
        contest.moves = moves;
        contest.setUp();
        return contest;
    }
}
