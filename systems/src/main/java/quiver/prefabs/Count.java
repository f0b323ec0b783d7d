package quiver.prefabs;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quiver.random.RandomStream;

/** How many of something to spawn: a base, and dice that each add from 0 to {@code spread}. */
record Count(int base, int dice, int spread) {
    static final Count ONE = new Count(1, 0, 0);

    private static final Pattern RANGE = Pattern.compile("(\\d{1,5})(?:-(\\d{1,5}))?");
    private static final Pattern DICE = Pattern.compile("(\\d{1,2})?[dD]([1-9]\\d{0,4})([+-]\\d{1,5})?");

    static Count read(Node node) {
        if (node.value() instanceof Number) {
            return new Count((int) node.whole(0, Limits.ENTITIES), 0, 0);
        }
        String text = node.value() instanceof String given ? given.replace(" ", "") : "";
        Matcher range = RANGE.matcher(text);
        Matcher dice = DICE.matcher(text);
        if (range.matches()) {
            int min = group(range, 1, 0);
            int spread = group(range, 2, min) - min;
            if (spread >= 0) {
                return new Count(min, 1, spread);
            }
        } else if (dice.matches()) {
            int count = group(dice, 1, 1);
            return new Count(count + group(dice, 3, 0), count, group(dice, 2, 1) - 1);
        }
        throw node.mustBe("a number, a range such as \"2-4\", or dice such as \"2d4+1\"");
    }

    static int group(Matcher match, int group, int absent) {
        return match.group(group) == null ? absent : Integer.parseInt(match.group(group));
    }

    /** Dice with a penalty can give less than 0, which means none. */
    int roll(RandomStream random) {
        int count = base;
        for (int die = 0; spread > 0 && die < dice; die++) {
            count += random.between(0, spread);
        }
        return count;
    }

    int most() {
        return base + dice * spread;
    }
}
