package quiver.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.BaseSystem;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.projectiles.Landing;
import quiver.projectiles.ProjectileSystem;
import quiver.projectiles.ProjectileType;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class ShatterTest {
    private static final long FLYING = Kinds.custom(0);
    private static final ProjectileType ARROW =
            ProjectileType.of(Prefab.EMPTY, Speckles.SOLID).withBreakChances(0.5, 1);

    private final Speckles sprites = new Speckles();
    private final ParticleSystem particles = new ParticleSystem(sprites, 16, 4096);

    @Test
    void shardsHoldEachOpaquePixelOnceAndJustWhereTheSpriteHadIt() {
        QuiverWorld.builder()
                .service(new Terrain(12, 12, TerrainType.FLOOR))
                .with(particles)
                .build();
        Random random = new Random(1);
        for (int sprite = 0; sprite < 150; sprite++) {
            Particle whole = new Particle();
            whole.sprite = sprite;
            whole.width = sprites.width(sprite);
            whole.height = sprites.height(sprite);
            whole.x = random.nextFloat(12);
            whole.y = random.nextFloat(12);
            whole.angle = random.nextFloat(-7, 7);
            whole.flips = random.nextInt(4);
            float size = random.nextFloat(0.5f, 3);
            whole.tilesPerPixel = size / 16;
            int pieces = random.nextInt(1, 9);
            ParticleStyle style = ParticleStyle.DEBRIS.withSize(size).withPiecesAcross(pieces);
            particles.clear();
            particles.shatter(style, sprite, whole.x, whole.y, whole.angle, whole.flips, 3, 1);
            assertShardsMake(whole, Math.ceil(Math.max(whole.width, whole.height) / (double) pieces));
        }
    }

    @Test
    void anEmptySpriteLeavesNothing() {
        QuiverWorld.builder().with(particles).build();
        particles.shatter(ParticleStyle.DEBRIS, Speckles.EMPTY, 1, 1, 0, 0);
        assertThat(particles.count()).isZero();
    }

    @Test
    void aProjectileIsStillWholeInTheFrameInWhichItBreaks() {
        Range range = new Range(particles);
        shatterWhatBreaks(range);
        range.projectiles.fire(ARROW.withBreakChances(1, 1), range.archer, 5, 6);
        for (int frame = 0; frame < 60 && particles.count() == 0; frame++) {
            range.world.process();
        }
        assertThat(range.actions.milliseconds().now()).isBetween(120L, 137L);
        Particle whole = new Particle();
        whole.width = 16;
        whole.height = 16;
        whole.x = 5.5f;
        whole.y = 6.5f;
        whole.angle = (float) Math.atan2(4, 3);
        whole.tilesPerPixel = 1f / 16;
        assertShardsMake(whole, 6);
    }

    @Test
    void shatteringProjectilesLeavesTheGameAsItWouldHaveBeen() {
        Range plain = new Range();
        Range showy = new Range(particles);
        shatterWhatBreaks(showy);
        for (int frame = 0; frame < 120; frame++) {
            plain.shoot(ARROW);
            showy.shoot(ARROW);
            assertThat(showy.world.stateHash()).isEqualTo(plain.world.stateHash());
        }
        assertThat(particles.count()).isGreaterThan(500);
    }

    @Test
    void breakingEmittingAndReadingAllocateNothing() {
        Range range = new Range(particles);
        ProjectileType brittle = ARROW.withBreakChances(1, 1);
        range.projectiles.reserve(brittle, 100);
        shatterWhatBreaks(range);
        Particle particle = new Particle();
        assertThat(Allocation.bytesOnceWarm(200, () -> {
                    range.shoot(brittle);
                    particles.burst(ParticleStyle.SPARKS, 2, 10, 4, 4, 1, 0);
                    particles.trail(ParticleStyle.SMOKE, 2, 3, 1, 1, 4, 4);
                    particles.read(0, 0.5f, particle);
                }))
                .isZero();
        assertThat(particles.count()).isGreaterThan(2000);
    }

    private void shatterWhatBreaks(Range range) {
        range.world.events(Landing.class).subscribe(landing -> {
            if (landing.broke) {
                float angle = (float) Math.atan2(landing.directionY, landing.directionX);
                particles.shatter(
                        ParticleStyle.DEBRIS, landing.sprite, landing.x + 0.5f, landing.y + 0.5f, angle, 0, 3, 0);
            }
        });
    }

    private void assertShardsMake(Particle whole, double longestSide) {
        int[][] covered = new int[whole.height][whole.width];
        for (Particle shard : Speckles.readAll(particles, 0)) {
            assertThat(List.of(shard.opacity, shard.altitude)).containsExactly(1f, 0f);
            assertThat((double) Math.max(shard.width, shard.height)).isLessThanOrEqualTo(longestSide);
            int opaque = 0;
            double worst = 0;
            for (int y = shard.top; y < shard.top + shard.height; y++) {
                for (int x = shard.left; x < shard.left + shard.width; x++) {
                    covered[y][x]++;
                    opaque += sprites.isOpaque(shard.sprite, x, y) ? 1 : 0;
                    worst = Math.max(worst, drawnAt(shard, x, y).distanceTo(drawnAt(whole, x, y)));
                }
            }
            assertThat(opaque).isPositive();
            assertThat(worst).isCloseTo(0, within(1e-5));
        }
        for (int y = 0; y < whole.height; y++) {
            for (int x = 0; x < whole.width; x++) {
                assertThat(covered[y][x]).isBetween(sprites.isOpaque(whole.sprite, x, y) ? 1 : 0, 1);
            }
        }
    }

    private static Point drawnAt(Particle particle, int x, int y) {
        double right = (x - particle.left - particle.width / 2.0) * ((particle.flips & Particle.FLIP_X) == 0 ? 1 : -1);
        double down = (y - particle.top - particle.height / 2.0) * ((particle.flips & Particle.FLIP_Y) == 0 ? 1 : -1);
        double radius = Math.hypot(right, down) * particle.tilesPerPixel;
        double bearing = Math.atan2(down, right) + particle.angle;
        return new Point(particle.x + radius * Math.cos(bearing), particle.y + radius * Math.sin(bearing));
    }

    private record Point(double x, double y) {
        double distanceTo(Point other) {
            return Math.hypot(x - other.x, y - other.y);
        }
    }

    private static final class Range {
        final ActionQueue actions = new ActionQueue();
        final ProjectileSystem projectiles = new ProjectileSystem(actions, FLYING);
        final QuiverWorld world;
        final int archer;

        Range(BaseSystem... more) {
            TileIndex tiles = new TileIndex(12, 12);
            world = QuiverWorld.builder()
                    .service(new Terrain(12, 12, TerrainType.FLOOR))
                    .service(tiles)
                    .with(actions, projectiles)
                    .with(more)
                    .build();
            archer = world.spawn(Prefab.EMPTY);
            tiles.place(archer, Kinds.CREATURE, 2, 2);
        }

        void shoot(ProjectileType type) {
            projectiles.fire(type, archer, (int) (world.clock().frames() % 12), 9);
            world.process();
        }
    }
}
