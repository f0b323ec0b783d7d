package quiver.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.atlas.Sprites;
import quiver.render.display.Input;
import quiver.render.display.Key;
import quiver.sight.SightSystem;
import quiver.testing.Allocation;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class GameLoopTest extends InScene {
    private final Input input = canvas.input();

    @Test
    void logicAndDrawingEachHearEveryEventOnceAtAnyFrameRate() {
        List<String> stepped = new ArrayList<>();
        List<String> drawn = new ArrayList<>();
        logic = () -> listen(stepped);
        hud = () -> listen(drawn);
        List<String> sent = new ArrayList<>();
        List<Key> keys = List.of(Key.values());
        Random random = new Random(1);
        for (int frame = 0; frame < 100; frame++) {
            Key key = keys.get(random.nextInt(keys.size()));
            input.press(key);
            input.release(key);
            sent.add(key.name());
            loop.frame(random.nextBoolean() ? STEP / 4 : STEP * 3);
        }
        loop.step();
        assertThat(stepped).isEqualTo(sent);
        assertThat(drawn).isEqualTo(sent);
    }

    @Test
    void aHeldKeyRepeatsWithoutBeingPressedAgain() {
        List<String> heard = new ArrayList<>();
        logic = () -> heard.add((input.isDown(Key.A) ? "down " : "")
                + (input.wasPressed(Key.A) ? "pressed " : "")
                + (input.wasPressedOrRepeated(Key.A) ? "struck " : "")
                + (input.wasReleased(Key.A) ? "released " : "")
                + input.wheel());
        input.press(Key.A);
        input.scroll(1);
        input.scroll(0.5f);
        loop.step();
        loop.step();
        input.press(Key.A);
        loop.step();
        input.release(Key.A);
        loop.step();
        assertThat(heard).containsExactly("down pressed struck 1.5", "down 0.0", "down struck 0.0", "released 0.0");
    }

    @Test
    void nothingGlidesOnALevelThatIsShownAgain() {
        sprites.layer(Kinds.CREATURE, red).glide(1000);
        int goblin = spawn(Kinds.CREATURE, 1, 1);
        QuiverWorld other = QuiverWorld.builder().service(canvas).build();
        GameLoop levels = new GameLoop(canvas, List.of(world, other, world).iterator()::next);
        levels.step();
        levels.step();
        tiles.move(goblin, 2, 1);
        levels.step();
        assertThat(centre(display.screenshot(), 2, 1)).isEqualTo(RED);
        other.dispose();
    }

    @Test
    void runningEndsWhenTheDisplayIsAskedToClose() {
        logic = display::requestClose;
        loop.run();
        assertThat(world.clock().frames()).isPositive();
    }

    @Test
    void drawingLeavesTheStateHashAsItIsWithoutARenderer() {
        sprites.layer(Kinds.CREATURE, red);
        TileIndex plainTiles = new TileIndex(SIDE, SIDE);
        QuiverWorld headless = QuiverWorld.builder()
                .service(terrain)
                .service(plainTiles)
                .with(new SightSystem())
                .build();
        int drawn = spawn(Kinds.CREATURE, 1, 1);
        int unseen = plainTiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 1);
        sprites.setSprite(drawn, blue);
        for (int x = 2; x < 10; x++) {
            tiles.move(drawn, x, 1);
            plainTiles.move(unseen, x, 1);
            loop.step();
            world.redraw();
            headless.process();
        }
        assertThat(world.stateHash()).isEqualTo(headless.stateHash());
    }

    @Test
    void aBusyFrameAllocatesNothing() {
        sprites.layer(Kinds.OBJECT, blinking).remembered();
        sprites.layer(Kinds.CREATURE, (entity, look) -> look.sprite = look.stepX() < 0 ? red | Sprites.FLIP_X : blue);
        int hero = hero(0, 50, 8);
        follower.follow(hero);
        for (int i = 0; i < 3000; i++) {
            spawn(i % 2 == 0 ? Kinds.CREATURE : Kinds.OBJECT, i % SIDE, 45 + i % 11);
        }
        logic = () -> {
            int x = (tiles.x(hero) + 7) % SIDE;
            tiles.move(hero, x, 50);
            terrain.set(x, 52, terrain.isWalkable(x, 52) ? TerrainType.WALL : TerrainType.FLOOR);
        };
        hud = () -> {
            canvas.screen().outline(0, 0, 200, 30, 1, RED);
            canvas.screen().line(0, 0, input.mouseX(), input.mouseY(), 1, BLUE);
            canvas.text()
                    .at(2, 2)
                    .print("Frame ")
                    .print(world.clock().frames())
                    .print(canvas.camera().x(), 2);
        };
        Runnable frame = () -> {
            input.press(Key.SPACE);
            input.type('a');
            input.moveMouse(canvas.camera().x(), 9);
            input.release(Key.SPACE);
            canvas.camera().zoomAt(5, 5, canvas.camera().zoom() > 1 ? 0.5f : 2);
            loop.frame(STEP * 0.7);
        };
        assertThat(Allocation.bytesOnceWarm(150, frame)).isZero();
    }

    private void listen(List<String> heard) {
        for (int i = 0; i < input.strokeCount(); i++) {
            heard.add(input.stroke(i).name());
        }
    }
}
