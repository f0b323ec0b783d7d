package quiver.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static quiver.particles.ParticleStyle.DEBRIS;
import static quiver.particles.ParticleStyle.SMOKE;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.actions.ActionQueue;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;

class ParticleSystemTest {
    private static final ParticleStyle STILL = DEBRIS.withSpeed(0, 0).withToss(0, 0, 0);

    private final Terrain terrain = new Terrain(24, 24, TerrainType.FLOOR);
    private final ActionQueue actions = new ActionQueue();
    private final ParticleSystem particles = new ParticleSystem(new Speckles(), 16, 300);
    private final QuiverWorld world =
            QuiverWorld.builder().service(terrain).with(actions, particles).build();

    @Test
    void aParallelLoopCannotEmit() {
        assertThatThrownBy(() -> world.workers()
                        .run(1, 1, (worker, from, to) -> particles.shatter(DEBRIS, Speckles.SOLID, 1, 1, 0, 0)))
                .hasMessageStartingWith("A parallel loop cannot emit");
        assertThat(particles.count()).isZero();
    }

    @Test
    void shardsFlyWithTheImpactBounceSettleAndFade() {
        particles.shatter(DEBRIS.withLife(3, 3, 1), Speckles.SOLID, 10, 10, 6, 0);
        frames(5);
        assertThat(all()).allMatch(shard -> shard.altitude > 0 && shard.angle != 0);
        int hops = 0;
        boolean rising = false;
        for (int frame = 5; frame < 90; frame++) {
            float before = all().get(0).altitude;
            frames(1);
            hops += !rising && all().get(0).altitude > before ? 1 : 0;
            rising = all().get(0).altitude > before;
        }
        assertThat(hops).isGreaterThan(1);
        List<Particle> settled = all();
        assertThat(settled).allMatch(shard -> shard.altitude == 0 && shard.opacity == 1);
        assertThat(settled.stream().mapToDouble(shard -> shard.x).average().orElseThrow())
                .isGreaterThan(11.5);
        frames(60);
        assertThat(all())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("opacity")
                .isEqualTo(settled);
        assertThat(all().get(0).opacity).isCloseTo(0.5f, within(0.01f));
        frames(31);
        assertThat(particles.count()).isZero();
    }

    @ParameterizedTest
    @ValueSource(floats = {3, 40, 1000})
    void noSpeedGetsThroughAThinDiagonalWall(float speed) {
        for (int x = 0; x < 24; x++) {
            terrain.set(x, 23 - x, TerrainType.WALL);
        }
        ParticleStyle wild = DEBRIS.withSpeed(0, speed).withToss(0, 0, 0).withBounce(1);
        particles.burst(wild, 2, 300, 11.9f, 11.9f, speed / 2, speed / 2);
        for (int frame = 0; frame < 100; frame++) {
            frames(1);
            assertThat(Speckles.readAll(particles, 0.9f))
                    .hasSize(300)
                    .allMatch(it -> Math.min(it.x, it.y) > -0.001 && (int) (it.x - 0.001) + (int) (it.y - 0.001) < 23);
        }
    }

    @Test
    void shardsThatStartOverAWallLeaveItOnTheirOwnSide() {
        for (int y = 0; y < 24; y++) {
            terrain.set(12, y, TerrainType.WALL);
        }
        particles.shatter(DEBRIS.withSize(2), Speckles.SOLID, 11.9f, 8, 20, 0);
        frames(80);
        assertThat(all()).isNotEmpty().allMatch(shard -> shard.x < 12);
    }

    @Test
    void aDoorThatClosesInFlightStopsAllButThoseThatIgnoreWalls() {
        particles.burst(STILL, 2, 10, 2.5f, 2.5f, 8, 0);
        particles.burst(STILL.throughWalls(), 3, 10, 2.5f, 2.5f, 8, 0);
        frames(2);
        terrain.set(4, 2, TerrainType.CLOSED_DOOR);
        frames(45);
        assertThat(all()).hasSize(20).allMatch(it -> it.sprite == 2 ? it.x < 4 : it.x > 5);
    }

