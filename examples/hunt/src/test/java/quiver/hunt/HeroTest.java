package quiver.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.tiles.Tile;

class HeroTest {
    private final List<Deed> deeds = new ArrayList<>();
    private Hunt hunt;
    private Hero hero;
    private TileIndex tiles;

    private void start(String map, int hunters) {
        hunt = new Hunt(Site.of(MapFiles.parse(map)), hunters, 1);
        hero = hunt.hero();
        tiles = hunt.world().service(TileIndex.class);
        hunt.world().events(Report.class).subscribe(report -> {
            if (report.entity == hero.entity()) {
                deeds.add(report.deed);
            }
        });
        hunt.heroTurns().join(true);
    }

    private void order(Order order, int x, int y) {
        hunt.heroTurns().give(order, x, y);
        wait(90);
    }

    private void wait(int frames) {
        IntStream.range(0, frames).forEach(frame -> hunt.world().process());
    }

    @Test
    void walkingIntoADoorOpensItAndShowsWhatIsBehind() {
        start("@+...", 0);
        assertThat(hero.explored().count()).isEqualTo(2);
        order(Order.STEP, 1, 0);
        assertThat(hero.x()).isZero();
        assertThat(hero.explored().count()).isEqualTo(5);
        order(Order.USE_DOOR, 0, 0);
        assertThat(hero.party().view().contains(3, 0)).isFalse();
        assertThat(deeds).containsExactly(Deed.OPENED_DOOR, Deed.CLOSED_DOOR);
    }

    @Test
    void aJourneyGoesRoundWallsAndEndsByOpeningItsDoor() {
        start("@#...+.\n...###.", 0);
        order(Order.GO_TO, 5, 0);
        assertThat(hero.tile()).isEqualTo(Tile.of(4, 0));
        assertThat(deeds).containsExactly(Deed.OPENED_DOOR);
        assertThat(hunt.heroTurns().destination()).isEqualTo(Tile.NONE);
    }

    @Test
    void aJourneyWithNoWaySaysSo() {
        start("@.~..", 0);
        order(Order.GO_TO, 4, 0);
        assertThat(hero.x()).isZero();
        assertThat(deeds).containsExactly(Deed.NO_WAY);
    }

    @Test
    void theArrowsThatHeShootsAreThoseThatHePicksUp() {
        start("@.......", 0);
        long[] before = hero.adventurer().quiver.clone();
        int arrows = hero.adventurer().arrows;
        IntStream.rangeClosed(0, arrows).forEach(shot -> order(Order.SHOOT, 3, 0));
        assertThat(deeds).endsWith(Deed.SHOT, Deed.NO_ARROWS);
        int lying = tiles.count(Things.LYING_ARROW);
        assertThat(lying).isPositive().isEqualTo(arrows - hunt.counters().arrowsBroken());

        order(Order.GO_TO, 7, 0);
        assertThat(hero.adventurer().arrows).isEqualTo(lying);
        assertThat(before).contains(Arrays.copyOf(hero.adventurer().quiver, lying));
    }

    @Test
    void turnBasedHuntersWaitForHimAndRealTimeOnesDoNot() {
        start("@#..........", 2);
        wait(300);
        assertThat(hunt.counters().moves()).isZero();
        order(Order.WAIT, 0, 0);
        order(Order.WAIT, 0, 0);
        assertThat(hunt.counters().moves()).isBetween(1L, 4L);
        order(Order.REAL_TIME, 0, 0);
        assertThat(hunt.counters().moves()).isGreaterThan(10);
    }

    @Test
    void twoBlowsKillAHunter() {
        start("@.", 1);
        order(Order.STEP, 1, 0);
        assertThat(hero.adventurer().kills).isZero();
        order(Order.STEP, 1, 0);
        assertThat(hero.adventurer().kills).isEqualTo(1);
    }

    @Test
    void heFallsAtHisLastHeartAndWakesHealed() {
        start("@.", 1);
        hunt.heroTurns().give(Order.REAL_TIME, 0, 0);
        for (int frame = 0; frame < 6000 && !deeds.contains(Deed.FELL); frame++) {
            wait(1);
        }
        assertThat(deeds).filteredOn(Deed.HURT::equals).hasSize(Adventurer.FULL_HEALTH);
        assertThat(hero.adventurer().health).isEqualTo(Adventurer.FULL_HEALTH);
    }
}
