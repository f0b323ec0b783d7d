package quiver.render.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.particles.ParticleStyle.DEBRIS;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.particles.ParticleStyle;
import quiver.particles.ParticleSystem;
import quiver.render.Canvas;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sprites;
import quiver.render.display.Display;
import quiver.render.scene.FogRenderer;
import quiver.sight.Explored;
import quiver.sight.Party;
import quiver.sight.SightSystem;
import quiver.testing.Allocation;
import quiver.testing.Natives;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class ParticleRendererTest {
    private static final int SIDE = 128;
    private static final ParticleStyle STILL =
            DEBRIS.withSpeed(0, 0).withToss(0, 0, 0).withSpin(0);

    private final Display display = Natives.offscreen(SIDE, SIDE);
    private final AtlasBuilder art = Atlas.builder();
    private final int vase = art.add(speckles(1));
    private final int flicker = art.animation(100, art.add(speckles(2)), art.add(speckles(3)));
    private final int white = art.add(Image.filled(4, 4, Colours.WHITE));
    private final Canvas canvas = new Canvas(display, art.build(), 16);
    private final Terrain terrain = new Terrain(64, 64, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(64, 64);
    private final ParticleSystem particles = new ParticleSystem(new AtlasPixels(canvas.atlas()), 16, 2000);
    private final SightSystem sight = new SightSystem();
    private final FogRenderer fog = new FogRenderer();
    private final QuiverWorld world = QuiverWorld.builder()
            .service(terrain)
            .service(tiles)
            .service(canvas)
            .with(sight, particles, new ParticleRenderer(), fog)
            .build();

    @AfterEach
    void close() {
        display.close();
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 3})
    void atTheFirstInstantShardsAreExactlyTheSpriteUnderEveryFlipAndQuarterTurn(float zoom) {
        lookAtTheBreak(zoom);
        for (int ownFlips = 0; ownFlips < 8; ownFlips++) {
            for (int flips = 0; flips < 4; flips++) {
                int sprite = vase | ownFlips * Sprites.FLIP_DIAGONAL;
                for (int quarters = 0; quarters < 4; quarters++) {
                    assertThat(pixelsThatDiffer(sprite, quarters * (float) Math.PI / 2, flips))
                            .isZero();
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1.9392626f, 4})
    void atAnyAngleAndZoomOnlyAFewPixelsCanDiffer(float zoom) {
        lookAtTheBreak(zoom);
        for (int tenths = 0; tenths < 63; tenths += 3) {
            // OpenGL rounds each corner to a fraction of a pixel. The sprite covers 900 or 3,840 pixels.
            assertThat(pixelsThatDiffer(vase, tenths / 10f, tenths % 4)).isLessThan(16);
        }
    }

    @Test
    void anAnimationBreaksWholeWhicheverFrameIsShowing() {
        lookAtTheBreak(2);
        for (int frame = 0; frame < 8; frame++) {
            world.simulate();
            assertThat(pixelsThatDiffer(flicker, 0, 0)).isZero();
        }
    }

    @Test
    void aParticleIsTintedFadedAndRaisedByItsAltitude() {
        particles.burst(STILL.withTint(0xFF8000).withToss(2, 2, 0).withLife(1, 1, 1), white, 1, 4, 4, 0, 0);
        for (int frame = 0; frame < 30; frame++) {
            world.simulate();
        }
        Image picture = picture();
        assertThat(Colours.red(picture.get(64, 48))).isBetween(126, 129);
        assertThat(Colours.green(picture.get(64, 48))).isBetween(62, 65);
        assertThat(Colours.blue(picture.get(64, 48))).isZero();
        assertThat(picture.get(64, 64)).isEqualTo(Colours.BLACK);
    }

    @Test
    void thoseOutOfSightOrOffTheScreenAreLeftOutButOneThatReachesInIsDrawn() {
        Party party = sight.newParty();
        int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 7, 1);
        sight.add(hero, 3);
        party.add(hero);
        fog.follow(party, new Explored(terrain));
        fog.setColours(Colours.TRANSPARENT, Colours.TRANSPARENT);
        world.simulate();
        particles.burst(STILL, white, 1, 1.5f, 6.5f, 0, 0);
        particles.burst(STILL, white, 1, 9.5f, 1.5f, 0, 0);
        particles.burst(STILL.withSize(4), white, 1, 8.25f, 1.5f, 0, 0);
        Image picture = picture();
        assertThat(picture.get(24, 104)).isEqualTo(Colours.BLACK);
        assertThat(picture.get(126, 24)).isEqualTo(Colours.WHITE);
        assertThat(canvas.counts().sprites()).isEqualTo(1);
    }

    @Test
    void breakingAndDrawingTakeOneDrawCallAndAllocateNothing() {
        assertThat(Allocation.bytesOnceWarm(60, () -> {
                    particles.shatter(DEBRIS, vase | Sprites.FLIP_X, 4, 4, 1, 0, 2, 0);
                    world.process();
                    canvas.present();
                }))
                .isZero();
        assertThat(canvas.counts().drawCalls()).isEqualTo(canvas.counts().pictures());
    }

    @Test
    void aWorldWithoutParticlesIsRefused() {
        assertThatThrownBy(() -> QuiverWorld.builder()
                        .service(canvas)
                        .with(new ParticleRenderer())
                        .build())
                .hasMessageContaining("Add a ParticleSystem");
    }

    private void lookAtTheBreak(float zoom) {
        canvas.camera().setZoom(zoom);
        canvas.camera().lookAt(40.5f, 30.5f);
    }

    private long pixelsThatDiffer(int sprite, float angle, int flips) {
        particles.clear();
        particles.shatter(DEBRIS, sprite, 40.5f, 30.5f, angle, flips, 3, 0);
        assertThat(particles.count()).isGreaterThan(5);
        int[] shards = picture().pixels();

        boolean transposed = (sprite & Sprites.FLIP_DIAGONAL) != 0;
        float width = (transposed ? 12 : 20) / 16f;
        float height = (transposed ? 20 : 12) / 16f;
        int shown = sprite ^ (flips % 2 == 0 ? 0 : Sprites.FLIP_X) ^ (flips < 2 ? 0 : Sprites.FLIP_Y);
        canvas.world().draw(shown, 40.5f - width / 2, 30.5f - height / 2, width, height, angle, Colours.WHITE);
        canvas.present();
        int[] whole = display.screenshot().pixels();
        assertThat(Arrays.stream(whole).distinct().count()).isGreaterThan(100);
        return IntStream.range(0, whole.length)
                .filter(i -> whole[i] != shards[i])
                .count();
    }

    private Image picture() {
        world.redraw();
        canvas.present();
        return display.screenshot();
    }

    /** Holes, and every degree of alpha, so that a pixel drawn twice would show. */
    private static Image speckles(long seed) {
        Random random = new Random(seed);
        Image image = new Image(20, 12);
        Arrays.setAll(image.pixels(), i -> random.nextInt(3) == 0 ? Colours.TRANSPARENT : random.nextInt());
        return image;
    }
}
