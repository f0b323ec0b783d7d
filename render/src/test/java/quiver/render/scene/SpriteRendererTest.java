package quiver.render.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.render.atlas.Image;
import quiver.testing.Pictures;

class SpriteRendererTest extends InScene {
    private static final long FLYING = Kinds.custom(0);

    @Test
    void layersThenRowsThenPilesDecideWhatIsOnTop() {
        sprites.layer(Kinds.OBJECT, red);
        sprites.layer(Kinds.CREATURE, tallBlue);
        spawn(Kinds.CREATURE, 1, 1);
        spawn(Kinds.OBJECT, 1, 1);
        spawn(Kinds.CREATURE, 3, 8);
        sprites.setSprite(spawn(Kinds.CREATURE, 3, 7), red);
        spawn(Kinds.OBJECT, 5, 5);
        sprites.setSprite(spawn(Kinds.OBJECT, 5, 5), blue);
        spawn(Kinds.CREATURE, 9, 20);
        Image picture = step();
        assertThat(new int[] {
                    centre(picture, 1, 1), centre(picture, 3, 7), centre(picture, 5, 5), centre(picture, 9, 19)
                })
                .containsOnly(BLUE);
        assertThat(canvas.counts().drawCalls()).isEqualTo(2);
    }

    @Test
    void aLargeEntityFillsItsSquareAndStandsOnItsLowestRow() {
        sprites.layer(Kinds.CREATURE, red).pile(1);
        int ogre = spawn(Kinds.CREATURE, 4, 4);
        tiles.setSize(ogre, 3);
        sprites.setSprite(spawn(Kinds.CREATURE, 4, 4), blue);
        sprites.setSprite(spawn(Kinds.CREATURE, 5, 5), blue);
        sprites.setSprite(spawn(Kinds.CREATURE, 6, 7), tallBlue);
        Image picture = step();
        assertThat(Pictures.count(picture, RED)).isEqualTo(8 * TILE * TILE);
        assertThat(new int[] {centre(picture, 4, 4), centre(picture, 5, 5), centre(picture, 6, 6)})
                .containsExactly(RED, RED, BLUE);
        assertThat(sprites.x(ogre)).isEqualTo(5.5f);
    }

    @Test
    void aLargeEntityIsDrawnWhenOnlyItsCornerIsOnTheScreen() {
        sprites.layer(Kinds.CREATURE, red).reach(0);
        canvas.camera().lookAt(120, 110);
        tiles.setSize(spawn(Kinds.CREATURE, 93, 93), 8);
        tiles.setSize(spawn(Kinds.CREATURE, 139, 119), 8);
        assertThat(Pictures.count(step(), RED)).isEqualTo(2 * TILE * TILE);
    }

