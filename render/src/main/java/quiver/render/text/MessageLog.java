package quiver.render.text;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import quiver.render.Console;
import quiver.render.Text;
import quiver.render.TextPen;
import quiver.render.atlas.Colours;
import quiver.services.Service;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;

/**
 * The latest messages, drawn with the newest at the bottom. A message that repeats the one before is counted, as in
 * "You miss. (x3)". As a service of a world it is injected into systems, and saved, hashed and reset with the world.
 *
 * <p>Adding copies the text over the oldest message, and allocates only for one of more than 128 chars. Memory is about
 * 800 bytes for each message of the capacity. Drawing costs the
 * messages that show, and allocates nothing.
 */
public final class MessageLog implements Service, Stateful {
    private static final int USUAL_CAPACITY = 200;
    private static final int ROOM_AT_FIRST = 128;

    private final Text[] messages;
    private int first;
    private int size;

    // The newest message has come so many times, and is this long without its count.
    private int repeats;
    private int newestLength;

    /** A log that keeps 200 messages. */
    public MessageLog() {
        this(USUAL_CAPACITY);
    }

    public MessageLog(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("A log must keep at least 1 message, not " + capacity + ".");
        }
        messages = new Text[capacity];
        String room = " ".repeat(ROOM_AT_FIRST);
        Arrays.setAll(messages, slot -> Text.of(room));
    }

    /** Adds a message in white, or in its own colours if it is a {@link Text}. */
    public void add(CharSequence message) {
        add(message, Colours.WHITE);
    }

    public void add(CharSequence message, int colour) {
        if (repeatsNewest(message, colour)) {
            at(size - 1)
                    .truncate(newestLength)
                    .add(" (x", colour)
                    .add(++repeats, colour)
                    .add(')', colour);
            return;
        }
        next().add(message, colour);
        repeats = 1;
        newestLength = message.length();
    }

    public int size() {
        return size;
    }

    /** A message as it is shown, counting from the oldest that is kept. */
    public String get(int index) {
        return at(Objects.checkIndex(index, size)).toString();
    }

    /** Prints as many of the latest lines as fit in a rectangle of cells, wrapped to its width. */
    public void draw(Console console, int x, int y, int width, int height) {
        draw(console, x, y, width, height, 0);
    }

    /**
     * The same, scrolled back by so many lines.
     *
     * @return the lines that it did scroll back, which stops at the oldest; keep that for the next call
     */
    public int draw(Console console, int x, int y, int width, int height, int linesBack) {
        if (width < 1 || height < 1) {
            return 0;
        }
        TextPen pen = console.at(x, y).wrap(width);
        int oldest = size;
        int lines = 0;
        while (oldest > 0 && lines - height < Math.max(linesBack, 0)) {
            lines += (int) pen.height(at(--oldest));
        }
        int back = Math.max(0, Math.min(linesBack, lines - height));
        pen.at(x, y + height - lines + back).wrap(width).clip(x, y, width, height);
        for (int i = oldest; i < size && pen.y() < y + height; i++) {
            pen.print(at(i)).newLine();
        }
        return back;
    }

    @Override
    public void save(StateWriter out) {
        Text all = new Text();
        IntStream.range(0, size).forEach(i -> all.add(at(i)));
        out.putArray(
                        "lengths",
                        IntStream.range(0, size).map(i -> at(i).length()).toArray())
                .putArray("characters", all.chars().toArray())
                .putArray(
                        "colours",
                        IntStream.range(0, all.length())
                                .map(i -> Text.colourAt(all, i, Text.NO_COLOUR))
                                .toArray())
                .put("repeats", repeats)
                .put("newestLength", newestLength);
    }

    @Override
    public void load(StateReader in) {
        int count = in.length("lengths");
        int[] characters = in.getInts("characters", in.length("characters"), 0, Character.MAX_VALUE);
        int[] colours = in.getArray("colours", int[].class, characters.length);
        int[] starts = in.getStarts("lengths", count, characters.length);
        int storedRepeats = in.getInt("repeats", 0, Integer.MAX_VALUE);
        int storedLength = in.getInt("newestLength", 0, count == 0 ? 0 : starts[count] - starts[count - 1]);
        in.then(() -> {
            for (int message = 0; message < count; message++) {
                Text text = next();
                for (int i = starts[message]; i < starts[message + 1]; i++) {
                    text.add((char) characters[i], colours[i]);
                }
            }
            repeats = storedRepeats;
            newestLength = storedLength;
        });
    }

    @Override
    public void reset() {
        size = 0;
        repeats = 0;
        newestLength = 0;
    }

    /** Adds an empty message, in place of the oldest if the log is full. */
    private Text next() {
        int slot = (first + size) % messages.length;
        if (size == messages.length) {
            first = (first + 1) % messages.length;
        } else {
            size++;
        }
        return messages[slot].clear();
    }

    private Text at(int index) {
        return messages[(first + index) % messages.length];
    }

    private boolean repeatsNewest(CharSequence message, int colour) {
        if (size == 0 || message.length() != newestLength) {
            return false;
        }
        Text newest = at(size - 1);
        for (int i = 0; i < newestLength; i++) {
            if (newest.charAt(i) != message.charAt(i)
                    || Text.colourAt(newest, i, colour) != Text.colourAt(message, i, colour)) {
                return false;
            }
        }
        return true;
    }
}
