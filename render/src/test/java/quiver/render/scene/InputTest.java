package quiver.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.render.display.Input;
import quiver.render.display.Key;
import quiver.tiles.Compass;
import quiver.world.QuiverWorld;

/** Where a test has a flag, it listens from a rendering system, and otherwise from one that steps. */
class InputTest extends InScene {
    private static final List<Key> ARROWS = List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN);

    private final Input input = canvas.input();
    private final List<String> heard = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachTapIsOneMoveAlongOneAxisEvenIfTheNextKeyGoesDownFirst(boolean drawing) {
        listen(drawing, this::noteMove);
        List<String> sent = new ArrayList<>();
        Random random = new Random(1);
        for (int frame = 0; frame < 20; frame++) {
            Key held = null;
            for (int taps = random.nextInt(5); taps > 0; taps--) {
                Key key = ARROWS.get(random.nextInt(4));
                if (held != null && (held == key || random.nextBoolean())) {
                    input.release(held);
                }
                input.press(key);
                if (held != null && held != key) {
                    input.release(held);
                }
                held = key;
                sent.add(List.of("-1,0", "1,0", "0,-1", "0,1").get(ARROWS.indexOf(key)));
            }
            ARROWS.forEach(input::release);
            loop.frame(random.nextBoolean() ? STEP / 4 : STEP * 3);
        }
        frames(60);
        assertThat(heard).hasSizeGreaterThan(30).isEqualTo(sent);
    }

    @ParameterizedTest
    @CsvSource({
        "HOME, KEYPAD_7, -1, -1", "UP, KEYPAD_8, 0, -1", "PAGE_UP, KEYPAD_9, 1, -1", "LEFT, KEYPAD_4, -1, 0",
        "RIGHT, KEYPAD_6, 1, 0", "END, KEYPAD_1, -1, 1", "DOWN, KEYPAD_2, 0, 1", "PAGE_DOWN, KEYPAD_3, 1, 1"
    })
    void walkingKeysGiveTheirDirection(Key arrow, Key digit, int dx, int dy) {
        for (int direction : List.of(directionOf(arrow), directionOf(digit), directionOf(arrow, digit))) {
            assertThat(List.of(Compass.dx(direction), Compass.dy(direction))).containsExactly(dx, dy);
        }
    }

    @Test
    void directionsAddUp() {
        assertThat(directionOf(Key.UP, Key.LEFT)).isEqualTo(directionOf(Key.HOME));
        assertThat(directionOf(Key.LEFT, Key.RIGHT)).isEqualTo(Compass.NONE);
        assertThat(directionOf(Key.KEYPAD_5)).isEqualTo(Compass.NONE);
    }

    private static int directionOf(Key... keys) {
        Input script = new Input();
        List.of(keys).forEach(script::press);
        return script.direction();
    }

    @Test
    void keysHeldTogetherMakeADiagonalAndRepeatsDoNotPileUp() {
        logic = this::noteMove;
        input.press(Key.RIGHT);
        input.press(Key.DOWN);
        frames(1);
        for (int repeat = 0; repeat < 20; repeat++) {
            input.press(Key.DOWN);
            input.moveMouse(repeat, 0);
        }
        frames(5);
        assertThat(heard).containsExactly("1,1", "0,1");
    }

    @Test
    void aTapWithinOneStepMovesAnAxis() {
        logic = () -> heard.add(String.valueOf(input.axis(Key.LEFT, Key.RIGHT)));
        tap(Key.LEFT);
        frames(2);
        assertThat(heard).containsExactly("-1", "0");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void textKeepsItsOrderWithBackspaceWhicheverIsAskedForFirst(boolean drawing) {
        StringBuilder textFirst = new StringBuilder();
        StringBuilder keyFirst = new StringBuilder();
        listen(drawing, () -> {
            textFirst.append(input.typed());
            if (input.wasPressedOrRepeated(Key.BACKSPACE)) {
                backspace(textFirst);
                backspace(keyFirst);
            }
            keyFirst.append(input.typed());
        });
        StringBuilder model = new StringBuilder();
        Random random = new Random(2);
        for (int stroke = 0; stroke < 80; stroke++) {
            char letter = (char) ('a' + random.nextInt(4));
            if (random.nextInt(3) == 0) {
                tap(Key.BACKSPACE);
                backspace(model);
            } else {
                // Text also comes without a key, as from an input method.
                Key key = Key.valueOf(String.valueOf(Character.toUpperCase(letter)));
                if (random.nextBoolean()) {
                    input.press(key);
                }
                input.type(letter);
                input.release(key);
                model.append(letter);
            }
            if (random.nextInt(8) == 0) {
                loop.frame(STEP * 2);
            }
        }
        frames(80);
        assertThat(model).hasSizeGreaterThan(10);
        assertThat(List.of(textFirst.toString(), keyFirst.toString())).containsOnly(model.toString());
    }

    @Test
    void aLongTextIsDeliveredWhole() {
        StringBuilder text = new StringBuilder();
        logic = () -> text.append(input.typed());
        String pasted = "word 😀 ".repeat(100);
        pasted.codePoints().forEach(input::type);
        frames(8);
        assertThat(text).hasToString(pasted);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachClickHasItsOwnPlaceAndModifiers(boolean drawing) {
        listen(drawing, () -> {
            String where = (int) input.mouseX() + (input.isDown(Key.LEFT_SHIFT) ? " shift" : "");
            if (input.wasPressed(Key.MOUSE_LEFT)) {
                heard.add("down " + where);
            }
            if (input.wasReleased(Key.MOUSE_LEFT)) {
                heard.add("up " + where);
            }
        });
        input.moveMouse(1, 0);
        tap(Key.MOUSE_LEFT);
        input.press(Key.LEFT_SHIFT);
        input.moveMouse(2, 0);
        input.press(Key.MOUSE_LEFT);
        input.release(Key.LEFT_SHIFT);
        input.moveMouse(3, 0);
        input.release(Key.MOUSE_LEFT);
        input.moveMouse(4, 0);
        frames(6);
        assertThat(heard).containsExactly("down 1", "up 1", "down 2 shift", "up 3");
        assertThat(input.mouseX()).isEqualTo(4);
    }

    @Test
    void theWheelIsToldWithTheModifierThatWasHeld() {
        logic = () -> heard.add(input.wheel() + (input.isDown(Key.LEFT_CONTROL) ? " control" : ""));
        input.scroll(1);
        input.press(Key.LEFT_CONTROL);
        input.scroll(1);
        input.scroll(1);
        input.release(Key.LEFT_CONTROL);
        input.scroll(-1);
        frames(3);
        assertThat(heard).containsExactly("1.0", "2.0 control", "-1.0");
    }

    @Test
    void tapsInAPauseMenuAreNotWalkedOutAfterIt() {
        logic = () -> heard.add(String.valueOf(input.strokeCount()));
        frames(1);
        for (int picture = 0; picture < 10; picture++) {
            tap(Key.DOWN);
            loop.frame(0);
        }
        frames(2);
        assertThat(heard).containsExactly("0", "10", "0");
    }

    @Test
    void aLevelBuiltInPlayLosesNoTapButOneAfterATitleScreenStartsAfresh() {
        logic = this::noteMove;
        frames(1);
        tap(Key.RIGHT);
        QuiverWorld.builder().service(canvas).build().dispose();
        frames(1);
        tap(Key.DOWN);
        canvas.present();
        QuiverWorld.builder().service(canvas).build().dispose();
        frames(1);
        assertThat(heard).containsExactly("1,0");
    }

    @Test
    void aLoopThatOnlyPollsHearsEveryKey() {
        tap(Key.A);
        tap(Key.ENTER);
        display.poll();
        display.poll();
        assertThat(input.wasPressed(Key.ENTER)).isTrue();
    }

    @Test
    void noKeyIsLeftDownWhenMoreHappensThanCanWait() {
        logic = () -> heard.add(input.isDown(Key.A) + " " + input.isDown(Key.B));
        input.press(Key.A);
        frames(1);
        input.release(Key.A);
        input.press(Key.B);
        for (int notch = 0; notch < 10_000; notch++) {
            input.scroll(1);
        }
        frames(1);
        assertThat(heard).containsExactly("true false", "false true");
    }

    private void listen(boolean drawing, Runnable listener) {
        if (drawing) {
            hud = listener;
        } else {
            logic = listener;
        }
    }

    private void noteMove() {
        int dx = input.step(Key.LEFT, Key.RIGHT);
        int dy = input.step(Key.UP, Key.DOWN);
        if (dx != 0 || dy != 0) {
            heard.add(dx + "," + dy);
        }
    }

    private void tap(Key key) {
        input.press(key);
        input.release(key);
    }

    private void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            loop.step();
        }
    }

    private static void backspace(StringBuilder text) {
        text.setLength(Math.max(0, text.length() - 1));
    }
}
