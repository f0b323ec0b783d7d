package quiver.render.display;

import java.util.EnumSet;
import quiver.world.QuiverWorld;

/**
 * The keyboard and the mouse. Every system hears of each event exactly once, however steps and pictures interleave:
 * rendering systems, and code outside the world, are told what happened since the last picture, and all other systems
 * what happened since the last step.
 *
 * <p>Nothing here allocates. The methods that a window calls are public, so that a script or a test can play too.
 */
public final class Input {
    private final EnumSet<Key> down = EnumSet.noneOf(Key.class);
    private final InputEvents sincePicture = new InputEvents();
    private InputEvents sinceStep = new InputEvents();
    private InputEvents ofThisStep = new InputEvents();
    private InputEvents told = sincePicture;
    private float mouseX = -1;
    private float mouseY = -1;

    Input() {}

    public boolean isDown(Key key) {
        return down.contains(key);
    }

    /** Whether the key went down, even if it has come up again. */
    public boolean wasPressed(Key key) {
        return told.pressed.contains(key);
    }

    /** Whether the key went down, or repeated because it is held, at the desktop's rate. */
    public boolean wasPressedOrRepeated(Key key) {
        return told.strokes.contains(key);
    }

    public boolean wasReleased(Key key) {
        return told.released.contains(key);
    }

    /** Which of two opposite keys is held: -1 for the first, 1 for the second, and 0 for both or neither. */
    public int axis(Key less, Key more) {
        return (isDown(more) ? 1 : 0) - (isDown(less) ? 1 : 0);
    }

    /** As {@link #axis}, but for a press or a repeat, so that a tap is one step on a grid. */
    public int step(Key less, Key more) {
        return (wasPressedOrRepeated(more) ? 1 : 0) - (wasPressedOrRepeated(less) ? 1 : 0);
    }

    /** How many presses and repeats there were, for games in which each must count. */
    public int strokeCount() {
        return told.strokes.size();
    }

    /** One of the presses and repeats, oldest first. */
    public Key stroke(int index) {
        return told.strokes.get(index);
    }

    /** The characters typed, in the player's own layout. The sequence is reused. */
    public CharSequence typed() {
        return told.typed;
    }

    /** How many notches the wheel turned away from the player. A touchpad gives fractions. */
    public float wheel() {
        return told.wheel;
    }

    /** In points from the left; -1 until the mouse first moves. */
    public float mouseX() {
        return mouseX;
    }

    public float mouseY() {
        return mouseY;
    }

    /** Puts a key down. If it is down already, this is a repeat. */
    public void press(Key key) {
        boolean repeat = !down.add(key);
        sinceStep.press(key, repeat);
        sincePicture.press(key, repeat);
    }

    public void release(Key key) {
        if (down.remove(key)) {
            sinceStep.released.add(key);
            sincePicture.released.add(key);
        }
    }

    public void type(int codePoint) {
        sinceStep.type(codePoint);
        sincePicture.type(codePoint);
    }

    public void scroll(float notches) {
        sinceStep.wheel += notches;
        sincePicture.wheel += notches;
    }

    public void moveMouse(float x, float y) {
        mouseX = x;
        mouseY = y;
    }

    /** Has a world's steps take their share of events from now on. A canvas calls it, once for each of its worlds. */
    public void followStepsOf(QuiverWorld world) {
        sinceStep.clear();
        world.observe(new StepFollower(world, this));
    }

    void stepStarted() {
        InputEvents spent = ofThisStep;
        ofThisStep = sinceStep;
        sinceStep = spent;
        sinceStep.clear();
    }

    void tellOfStep(boolean step) {
        told = step ? ofThisStep : sincePicture;
    }

    void pictureShown() {
        sincePicture.clear();
    }
}
