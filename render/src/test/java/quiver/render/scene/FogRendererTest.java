package quiver.render.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.sight.LineOfSight;
import quiver.testing.Pictures;
import quiver.tiles.TerrainType;
import quiver.tiles.TileSet;

class FogRendererTest extends InScene {
    private static final int DIM_FLOOR = 0xFF206020;

    @BeforeEach
    void halveWhatIsRemembered() {
        fog.setColours(Colours.BLACK, 0x80000000);
    }

    @Test
    void eachTileIsVisibleRememberedOrUnseenThroughARandomWalk() {
        Random random = new Random(1);
        int hero = hero(20, 10, 6);
        TerrainType bush = new TerrainType("bush", true, false, true);
        for (int round = 0; round < 60; round++) {
            terrain.set(random.nextInt(40), random.nextInt(20), bush);
            // Some moves are made while the camera is away, where the card's room for this place is taken.
            boolean away = round % 5 == 3;
            canvas.camera().lookAt(away ? 532 : 20, 10);
            tiles.move(hero, random.nextInt(40), random.nextInt(20));
            Image picture = step();
            for (int tile = 0; tile < 800 && !away; tile++) {
                int x = tile % 40;
                int y = tile / 40;
                boolean visible = LineOfSight.sees(terrain, tiles.x(hero), tiles.y(hero), x, y, 6);
                Pictures.assertNear(
                        centre(picture, x, y), visible ? FLOOR : explored.contains(x, y) ? DIM_FLOOR : Colours.BLACK);
            }
        }
    }

    @Test
    void terrainOutOfSightIsDrawnAsItWasLastSeen() {
        int hero = hero(5, 5, 3);
        step();
        tiles.move(hero, 30, 5);
        terrain.set(6, 5, TerrainType.WALL);
        Pictures.assertNear(centre(step(), 6, 5), DIM_FLOOR);
        fog.setEnabled(false);
        assertThat(centre(step(), 6, 5)).isIn(RED, BLUE);
        fog.setEnabled(true);
        Pictures.assertNear(centre(step(), 6, 5), DIM_FLOOR);
        tiles.move(hero, 5, 5);
        assertThat(centre(step(), 6, 5)).isIn(RED, BLUE);
    }

    @Test
    void aSoftEdgeDarkensTheVisibleSideAndShowsNothingUnseen() {
        hero(5, 5, 0);
        fog.setSoftness(0);
        assertThat(Pictures.count(step(), FLOOR)).isEqualTo(TILE * TILE);
        fog.setSoftness(0.25f);
        Image soft = step();
        assertThat(Pictures.count(soft, FLOOR)).isEqualTo(TILE * TILE / 4);
        assertThat(Pictures.count(soft, Colours.BLACK)).isGreaterThanOrEqualTo(320 * 160 - TILE * TILE);
        assertThatThrownBy(() -> fog.setSoftness(2)).hasMessageContaining("0 to 0.5");
    }

    @Test
    void aStepUploadsOnlyTheBoxOfItsDelta() {
        int hero = hero(10, 10, 4);
        step();
        long before = canvas.counts().cellsUploaded();
        step();
        assertThat(canvas.counts().cellsUploaded()).isEqualTo(before);
        tiles.move(hero, 11, 10);
        step();
        assertThat(canvas.counts().cellsUploaded() - before).isEqualTo(10 * 9);
    }

    @Test
    void revealingAndForgettingShowEvenAlongsideAStep() {
        int hero = hero(3, 3, 2);
        step();
        TileSet scroll = new TileSet(SIDE, SIDE);
        scroll.add(35, 15);
        explored.reveal(scroll);
        tiles.move(hero, 4, 3);
        Pictures.assertNear(centre(step(), 35, 15), DIM_FLOOR);
        explored.clear();
        assertThat(centre(step(), 35, 15)).isEqualTo(Colours.BLACK);
    }

    @Test
    void memoryThatChangesWithoutGrowingShowsAndUploadsOnlyItsChange() {
        hero(3, 3, 0);
        for (int x = 30; x < 35; x++) {
            TileSet scroll = new TileSet(SIDE, SIDE);
            scroll.add(3, 3);
            scroll.add(x, 15);
            explored.clear();
            explored.reveal(scroll);
            long before = canvas.counts().cellsUploaded();
            Image picture = step();
            Pictures.assertNear(centre(picture, x, 15), DIM_FLOOR);
            assertThat(centre(picture, x - 1, 15)).isEqualTo(Colours.BLACK);
            if (x > 30) {
                assertThat(canvas.counts().cellsUploaded() - before).isEqualTo(2);
            }
        }
    }

    @Test
    void aLargeEntityIsDrawnUnderTheFogWhileAnyOfItsTilesIsSeen() {
        sprites.layer(Kinds.OBJECT, red);
        int hero = hero(12, 6, 3);
        tiles.setSize(spawn(Kinds.OBJECT, 7, 4), 3);
        Image picture = step();
        assertThat(centre(picture, 9, 6)).isEqualTo(RED);
        assertThat(centre(picture, 7, 4)).isEqualTo(Colours.BLACK);
        tiles.move(hero, 13, 6);
        Pictures.assertNear(centre(step(), 9, 6), DIM_FLOOR);
    }

    @Test
    void outOfSightOnlyRememberedLayersAreDrawnUntilTheFogIsOff() {
        sprites.layer(Kinds.OBJECT, blue).remembered();
        sprites.layer(Kinds.CREATURE, red);
        int hero = hero(5, 5, 3);
        spawn(Kinds.CREATURE, 6, 5);
        spawn(Kinds.OBJECT, 4, 5);
        assertThat(centre(step(), 6, 5)).isEqualTo(RED);

        tiles.move(hero, 30, 5);
        Image picture = step();
        Pictures.assertNear(centre(picture, 6, 5), DIM_FLOOR);
        Pictures.assertNear(centre(picture, 4, 5), 0xFF00007F);

        fog.setEnabled(false);
        assertThat(centre(step(), 6, 5)).isEqualTo(RED);
    }
}
