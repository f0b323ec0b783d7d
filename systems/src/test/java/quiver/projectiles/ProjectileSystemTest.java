package quiver.projectiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.events.EventChannel;
import quiver.index.Kinds;
import quiver.index.Large;
import quiver.index.Priority;
import quiver.index.TileIndex;
import quiver.sight.FieldOfView;
import quiver.sight.Opacity;
import quiver.sight.SightSystem;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class ProjectileSystemTest {
    private static final long FLYING = Kinds.custom(0);
    private static final ProjectileType ARROW =
            ProjectileType.of(Prefab.EMPTY, 7).withFlight(100, 100, 0);

    private final Terrain terrain = new Terrain(24, 24, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(24, 24);
    private final ActionQueue actions = new ActionQueue();
    private final ProjectileSystem projectiles = new ProjectileSystem(actions, FLYING);
    private final QuiverWorld world = QuiverWorld.builder()
            .stepsPerSecond(10)
            .service(terrain)
            .service(tiles)
            .with(actions, projectiles)
            .build();
    private final EventChannel<Landing> channel = world.events(Landing.class);
    private final List<String> landings = new ArrayList<>();
    private final int archer = put(Kinds.CREATURE, 2, 2);
    private final Consumer<Landing> recorder = this::record;

    @BeforeEach
    void subscribe() {
        channel.subscribe(recorder);
    }

    @Test
    void itMustFollowItsQueue() {
        ActionQueue queue = new ActionQueue();
        assertThatThrownBy(QuiverWorld.builder().with(new ProjectileSystem(queue, 1), queue)::build)
                .hasMessageStartingWith("ProjectileSystem must run after ActionQueue");
    }

    @Test
    void aLargeEntityIsStruckOnAnyTileAndShootsFromItsCentreThroughItself() {
        int ogre = put(Kinds.CREATURE, 6, 0);
        tiles.setSize(ogre, 3);
        List<Integer> struck = new ArrayList<>();
        channel.subscribe(landing -> struck.add(landing.struck));
        int arrow = projectiles.fire(ARROW, archer, 12, 2);
        frames(4);
        assertThat(tiles.tile(arrow)).isEqualTo(Tile.of(6, 2));
        int rock = projectiles.fire(ARROW, ogre, 2, 2);
        assertThat(tiles.tile(rock)).isEqualTo(Tile.of(7, 1));
        frames(5);
        assertThat(struck).containsExactly(ogre, archer);
    }

    @Test
    void aShotAtAVisibleTargetPassesTheOpaqueEntityBesideItsLine() {
        for (int besideY = 2; besideY <= 3; besideY++) {
            Terrain hall = new Terrain(9, 9, TerrainType.FLOOR);
            TileIndex places = new TileIndex(hall);
            ActionQueue queue = new ActionQueue();
            ProjectileSystem shots = new ProjectileSystem(queue, FLYING);
            SightSystem sight = new SightSystem();
            QuiverWorld seen = QuiverWorld.builder()
                    .stepsPerSecond(10)
                    .service(hall, places)
                    .with(queue, shots, sight)
                    .build();
            List<Integer> struck = new ArrayList<>();
            seen.events(Landing.class).subscribe(landing -> struck.add(landing.struck));
            int target = places.spawn(Prefab.EMPTY, Kinds.CREATURE, 4, 3);
            sight.setOpacity(places.spawn(Prefab.EMPTY, Kinds.CREATURE, 3, besideY), Opacity.SOLID);
            shots.fire(ARROW, places.spawn(Prefab.EMPTY, Kinds.CREATURE, 2, 2), 4, 3);
            for (int frame = 0; frame < 4; frame++) {
                seen.process();
            }
            assertThat(struck).containsExactly(target);
        }
    }

    @Test
    void aLargeEntityCannotFly() {
        assertThatThrownBy(() -> ProjectileType.of(Prefab.EMPTY.with(Large.withSize(2)), 0))
                .hasMessageContaining("size must be 1");
        tiles.setSize(archer, 2);
        assertThatThrownBy(() -> projectiles.launch(ARROW, archer, QuiverWorld.NO_ENTITY, 2, 2, 9, 9))
                .hasMessageContaining("size must be 1");
        assertThat(tiles.kind(archer)).isEqualTo(Kinds.CREATURE);
    }

    @Test
    void fliesATileAtATimeAndStaysAsAnItem() {
        int arrow = projectiles.fire(ARROW, archer, 5, 2);
        frames(2);
        assertThat(tiles.first(4, 2, FLYING)).isEqualTo(arrow);
        assertThat(landings).isEmpty();
        frames(1);
        assertThat(landings).containsExactly("FLOOR 5,2");
        assertThat(tiles.first(5, 2, Kinds.OBJECT)).isEqualTo(arrow);
        assertThat(projectiles.isFlying(arrow)).isFalse();
    }

    @Test
    void oneThatIsLiftedOrRemovedInFlightStopsFlying() {
        int lifted = projectiles.fire(ARROW, archer, 9, 2);
        int removed = projectiles.fire(ARROW, archer, 2, 9);
        frames(1);
        tiles.lift(lifted);
        tiles.remove(removed);
        frames(10);
        assertThat(landings).isEmpty();
        assertThat(tiles.count(Kinds.ANY)).isEqualTo(1);
        assertThat(tiles.kind(lifted)).isEqualTo(Kinds.OBJECT);
    }

    @Test
    void aBrokenOneTellsItsDirectionSpriteAndShooterAndThenGoes() {
        channel.subscribe(landing -> landings.add(
                landing.directionX + " " + landing.directionY + " " + landing.sprite + " " + landing.shooter));
        int arrow = projectiles.fire(ARROW.withBreakChances(1, 0), archer, 5, 6);
        frames(4);
        assertThat(landings).containsExactly("FLOOR 5,6 broke", "0.6 0.8 7 " + archer);
        assertThat(world.isAlive(arrow)).isFalse();
    }

    @Test
    void breaksAsOftenAsItsChanceSays() {
        ProjectileType brittle = ARROW.withBreakChances(0.3, 1);
        IntStream.range(0, 2000).forEach(shot -> projectiles.fire(brittle, archer, 3, 2));
        frames(1);
        assertThat(tiles.count(Kinds.OBJECT)).isBetween(1330, 1470);
    }

    @Test
    void aGameCanDecideWhatBreaks() {
        terrain.set(3, 2, TerrainType.WATER);
        projectiles.breakWhen(landing -> terrain.isWalkable(landing.x, landing.y));
        int floating = projectiles.fire(ARROW.withBreakChances(1, 1), archer, 3, 2);
        int broken = projectiles.fire(ARROW, archer, 2, 3);
        frames(1);
        assertThat(tiles.kind(floating)).isEqualTo(Kinds.OBJECT);
        assertThat(world.isAlive(broken)).isFalse();
    }

    @Test
    void strikesByPriorityButNeverItsShooter() {
        ProjectileType bolt = ARROW.withHits(Priority.of(Kinds.CREATURE, Kinds.custom(1)));
        int crate = put(Kinds.custom(1), 4, 2);
        int rat = put(Kinds.CREATURE, 4, 2);
        projectiles.fire(bolt, archer, 9, 2);
        tiles.move(archer, 4, 2);
        frames(2);
        world.delete(rat);
        projectiles.launch(bolt, world.create(), archer, 2, 2, 9, 2);
        frames(2);
        assertThat(landings).containsExactly("ENTITY 4,2 on " + rat, "ENTITY 4,2 on " + crate);
    }

    @Test
    void aDoorClosedInFlightStopsIt() {
        projectiles.fire(ARROW, archer, 9, 2);
        frames(2);
        terrain.set(6, 2, TerrainType.CLOSED_DOOR);
        frames(9);
        assertThat(landings).containsExactly("WALL 5,2");
    }

    @Test
    void rangeOvershootWaterAndTheEdgeOfTheMapEndFlights() {
        terrain.set(2, 3, TerrainType.WATER);
        projectiles.fire(ARROW, archer, 2, 2);
        projectiles.fire(ARROW, archer, 2, 3);
        projectiles.fire(ARROW, archer, -9, 2);
        projectiles.fire(ARROW.withFlight(100, 4, 0), archer, 20, 2);
        projectiles.fire(ARROW.withFlight(100, 9, 2), archer, 2, 5);
        frames(9);
        assertThat(landings).containsExactly("FLOOR 2,2", "FLOOR 2,3 broke", "WALL 0,2", "FLOOR 6,2", "FLOOR 2,7");
    }

    @Test
    void obstaclesStopItOnlyWhenAskedTo() {
        Colliders colliders = new Colliders();
        long stump = colliders.add(ShapeTemplate.of(Shape.circle(0, 0, 0.3f)), 5.5f, 2.5f);
        projectiles.fire(ARROW, archer, 7, 2);
        frames(9);
        channel.subscribe(landing -> assertThat(landing.obstacle).isEqualTo(stump));
        projectiles.stopAt(colliders);
        projectiles.fire(ARROW, archer, 7, 2);
        frames(9);
        assertThat(landings).containsExactly("FLOOR 7,2", "OBSTACLE 4,2");
    }

    @Test
    void outlivesItsShooterButNotItsOwnDespawningOrInterception() {
        channel.subscribe(landing -> assertThat(landing.shooter).isEqualTo(QuiverWorld.NO_ENTITY));
        projectiles.fire(ARROW, archer, 9, 2);
        world.delete(projectiles.fire(ARROW, archer, 2, 9));
        int caught = projectiles.fire(ARROW, archer, 9, 9);
        assertThat(projectiles.intercept(caught)).isTrue();
        world.delete(archer);
        frames(9);
        assertThat(landings).containsExactly("FLOOR 9,2");
        assertThat(tiles.isOnMap(caught)).isFalse();
        assertThat(projectiles.intercept(caught)).isFalse();
    }

    @Test
    void aSubscriberCanSendItOnAndOneLongFrameDoesWhatShortOnesWould() {
        channel.subscribe(landing -> {
            if (landing.y == 2) {
                projectiles.launch(ARROW, landing.projectile, QuiverWorld.NO_ENTITY, landing.x, 2, landing.x, 5);
            }
        });
        int arrow = projectiles.fire(ARROW.withBreakChances(1, 1), archer, 5, 2);
        world.delta = 0.6f;
        world.process();
        assertThat(landings).containsExactly("FLOOR 5,2 broke", "FLOOR 5,5");
        assertThat(world.isAlive(arrow)).isTrue();
    }

    @Test
    void standsStillWhileTheQueueIsPaused() {
        int arrow = projectiles.fire(ARROW, archer, 5, 2);
        actions.setPaused(true);
        frames(9);
        assertThat(tiles.tile(arrow)).isEqualTo(Tile.of(2, 2));
    }

    @RepeatedTest(5)
    void reachesExactlyTheFloorThatItsShooterSees(RepetitionInfo repetition) {
        Random random = new Random(repetition.getCurrentRepetition());
        IntStream.range(0, 50).forEach(wall -> terrain.set(random.nextInt(24), random.nextInt(24), TerrainType.WALL));
        terrain.set(12, 12, TerrainType.FLOOR);
        tiles.move(archer, 12, 12);
        int[] arrows = IntStream.range(0, 24 * 24)
                .map(i -> projectiles.fire(ARROW, archer, i % 24, i / 24))
                .toArray();
        TileSet view = new TileSet();
        new FieldOfView(terrain).cast(12, 12, FieldOfView.UNLIMITED, view);
        frames(13);
        for (int i = 0; i < arrows.length; i++) {
            boolean seenFloor = view.contains(i % 24, i / 24) && terrain.isWalkable(i % 24, i / 24);
            assertThat(tiles.tile(arrows[i]) == Tile.of(i % 24, i / 24)).isEqualTo(seenFloor);
        }
    }

    @Test
    void refusesBadInputAndChangesNothing() {
        int ghost = world.create();
        long before = world.stateHash();
        assertThatThrownBy(() -> projectiles.fire(ARROW, ghost, 1, 1)).hasMessageContaining("not on the map");
        assertThatThrownBy(() -> projectiles.fire(ARROW, archer, 99_999, 1)).hasMessageContaining("nearer");
        assertThatThrownBy(() -> projectiles.launch(ARROW, ghost, archer, -1, 0, 1, 1))
                .hasMessageContaining("off the");
        assertThatThrownBy(() -> ARROW.withBreakChances(Double.NaN, 0)).hasMessageContaining("chance");
        assertThatThrownBy(() -> ARROW.withFlight(0, 1, 0)).hasMessageContaining("time per tile");
        assertThatThrownBy(() -> ARROW.withItemKind(Kinds.ANY)).hasMessageContaining("exactly one");
        assertThat(world.stateHash()).isEqualTo(before);
    }

    @Test
    void allocatesNothing() {
        channel.unsubscribe(recorder);
        ProjectileType brittle = ARROW.withBreakChances(1, 1);
        projectiles.reserve(brittle, 50);
        assertThat(Allocation.bytesOnceWarm(500, () -> {
                    projectiles.fire(brittle, archer, 20, 9);
                    world.process();
                }))
                .isZero();
    }

    private void record(Landing landing) {
        landings.add(landing.cause + " " + landing.x + "," + landing.y
                + (landing.struck < 0 ? "" : " on " + landing.struck) + (landing.broke ? " broke" : ""));
    }

    private int put(long kind, int x, int y) {
        return tiles.spawn(Prefab.EMPTY, kind, x, y);
    }

    private void frames(int count) {
        IntStream.range(0, count).forEach(frame -> world.process());
    }
}
