package quiver.budget;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import quiver.stats.Cost;
import quiver.stats.SystemLabel;

/** Compares one run's figures with limits, and describes the breaches. */
final class LimitChecker {
    /** Upwards, so that a figure just over its limit never reads as equal to it. */
    private static final MathContext FOUR_DIGITS = new MathContext(4, RoundingMode.CEILING);

    private final DecimalFormat format =
            new DecimalFormat("#,##0.#########", DecimalFormatSymbols.getInstance(Locale.ROOT));
    private final List<Breach> breaches = new ArrayList<>();
    private final Cost frame;
    private final List<Cost> parts;
    private final HeapUse heap;

    LimitChecker(Cost frame, List<Cost> parts, HeapUse heap) {
        this.frame = frame;
        this.parts = parts;
        this.heap = heap;
    }

    void banDebugSystems(List<SystemLabel> labels, String place) {
        for (SystemLabel label : labels) {
            if (label.debugOnly()) {
                String message =
                        label.name() + " is debug-only, and " + BudgetParser.ALLOW_DEBUG + " is false (" + place + ").";
                breaches.add(new Breach(label.name(), BudgetParser.ALLOW_DEBUG, 0, 1, message));
            }
        }
    }

    void compare(Cost subject, Limit limit) {
        Metric metric = limit.metric();
        String name = limit.scope() == Scope.GROUP ? "group " + subject.name() : subject.name();
        if (!subject.hasRun() && limit.scope() != Scope.EACH_SYSTEM) {
            throw new IllegalArgumentException(limit.place() + ": " + metric.key + " cannot be checked, because " + name
                    + " ran in no measured frame. Measure frames that run it, or remove the limit.");
        }
        double figure = metric.of(subject, frame, heap);
        if (Double.isNaN(figure)) {
            throw new IllegalArgumentException(limit.place() + ": " + metric.key
                    + " cannot be checked, because too few garbage collections were seen to measure it.");
        }
        if (figure > limit.most()) {
            String message = name + ": " + metric.key + " is " + spell(figure) + ", over the limit of "
                    + format.format(limit.most()) + " (" + limit.place() + ").";
            String largest = limit.scope() == Scope.FRAME ? largestPart(metric) : "";
            breaches.add(new Breach(subject.name(), metric.key, limit.most(), figure, message + largest));
        }
    }

    List<Breach> breaches() {
        return List.copyOf(breaches);
    }

    /** Collections and growth come of allocating, so they point to whatever allocates most. */
    private String largestPart(Metric broken) {
        Metric metric = broken.isOfTheHeap() ? Metric.BYTES : broken;
        return parts.stream()
                .filter(part -> metric.of(part, frame, heap) > 0)
                .max(Comparator.comparingDouble(part -> metric.of(part, frame, heap)))
                .map(part -> " " + part.name() + " has the highest " + metric.key + ", "
                        + spell(metric.of(part, frame, heap)) + ".")
                .orElse("");
    }

    private String spell(double figure) {
        return format.format(
                figure >= 1000
                        ? Math.ceil(figure)
                        : BigDecimal.valueOf(figure).round(FOUR_DIGITS).doubleValue());
    }
}
