package quiver.harness.profile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import quiver.harness.profile.SlowFrames.Cause;
import quiver.harness.text.Text;

/** Puts a profile into words, for both the page and the terminal. */
final class Answers {
    private static final int ENOUGH_SAMPLES = 400;
    private static final String NO_FRAMES =
            "The recording has no frame events. A game emits them after FrameEvents.emit(world).";

    private final Profile profile;

    Answers(Profile profile) {
        this.profile = profile;
    }

    String extent() {
        String frames = profile.frames() == 0 ? "" : Figures.count(profile.frames(), "frame") + " and ";
        return frames + Figures.count(profile.cpu.samples(), "CPU sample") + ", recorded in "
                + Figures.time(profile.whole.nanos()) + ".";
    }

    /** What limits the trust that the shares deserve. */
    List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (profile.cpu.samples() > 0 && profile.cpu.samples() < ENOUGH_SAMPLES) {
            caveats.add("There are few samples, so the shares are rough. Record for longer to narrow their intervals.");
        }
        if (profile.cutStacks > 0) {
            caveats.add("JFR cut the roots off " + Figures.count(profile.cutStacks, "stack")
                    + ". Record with -XX:FlightRecorderOptions:stackdepth=512.");
        }
        if (profile.cpu.samples() > 0 && !profile.inlinedCodeIsExact) {
            caveats.add(
                    "Inlined methods may be charged to their callers. Record with -XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints.");
        }
        if (profile.heap.coarse && profile.heap.verdict != Heap.Verdict.LEAK) {
            caveats.add(
                    "This collector counts the heap in steps of megabytes, which can hide a small leak. G1 counts bytes.");
        }
        return caveats;
    }

    /** The same for the allocation sites. Those of systems need none, since frames measure their bytes. */
    List<String> siteCaveats() {
        if (profile.frames() > 0 || !profile.sites.areKnown || !profile.sites.total.isVague()) {
            return List.of();
        }
        return List.of(
                "The allocation sites may rank wrongly, because JFR cannot tell what a thread allocated after its"
                        + " last sample. For close figures, start the JVM with -XX:TLABSize=16k -XX:-ResizeTLAB, and record"
                        + " jdk.ObjectAllocationInNewTLAB and jdk.ObjectAllocationOutsideTLAB.");
    }

    Map<String, Answer> all() {
        Map<String, Answer> answers = new LinkedHashMap<>();
        answers.put("cpu", cpu());
        answers.put("frames", frames());
        answers.put("memory", memory());
        answers.put("locks", locks());
        answers.put("debug", debug());
        return answers;
    }

    private Answer cpu() {
        String question = "Where does the CPU go?";
        if (profile.cpu.samples() == 0) {
            return new Answer(question, "Unknown", "The recording has no CPU samples.", "neutral");
        }
        Share method = profile.cpu.methods().get(0);
        String hottest = "The busiest method is " + Text.printable(Figures.withoutPackage(method.name())) + ", with "
                + Figures.percent(method.share()) + ".";
        Part part = profile.rankedParts().get(0);
        Share top = part.equals(Part.NO_SYSTEM) ? method : profile.cpu.shareOf(part);
        String name = part.equals(Part.NO_SYSTEM) ? Figures.withoutPackage(top.name()) : top.name();
        return new Answer(question, Figures.percent(top.share()) + " in " + Text.printable(name), hottest, "neutral");
    }

    private Answer frames() {
        String question = "Which frames were slow?";
        if (profile.frames() == 0) {
            return new Answer(question, "Unknown", NO_FRAMES, "neutral");
        }
        int late = profile.slowFrames.late().size();
        long preempted = profile.slowFrames.late().stream()
                .filter(slow -> slow.cause() == Cause.PREEMPTION)
                .count();
        Timing frame = profile.frame;
        String detail =
                "The median took " + Figures.time(frame.median()) + ", the 99th percentile " + Figures.time(frame.p99())
                        + " and the slowest " + Figures.time(frame.max()) + "."
                        + (preempted == 0
                                ? ""
                                : " The machine made " + Figures.count(preempted, "frame")
                                        + " late by taking the thread off the CPU.");
        String over = " over " + Figures.time(profile.frameIndex.frames.get(0).stepNanos);
        if (late == 0) {
            return new Answer(question, "None" + over, detail, "good");
        }
        return new Answer(question, Figures.count(late, "frame") + over, detail, late > preempted ? "bad" : "neutral");
    }

    private Answer memory() {
        String question = "Is memory flat?";
        Heap heap = profile.heap;
        String detail = heapChange() + allocated() + collections();
        return switch (heap.verdict) {
            case FLAT -> new Answer(question, "Flat", detail, "good");
            case STEPPED -> new Answer(question, "Grew, but not steadily", detail, "neutral");
            case LEAK -> new Answer(question, "Leaking", detail, "bad");
            case RISING -> new Answer(question, "Rising, and may leak", detail, "bad");
            case UNKNOWN ->
                new Answer(
                        question,
                        "Unknown",
                        detail + " A verdict needs the heap's size after four collections.",
                        "neutral");
        };
    }

    private String allocated() {
        if (profile.frames() > 0) {
            return "Frames allocated " + Figures.bytes(profile.frame.bytes()) + ". ";
        }
        long bytes = profile.sites.bytes();
        AllocatedTotal total = profile.sites.total;
        String atLeast = "The JVM allocated at least " + Figures.bytes(total.atLeast()) + ". ";
        if (total.isVague()) {
            return atLeast + "Its threads took " + Figures.bytes(total.inBuffers())
                    + " in buffers, which a short-lived thread may leave mostly unused. ";
        }
        return (total.isFarAbove(bytes) ? atLeast : "")
                + (bytes == 0 ? "" : "Allocation samples account for " + Figures.bytes(bytes) + ". ");
    }

    private String heapChange() {
        List<Heap.Point> points = profile.heap.points;
        if (points.size() < 2) {
            return "";
        }
        double growth = profile.heap.growthBytes();
        return (profile.heap.exact ? "The live heap" : "The heap after collections") + " began at "
                + Figures.bytes(points.get(0).bytes()) + (growth < 0 ? " and lost " : " and gained ")
                + Figures.bytes(Math.abs(growth)) + ". ";
    }

    private String collections() {
        List<Events.Collection> collections = profile.heap.collections;
        if (collections.isEmpty()) {
            return profile.heap.collectionsAreKnown
                    ? "The program caused no collection."
                    : "Collections were not recorded.";
        }
        return Figures.count(collections.size(), "collection") + " paused it for "
                + Figures.time(collections.stream()
                        .mapToLong(Events.Collection::pauseNanos)
                        .sum()) + " in all, and for "
                + Figures.time(collections.stream()
                        .mapToLong(Events.Collection::longestPauseNanos)
                        .max()
                        .orElse(0)) + " at most.";
    }

    private Answer locks() {
        String question = "Do threads wait for locks?";
        Locks locks = profile.locks;
        if (!locks.areKnown) {
            return new Answer(question, "Unknown", "Waits for locks were not recorded.", "neutral");
        }
        String floor = locks.thresholdNanos == 0
                ? ""
                : " Waits under " + Figures.time(locks.thresholdNanos) + " were not recorded.";
        if (locks.contended.isEmpty()) {
            return new Answer(question, "No", "No thread was seen waiting for one." + floor, "good");
        }
        Locks.Contention worst = locks.contended.get(0);
        String place = worst.method().equals(Events.UNKNOWN)
                ? "for a " + worst.lock()
                : "in " + Figures.withoutPackage(worst.method());
        return new Answer(
                question,
                Figures.time(locks.contended.stream()
                                .mapToLong(Locks.Contention::nanos)
                                .sum()) + " in all",
                "Chiefly " + Text.printable(place) + "." + floor,
                "neutral");
    }

    private Answer debug() {
        String question = "Is debug code costing anything?";
        if (profile.frames() == 0) {
            return new Answer(question, "Unknown", "Only frame events tell which systems are debug-only.", "neutral");
        }
        List<Part> debug = profile.systems().stream().filter(Part::debugOnly).toList();
        if (debug.isEmpty()) {
            return new Answer(question, "Nothing", "No debug-only system was in the world.", "good");
        }
        return new Answer(
                question,
                Figures.percent(debug.stream().mapToDouble(profile::timeShare).sum()) + " of the frame",
                "Debug-only: "
                        + debug.stream()
                                .map(part -> Text.printable(part.name()))
                                .collect(Collectors.joining(", ")) + ".",
                "bad");
    }
}