    @Test
    void aLayerMayDrawOnlyTheTopOfAPile() {
        List<Integer> asked = new ArrayList<>();
        SpriteLayer layer = sprites.layer(Kinds.OBJECT | FLYING, (entity, look) -> asked.add(entity));
        List<Integer> pile = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            pile.add(spawn(i < 9990 ? FLYING : Kinds.OBJECT, 2, 2));
        }
        pile.add(spawn(Kinds.OBJECT, 2, 3));
        step();
        assertThat(asked).isEqualTo(pile);
        asked.clear();
        layer.pile(64);
        step();
        assertThat(asked).isEqualTo(pile.subList(10_000 - 64, 10_001));
        asked.clear();
        layer.pile(1);
        step();
        assertThat(asked).isEqualTo(pile.subList(9999, 10_001));
    }

    @Test
    void onlyEntitiesNearTheScreenAreAskedAbout() {
        List<Integer> asked = new ArrayList<>();
        sprites.layer(Kinds.CREATURE, (entity, look) -> {
            asked.add(entity);
            look.sprite = canvas.atlas().white();
            look.scale = TILE;
            look.offsetX = 1;
            look.tint = RED;
        });
        for (int i = 0; i < 100_000; i++) {
            spawn(Kinds.CREATURE, 50 + i % 500, i / 500);
        }
        int near = spawn(Kinds.CREATURE, 2, 2);
        assertThat(centre(step(), 3, 2)).isEqualTo(RED);
        assertThat(asked).containsExactly(near);
    }

    @Test
    void aStepGlidesEvenlyBetweenTheWorldsSteps() {
        sprites.layer(Kinds.CREATURE, red).glide(100);
        int walker = spawn(Kinds.CREATURE, 2, 0);
        step();
        tiles.move(walker, 3, 0);
        assertThat(leftEdge(step())).isEqualTo(16);
        for (int pixel = 1; pixel <= 10; pixel++) {
            loop.frame(0.0125);
            assertThat(leftEdge(display.screenshot())).isEqualTo(16 + Math.min(pixel, TILE));
        }
    }

    @Test
    void aProjectileFasterThanTheFrameRateFliesOnAndFacesItsWay() {
        float[] heading = new float[1];
        sprites.layer(FLYING, (entity, look) -> heading[0] = look.isMoving() ? look.stepX() : 0)
                .glide(6);
        int arrow = spawn(FLYING, 30, 0);
        step();
        tiles.move(arrow, 27, 0);
        step();
        loop.frame(0.003);
        assertThat(sprites.x(arrow)).isCloseTo(29, within(0.01f));
        assertThat(heading[0]).isNegative();
    }

    @Test
    void theStepThatLandsAProjectileKeepsItsPace() {
        sprites.layer(Kinds.OBJECT, red).glide(0);
        sprites.layer(FLYING, red).glide(20);
        int arrow = spawn(FLYING, 2, 0);
        step();
        tiles.place(arrow, Kinds.OBJECT, 3, 0);
        step();
        loop.frame(0.01);
        assertThat(leftEdge(display.screenshot())).isEqualTo(20);
    }

    @Test
    void nothingSlidesAfterATeleportASnapAnAbsenceOrARefresh() {
        sprites.layer(Kinds.CREATURE, red);
        int mage = spawn(Kinds.CREATURE, 2, 0);
        step();
        tiles.move(mage, 4, 0);
        assertThat(leftEdge(step())).isEqualTo(4 * TILE);

        tiles.move(mage, 5, 0);
        sprites.snap(mage);
        assertThat(leftEdge(step())).isEqualTo(5 * TILE);

        tiles.lift(mage);
        step();
        tiles.move(mage, 6, 0);
        assertThat(leftEdge(step())).isEqualTo(6 * TILE);

        tiles.move(mage, 7, 0);
        canvas.refresh();
        assertThat(leftEdge(step())).isEqualTo(7 * TILE);
    }

    @Test
    void aReusedIdInheritsNeitherPlaceNorSprite() {
        sprites.layer(Kinds.CREATURE, red);
        int first = spawn(Kinds.CREATURE, 2, 0);
        sprites.setSprite(first, blue);
        step();
        world.delete(first);
        world.simulate();
        assertThat(spawn(Kinds.CREATURE, 3, 0)).isEqualTo(first);
        assertThat(leftEdge(step())).isEqualTo(3 * TILE);
    }

    @Test
    void aFollowedEntityStaysOnTheSamePixelsAsItGlides() {
        sprites.layer(Kinds.CREATURE, red);
        int hero = spawn(Kinds.CREATURE, 300, 300);
        follower.follow(hero);
        Image still = step();
        assertThat(still.get(160, 80)).isEqualTo(RED);
        tiles.move(hero, 301, 299);
        for (int frame = 0; frame < 120; frame++) {
            loop.frame(0.001);
            assertThat(Pictures.differences(display.screenshot(), still)).isZero();
        }
        assertThat(canvas.camera().x()).isEqualTo(301.5f);
    }

    private static int leftEdge(Image picture) {
        return IntStream.range(0, picture.width())
                .filter(x -> picture.get(x, 0) == RED)
                .findFirst()
                .orElse(-1);
    }
}
