package quiver.render.debug;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.Canvas;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.sight.Party;
import quiver.sight.SightSystem;
import quiver.stats.FrameSampler;
import quiver.testing.Allocation;
import quiver.testing.Natives;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.TileSet;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class OverlaysTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 240;
    private static final int TILE = 8;

    private final Display display = Natives.offscreen(WIDTH, HEIGHT);
    private final Canvas canvas = new Canvas(display, Atlas.builder().build(), TILE);
    private final TileIndex tiles = new TileIndex(64, 64);
    private final Colliders colliders = new Colliders();
    private final SightSystem sight = new SightSystem();
    private final Work work = new Work();
    private final CostOverlay costs = new CostOverlay();
    private final VisibilityOverlay visibility = new VisibilityOverlay();
    private final CollisionOverlay shapes = new CollisionOverlay(colliders);
    private final List<Overlay> overlays = List.of(visibility, shapes, costs);
    private QuiverWorld world;
    private Party party;
    private int hero;

    /** The only thing for which the overlay's clock moves. */
    private static final class Work extends BaseSystem {
        long nanos;
        long nanosPerStep = 2_000_000;
        int readings;
        boolean litters;
        int[] litter = {};

        long readClock() {
            readings++;
            return nanos;
        }

        @Override
        protected void processSystem() {
            nanos += nanosPerStep;
            litter = litters ? new int[litter.length + 1] : litter;
        }
    }

    @AfterEach
    void close() {
        display.close();
    }

    @Test
    void whenOffTheyDrawListenAndMeasureNothing() {
        build(true);
        overlays.forEach(Overlay::toggle);
        step(13);
        step(14);
        assertThat(party.changes().hasSubscribers()).isTrue();
        assertThat(work.readings).isPositive();
        overlays.forEach(Overlay::toggle);
        assertIdle();
    }

    @Test
    void outsideADebugWorldSwitchingThemOnIsHarmless() {
        build(false);
        overlays.forEach(Overlay::toggle);
        assertIdle();
    }

    @Test
    void whenOnTheyAllocateNothingAndLeaveTheGameAlone() {
        overlays.forEach(Overlay::toggle);
        build(true);
        assertThat(Allocation.bytesOnceWarm(130, () -> step(tiles.x(hero) == 12 ? 30 : 12)))
                .isZero();
        assertThat(canvas.counts().drawCalls())
                .isGreaterThan(2 * canvas.counts().pictures());
        long hash = world.stateHash();
        picture();
        assertThat(world.stateHash()).isEqualTo(hash);
    }

    @Test
    void shapesAreOutlinedWhereTheyStand() {
        build(true);
        shapes.toggle();
        Image picture = picture();
        float[][] onAnEdge = {{2, 3}, {4, 2}, {23, 5}, {20, 8}, {22.12f, 2.88f}, {30, 20}, {33, 23}};
        for (float[] point : onAnEdge) {
            assertThat(near(picture, point[0], point[1])).contains(CollisionOverlay.COLOUR);
        }
        for (float[] point : new float[][] {{4, 3}, {20, 5}, {22.8f, 2.2f}, {31, 21}}) {
            assertThat(near(picture, point[0], point[1])).containsOnly(Colours.BLACK);
        }
    }

    @Test
    void aStepMarksExactlyTheTilesAndBlocksThatChangedAndThenFades() {
        build(true);
        visibility.toggle();
        TileSet before = sight.view(hero, new TileSet());
        step(13);
        Image picture = display.screenshot();
        for (int y = 0; y < HEIGHT / TILE; y++) {
            for (int x = 0; x < WIDTH / TILE; x++) {
                int pixel = picture.get(x * TILE + 4, y * TILE + 4);
                assertThat(Integer.signum(Colours.green(pixel) - Colours.red(pixel)))
                        .isEqualTo(Boolean.compare(sight.sees(hero, x, y), before.contains(x, y)));
            }
        }
        assertThat(near(picture, 12.5f, 8)).contains(VisibilityOverlay.FRAME);
        assertThat(near(picture, 20.5f, 8)).contains(VisibilityOverlay.FRAME);
        assertThat(near(picture, 28.5f, 8)).doesNotContain(VisibilityOverlay.FRAME);
        for (int frame = 0; frame < 50; frame++) {
            world.simulate();
        }
        assertThat(Arrays.stream(picture().pixels())).allMatch(pixel -> Colours.red(pixel) == Colours.blue(pixel));
    }

    @Test
    void theGraphChargesAPictureWithAllItsSteps() {
        build(true);
        costs.toggle();
        picture();
        for (int steps : new int[] {4, 1, 2}) {
            for (int step = 0; step < steps; step++) {
                world.simulate();
            }
            picture();
        }
        Image picture = picture();
        assertThat(List.of(barHeight(picture, 2), barHeight(picture, 1), barHeight(picture, 0)))
                .containsExactly(40L, 10L, 20L);
    }

    @Test
    void aSpikeAndGarbageShowUntilTheyAreOld() {
        build(true);
        costs.toggle();
        step(12);
        work.nanosPerStep *= 4;
        work.litters = true;
        step(12);
        work.nanosPerStep /= 4;
        work.litters = false;
        step(12);
        step(12);
        assertThat(barHeight(display.screenshot(), 0)).isEqualTo(10);
        assertThat(rowOfWork()).contains(CostPanel.GARBAGE);

        stepThroughHistory();
        assertThat(barHeight(display.screenshot(), 0)).isEqualTo(40);
        // The JVM itself allocates once in a while, as it compiles, and the overlay rightly shows that too.
        for (int round = 0; round < 5 && Arrays.stream(rowOfWork()).anyMatch(c -> c == CostPanel.GARBAGE); round++) {
            stepThroughHistory();
        }
        assertThat(rowOfWork()).doesNotContain(CostPanel.GARBAGE);
    }

    private void stepThroughHistory() {
        for (int picture = 0; picture < RecentCosts.PICTURES; picture++) {
            step(12);
        }
    }

    @Test
    void onAShortScreenTheDearestSystemsAreKept() {
        display.resize(WIDTH, 90);
        build(true);
        costs.toggle();
        for (int frame = 0; frame < 3; frame++) {
            step(12);
        }
        // The only row that fits has a bar right across, which only Work has earned.
        int pixel = display.screenshot().get(WIDTH - 100, 74);
        assertThat(Colours.blue(pixel)).isGreaterThan(80);
    }

    private void build(boolean debug) {
        world = QuiverWorld.builder()
                .debug(debug)
                .service(new Terrain(64, 64, TerrainType.FLOOR))
                .service(tiles)
                .service(canvas)
                .with(sight, work, visibility, shapes, costs)
                .build();
        FrameSampler.withClock(world, work::readClock);
        colliders.add(ShapeTemplate.of(Shape.box(0, 0, 4, 2), Shape.circle(18, 3, 3)), 2, 2);
        colliders.add(ShapeTemplate.of(Shape.polygon(0, 0, 6, 0, 0, 6)), 30, 20);
        hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 12, 12);
        sight.add(hero, 4);
        party = sight.newParty();
        party.add(hero);
        visibility.follow(party);
        world.simulate();
    }

    private void assertIdle() {
        int readings = work.readings;
        long drawCalls = canvas.counts().drawCalls();
        step(15);
        assertThat(display.screenshot().pixels()).containsOnly(Colours.BLACK);
        assertThat(canvas.counts().drawCalls()).isEqualTo(drawCalls);
        assertThat(work.readings).isEqualTo(readings);
        assertThat(party.changes().hasSubscribers()).isFalse();
    }

    private void step(int heroX) {
        tiles.move(hero, heroX, 12);
        world.process();
        canvas.present();
    }

    private Image picture() {
        world.redraw();
        canvas.present();
        return display.screenshot();
    }

    private int[] rowOfWork() {
        return display.screenshot().crop(0, 84, WIDTH, 10).pixels();
    }

    private static int[] near(Image picture, float x, float y) {
        return picture.crop(Math.round(x * TILE) - 1, Math.round(y * TILE) - 1, 3, 3)
                .pixels();
    }

    private static long barHeight(Image picture, int age) {
        return Arrays.stream(picture.crop(WIDTH - 5 - 2 * age, 4, 1, 40).pixels())
                .filter(pixel -> pixel == CostPanel.GROUP_COLOURS[0])
                .count();
    }
}
