package quiver.render.display;

import java.util.EnumSet;
import quiver.render.display.InputEvent.Kind;
import quiver.services.Service;
import quiver.tiles.Compass;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;

/**
 * The keyboard and the mouse. Every system receives each event exactly once and in order, however steps and pictures
 * interleave: rendering systems, and code outside the world, get events picture by picture, and all others step by step.
 *
 * <p>What happened in one slow frame is spread over as many steps or pictures as it takes to keep events apart. Each
 * tap has one to itself, each click has its own mouse position, and text is never delivered together with a key such as
 * Backspace. Held keys and the mouse are reported as they were at the events being delivered.
 *
 * <p>Nothing that a game asks allocates. The methods that a window calls are public, so that a script or a test can play too.
 *
 * <p>Keys that go down together and stay down arrive in one step, so {@link #step} can give a diagonal. Repeats of a
 * held key and turns of the wheel are added up in one step, so that they never fall behind. What happens while a game
 * is paused is delivered to logic in one step when it resumes. A step takes up to 128 strokes or characters, and the
 * rest wait. If more than 4,096 events wait, the oldest are dropped.
 */
public final class Input implements Service {
    // Both are in the order of Compass.
    private static final Key[] ARROWS = {
        Key.RIGHT, Key.PAGE_DOWN, Key.DOWN, Key.END, Key.LEFT, Key.HOME, Key.UP, Key.PAGE_UP
    };
    private static final Key[] KEYPAD = {
        Key.KEYPAD_6, Key.KEYPAD_3, Key.KEYPAD_2, Key.KEYPAD_1, Key.KEYPAD_4, Key.KEYPAD_7, Key.KEYPAD_8, Key.KEYPAD_9
    };

    private final EnumSet<Key> held = EnumSet.noneOf(Key.class);
    private final InputEvent event = new InputEvent();
    private final InputQueue steps = new InputQueue();
    private final InputQueue pictures = new InputQueue();
    private boolean inStep;
    private boolean stepped;
    private long picturesSinceStep;
    private boolean polledSincePicture;

    /**
     * Input with no display, for scripts and tests. Call {@link #followStepsOf} to play a world with it, or else {@link
     * #nextPicture} between one update and the next.
     */
    public Input() {}

    public boolean isDown(Key key) {
        return currentFrame().down.contains(key);
    }

    /** Whether the key went down, even if it has come up again. */
    public boolean wasPressed(Key key) {
        return currentFrame().pressed.contains(key);
    }

    /** Whether the key went down, or repeated because it is held, at the desktop's rate. */
    public boolean wasPressedOrRepeated(Key key) {
        return currentFrame().strokes.contains(key);
    }

    public boolean wasReleased(Key key) {
        return currentFrame().released.contains(key);
    }

    /** Which of two opposite keys is held or was just tapped: -1 for the first, 1 for the second, 0 for both or neither. */
    public int axis(Key less, Key more) {
        return (isDown(more) || wasPressed(more) ? 1 : 0) - (isDown(less) || wasPressed(less) ? 1 : 0);
    }

    /** As {@link #axis}, but for a press or a repeat, so that a tap is one step on a grid. */
    public int step(Key less, Key more) {
        return (wasPressedOrRepeated(more) ? 1 : 0) - (wasPressedOrRepeated(less) ? 1 : 0);
    }

    /**
     * The {@link Compass} direction of a press or a repeat of the usual keys for walking, or {@link Compass#NONE}. Those are
     * the arrows and the keypad's digits, with Home, End, Page Up and Page Down for the diagonals. Two arrows that go down
     * together make a diagonal too.
     */
    public int direction() {
        int dx = 0;
        int dy = 0;
        for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
            if (wasPressedOrRepeated(ARROWS[direction]) || wasPressedOrRepeated(KEYPAD[direction])) {
                dx += Compass.dx(direction);
                dy += Compass.dy(direction);
            }
        }
        return Compass.between(Tile.of(1, 1), Tile.of(1 + Integer.signum(dx), 1 + Integer.signum(dy)));
    }

    /** How many presses and repeats there were, for games in which each must count. */
    public int strokeCount() {
        return currentFrame().strokes.size();
    }

    /** One of the presses and repeats, oldest first. */
    public Key stroke(int index) {
        return currentFrame().strokes.get(index);
    }

    /** The characters typed, in the player's own layout. The sequence is reused. */
    public CharSequence typed() {
        return currentFrame().typed;
    }

    /** How many notches the wheel turned away from the player. A touchpad gives fractions. */
    public float wheel() {
        return currentFrame().wheel;
    }

    /** In points from the left; -1 until the mouse first moves. */
    public float mouseX() {
        return currentFrame().mouseX;
    }

    public float mouseY() {
        return currentFrame().mouseY;
    }

    /** Puts a key down. If it is down already, this is a repeat. */
    public void press(Key key) {
        event.key = key;
        send(held.add(key) ? Kind.PRESS : Kind.REPEAT);
    }

    public void release(Key key) {
        if (held.remove(key)) {
            event.key = key;
            send(Kind.RELEASE);
        }
    }

    public void type(int codePoint) {
        event.codePoint = codePoint;
        send(Kind.TEXT);
    }

    /** Types each character of some text. No key goes down. */
    public void type(String text) {
        text.codePoints().forEach(this::type);
    }

    /** Presses a key and releases it. It types nothing. */
    public void tap(Key key) {
        press(key);
        release(key);
    }

    public void scroll(float notches) {
        event.y = notches;
        send(Kind.SCROLL);
    }

    public void moveMouse(float x, float y) {
        event.x = x;
        event.y = y;
        send(Kind.MOVE);
    }

    /** Has a world's steps take their share of events from now on. A canvas calls it, once for each of its worlds. */
    public void followStepsOf(QuiverWorld world) {
        // A level that is built in play takes over what is waiting. Keys from a title screen are not meant for it.
        if (!stepped || picturesSinceStep > 1) {
            steps.discardWaiting();
        }
        world.observe(new StepFollower(world, this));
    }

    /** Moves code outside a world's steps on to the next events. A display calls it when it presents a picture. */
    public void nextPicture() {
        pictures.fillFrame();
        pictures.frame.clearEvents();
        picturesSinceStep++;
        polledSincePicture = false;
    }

    void stepStarted() {
        stepped = true;
        picturesSinceStep = 0;
        steps.frame.clearEvents();
        steps.fillFrame();
    }

    void stepsPaused() {
        steps.markOverdue();
    }

    void setInStep(boolean step) {
        inStep = step;
    }

    void polled() {
        // A loop that waits for a key without drawing would never get past the events that wait for the next picture.
        if (polledSincePicture) {
            pictures.markOverdue();
        }
        polledSincePicture = true;
    }

    private void send(Kind kind) {
        event.kind = kind;
        steps.add(event);
        pictures.add(event);
    }

    private InputFrame currentFrame() {
        if (inStep) {
            return steps.frame;
        }
        // A picture has no start of its own, so it takes its events when it is asked.
        pictures.fillFrame();
        return pictures.frame;
    }
}