    @Test
    void oneLongStepEndsWhereManyShortOnesDo() {
        ParticleSystem other = new ParticleSystem(new Speckles(), 16, 300);
        QuiverWorld coarse = QuiverWorld.builder()
                .stepsPerSecond(2)
                .service(terrain)
                .with(other)
                .build();
        particles.burst(DEBRIS, 2, 300, 0.5f, 0.5f, -2, 1);
        other.burst(DEBRIS, 2, 300, 0.5f, 0.5f, -2, 1);
        frames(30);
        coarse.process();
        assertThat(Speckles.readAll(other, 0))
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 0.002, Float.class)
                .isEqualTo(all());
    }

    @Test
    void readingAheadShowsWhereTheNextStepWillBe() {
        particles.burst(SMOKE.throughWalls(), 2, 20, 5, 5, 1, 1);
        frames(1);
        List<Particle> ahead = Speckles.readAll(particles, 1);
        frames(1);
        assertThat(all())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("opacity")
                .isEqualTo(ahead);
    }

    @Test
    void aFullPoolDropsItsOldestAndOnlyWhenItIsFull() {
        Random random = new Random(2);
        Map<Integer, Integer> framesLeftOldestFirst = new LinkedHashMap<>();
        int next = 0;
        for (int frame = 0; frame < 400; frame++) {
            for (int births = random.nextInt(frame % 100 < 50 ? 40 : 8); births > 0; births--) {
                int frames = random.nextInt(1, 50);
                float life = (frames - 0.5f) / 60;
                particles.burst(DEBRIS.withLife(life, life, 0), next, 1, 5, 5, 0, 0);
                if (framesLeftOldestFirst.size() == particles.capacity()) {
                    framesLeftOldestFirst.remove(
                            framesLeftOldestFirst.keySet().iterator().next());
                }
                framesLeftOldestFirst.put(next++, frames);
            }
            frames(1);
            framesLeftOldestFirst.replaceAll((sprite, left) -> left - 1);
            framesLeftOldestFirst.values().removeIf(left -> left == 0);
            assertThat(all().stream().map(it -> it.sprite).sorted().toList())
                    .isEqualTo(List.copyOf(framesLeftOldestFirst.keySet()));
        }
    }

    @Test
    void cullingKeepsEveryParticleThatWillBeInTheRectangleAndSkipsMostOthers() {
        Random random = new Random(3);
        int kept = 0;
        for (int frame = 0; frame < 200; frame++) {
            ParticleStyle style = frame % 2 == 0 ? DEBRIS : SMOKE.withToss(1, 2, -9);
            particles.burst(style, 2, 5, random.nextFloat(24), random.nextFloat(24), random.nextFloat(-9, 9), 0);
            frames(1);
            List<Particle> ahead = Speckles.readAll(particles, 1);
            for (int row = 0; row < ahead.size(); row++) {
                Particle it = ahead.get(row);
                boolean inside = it.x >= 8 && it.x <= 14 && it.y - it.altitude >= 4 && it.y - it.altitude <= 10;
                boolean found = particles.nextWithin(row, 8, 4, 14, 10) == row;
                assertThat(found || !inside).isTrue();
                kept += found ? 1 : 0;
            }
        }
        assertThat(kept).isBetween(1000, 200 * particles.capacity() / 6);
        assertThat(all())
                .allMatch(it -> Math.hypot(it.width, it.height) / 2 * it.tilesPerPixel <= particles.largestRadius());
    }

    @Test
    void aTrailKeepsItsDensityHoweverShortItsStretches() {
        for (int step = 0; step < 2000; step++) {
            particles.trail(STILL, 2, 10, step / 100f, 3, (step + 1) / 100f, 3);
        }
        assertThat(all()).hasSizeBetween(160, 240).allMatch(it -> it.y == 3 && it.x >= 0 && it.x <= 20);
    }

    @Test
    void theyFollowTheQueuesPauseAndTimeScale() {
        particles.burst(STILL.withLife(1, 1, 1), 2, 1, 5, 5, 4, 0);
        actions.setPaused(true);
        frames(100);
        assertThat(Speckles.readAll(particles, 1).get(0).x).isEqualTo(5);
        actions.setPaused(false);
        actions.setTimeScale(0.25);
        frames(60);
        assertThat(all().get(0).opacity).isCloseTo(0.75f, within(0.001f));
    }

    @Test
    void anEndlessBurstOrTrailOnlyFillsThePool() {
        particles.burst(DEBRIS, 2, Integer.MAX_VALUE, 5, 5, 0, 0);
        particles.trail(DEBRIS, 3, 1000, -1e6f, -1e6f, 1e6f, 1e6f);
        frames(10);
        assertThat(all()).hasSize(300).allMatch(it -> it.sprite == 3);
    }

    @Test
    void badInputIsNamedAndChangesNothing() {
        assertThatThrownBy(() -> particles.shatter(DEBRIS, 0, Float.NaN, 1, 0, 0))
                .hasMessageContaining("position");
        assertThatThrownBy(() -> particles.shatter(DEBRIS, 0, 1, 1, 0, 4, 0, 0)).hasMessageContaining("flips");
        assertThatThrownBy(() -> particles.burst(DEBRIS, 0, -1, 1, 1, 0, 0)).hasMessageContaining("not -1");
        assertThatThrownBy(() -> particles.burst(DEBRIS, 0, 1, 1, 1, 1e9f, 0)).hasMessageContaining("impact");
        assertThatThrownBy(() -> particles.trail(DEBRIS, 0, 1, 1, 1, 1, Float.NaN))
                .hasMessageContaining("position");
        assertThatThrownBy(() -> DEBRIS.withSpeed(2, 1)).hasMessageContaining("greatest speed");
        assertThatThrownBy(() -> DEBRIS.withTint(0xFF112233)).hasMessageContaining("no alpha");
        assertThatThrownBy(() -> new ParticleSystem(new Speckles(), 16, 0)).hasMessageContaining("not 0");
        assertThatThrownBy(() -> new ParticleSystem(new Speckles(), 16, 1).burst(DEBRIS, 0, 1, 1, 1, 0, 0))
                .hasMessageContaining("WorldBuilder.with");
        assertThat(particles.count()).isZero();
    }

    private List<Particle> all() {
        return Speckles.readAll(particles, 0);
    }

    private void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            world.process();
        }
    }
}
