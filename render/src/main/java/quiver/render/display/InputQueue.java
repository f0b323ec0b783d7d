package quiver.render.display;

import java.util.Arrays;
import quiver.render.display.InputEvent.Kind;

/**
 * The events that one kind of system has not yet received. Questions such as "was it pressed?" cannot tell how often or in
 * what order, so a {@link #frame} takes events only while no answer would hide one. The rest wait for later frames.
 */
@SuppressWarnings("EnumOrdinal") // An EnumMap would box the counts.
final class InputQueue {
    /** Minutes of typing. It fills only if nothing is listening, and then the oldest events are dropped. */
    static final int CAPACITY = 4096;

    final InputFrame frame = new InputFrame();

    private final InputEvent[] ring = new InputEvent[CAPACITY];
    private final int[] waitingReleases = new int[Key.values().length];
    private int first;
    private int size;

    /** How many of the oldest events are to be taken together, whatever that hides. */
    private int overdue;

    InputQueue() {
        Arrays.setAll(ring, index -> new InputEvent());
    }

    void add(InputEvent event) {
        if (event.kind == Kind.MOVE && size > 0 && at(size - 1).kind == Kind.MOVE) {
            at(size - 1).set(event);
            return;
        }
        if (size == CAPACITY) {
            frame.updateState(remove());
        }
        at(size++).set(event);
        if (event.kind == Kind.RELEASE) {
            waitingReleases[event.key.ordinal()]++;
        }
    }

    /** Moves events into the frame for as long as they fit. */
    void fillFrame() {
        while (size > 0 && !frame.isFull() && (overdue > 0 || fits(at(0)))) {
            frame.add(remove());
        }
    }

    /** Has what is waiting now delivered at once, so that it is not acted out one event at a time after a pause. */
    void markOverdue() {
        overdue = size;
    }

    void discardWaiting() {
        while (size > 0) {
            frame.updateState(remove());
        }
    }

    private boolean fits(InputEvent event) {
        return switch (event.kind) {
            case PRESS -> fitsPress(event.key);
            // A held letter alternates repeats and text, which must not fall behind the desktop's rate of repeat.
            case REPEAT -> (frame.typed.isEmpty() || event.key.isPrintable()) && otherStrokesAreHeld(event.key);
            case RELEASE -> fitsRelease(event.key);
            case TEXT -> strokesAreTyping();
            case SCROLL -> true;
            case MOVE -> !frame.clicked;
        };
    }

    private boolean fitsPress(Key key) {
        if (frame.released.contains(key) || !frame.typed.isEmpty()) {
            return false;
        }
        // A modifier must not seem to have been held for what came before it.
        return key.isModifier() ? frame.wheel == 0 && !hasStrokeBesides(key) : otherStrokesAreHeld(key);
    }

    /** The strokes that were made while a key was held must find it held. */
    private boolean fitsRelease(Key key) {
        return !hasStrokeBesides(key) && !(key.isModifier() && frame.wheel != 0);
    }

    /** Keys that are held together, as for a diagonal, share a frame. Taps that follow one another do not. */
    private boolean otherStrokesAreHeld(Key key) {
        for (int i = 0; i < frame.strokes.size(); i++) {
            Key other = frame.strokes.get(i);
            boolean tapped = waitingReleases[other.ordinal()] > 0 && !other.isModifier();
            if (other != key && (tapped || !frame.down.contains(other))) {
                return false;
            }
        }
        return true;
    }

    /** Text never shares a frame with a key that edits it, such as Backspace, an arrow or Enter. */
    private boolean strokesAreTyping() {
        for (int i = 0; i < frame.strokes.size(); i++) {
            Key key = frame.strokes.get(i);
            if (!key.isPrintable() && !key.isModifier()) {
                return false;
            }
        }
        return true;
    }

    private boolean hasStrokeBesides(Key key) {
        for (int i = 0; i < frame.strokes.size(); i++) {
            if (frame.strokes.get(i) != key) {
                return true;
            }
        }
        return false;
    }

    private InputEvent remove() {
        InputEvent event = at(0);
        first = (first + 1) % CAPACITY;
        size--;
        overdue = Math.max(0, overdue - 1);
        if (event.kind == Kind.RELEASE) {
            waitingReleases[event.key.ordinal()]--;
        }
        return event;
    }

    private InputEvent at(int index) {
        return ring[(first + index) % CAPACITY];
    }
}
