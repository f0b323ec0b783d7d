package quiver.prefabs;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A weight or a chance that changes in steps with the depth, and is 0 outside a range of depths. */
final class Odds {
    private static final Pattern DEPTHS = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9})|(\\+))?");

    private int minDepth = Integer.MIN_VALUE;
    private int maxDepth = Integer.MAX_VALUE;
    private int[] stepDepths = {Integer.MIN_VALUE};
    private double[] stepValues = {1};

    /**
     * @param value a number, or a table of numbers by the depth from which each holds. Null is 1
     * @param depths null for all
     */
    Odds(@Nullable Node value, int max, @Nullable Node depths) {
        if (value != null && value.isTable()) {
            readSteps(value, max);
        } else if (value != null) {
            stepValues[0] = read(value, max);
        }
        if (depths != null) {
            readDepths(depths);
        }
    }

    double at(int depth) {
        int found = Arrays.binarySearch(stepDepths, depth);
        int step = found >= 0 ? found : -found - 2;
        return step < 0 || depth < minDepth || depth > maxDepth ? 0 : stepValues[step];
    }

    boolean usesDepth() {
        return minDepth != Integer.MIN_VALUE || stepDepths[0] != Integer.MIN_VALUE;
    }

    private void readSteps(Node steps, int max) {
        Map<Integer, Double> byDepth = new TreeMap<>();
        for (Node step : steps.members()) {
            if (!step.key().matches("0|[1-9]\\d{0,8}")) {
                throw step.error("the keys of " + steps.key()
                        + " are the depths from which each value holds, as in {1 = 1, 5 = 0}, and \"" + step.key()
                        + "\" is not one.");
            }
            byDepth.put(Integer.valueOf(step.key()), read(step.with(steps.key(), step.value()), max));
        }
        if (byDepth.isEmpty()) {
            throw steps.error(steps.key() + " is empty. Give a number, or one for each depth at which it changes.");
        }
        stepDepths = byDepth.keySet().stream().mapToInt(Integer::intValue).toArray();
        stepValues = byDepth.values().stream().mapToDouble(Double::doubleValue).toArray();
    }

    private void readDepths(Node depths) {
        Object given = depths.value() instanceof Number ? depths.whole(0, 999_999_999) : depths.value();
        Matcher range = DEPTHS.matcher(given.toString().replace(" ", ""));
        boolean matches = range.matches();
        if (matches) {
            minDepth = Count.group(range, 1, 0);
            maxDepth = Count.group(range, 2, range.group(3) == null ? minDepth : Integer.MAX_VALUE);
        }
        if (!matches || maxDepth < minDepth) {
            throw depths.mustBe("a number, a range such as \"3-7\", or \"3+\" for that depth and all deeper");
        }
    }

    private static double read(Node value, int max) {
        double number = value.number();
        if (number < 0 || number > max) {
            throw value.mustBe("from 0 to " + max);
        }
        return number;
    }
}
