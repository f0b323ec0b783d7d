package quiver.harness.policy;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.verdict.Tolerance;

/** A project's margins by benchmark, and the changes that it accepts, both in the order of its file. Immutable. */
public record Policy(List<Margin> margins, List<Acceptance> acceptances) {
    public static final Policy NONE = new Policy(List.of(), List.of());

    public Policy {
        margins = List.copyOf(margins);
        acceptances = List.copyOf(acceptances);
    }

    /** What holds for a change from that base. An acceptance that the base has too is spent, even if it was edited. */
    public Policy since(Policy base) {
        List<Acceptance> fresh = missingFrom(base);
        editedSince(base).forEach(fresh::remove);
        return new Policy(margins, fresh);
    }

    /** The acceptances that take the place of one of the base's, and differ from it in only one respect. */
    public List<Acceptance> editedSince(Policy base) {
        List<Acceptance> gone = base.missingFrom(this);
        List<Acceptance> edited = new ArrayList<>();
        for (Acceptance acceptance : missingFrom(base)) {
            gone.stream().filter(acceptance::isEditOf).findFirst().ifPresent(old -> {
                gone.remove(old);
                edited.add(acceptance);
            });
        }
        return edited;
    }

    /** The candidate's id for a benchmark of the base. */
    public BenchmarkId renamed(BenchmarkId inBase) {
        BenchmarkId id = inBase;
        for (Acceptance acceptance : acceptances) {
            id = renamed(id, acceptance);
        }
        return id;
    }

    /** The acceptances for a benchmark of the base. Each may call it by its name in the base or after any rename. */
    public List<Acceptance> acceptancesOf(BenchmarkId inBase) {
        Set<BenchmarkId> names = new LinkedHashSet<>(List.of(inBase));
        BenchmarkId id = inBase;
        for (Acceptance acceptance : acceptances) {
            id = renamed(id, acceptance);
            names.add(id);
        }
        return acceptances.stream()
                .filter(acceptance -> names.stream().anyMatch(acceptance.target()::matches))
                .toList();
    }

    /** For a benchmark of the base. The last margin that matches wins, and accepted amounts add up. */
    public Tolerance tolerance(BenchmarkId inBase, double defaultPercent) {
        BenchmarkId id = renamed(inBase);
        double time = defaultPercent;
        Bytes bytes = new Bytes(defaultPercent, true);
        for (Margin margin : margins) {
            if (margin.target().matches(id)) {
                time = Objects.requireNonNullElse(margin.time(), time);
                bytes = Objects.requireNonNullElse(margin.bytes(), bytes);
            }
        }
        double slower = 0;
        double share = bytes.share();
        double count = bytes.count();
        for (Acceptance acceptance : acceptancesOf(inBase)) {
            slower = compound(slower, acceptance.time());
            Bytes more = acceptance.bytes();
            if (more != null) {
                share = compound(share, more.share());
                count += more.count();
            }
        }
        return new Tolerance(time, share, count, slower);
    }

    /** Only the renames, for a caller that follows a benchmark and excuses nothing. */
    public Policy renamesOnly() {
        return new Policy(
                List.of(),
                acceptances.stream()
                        .filter(it -> it.renamedTo() != null)
                        .map(it -> new Acceptance(it.target(), it.reason(), 0, null, it.renamedTo(), false, false))
                        .toList());
    }

    private List<Acceptance> missingFrom(Policy other) {
        List<Acceptance> missing = new ArrayList<>(acceptances);
        other.acceptances.forEach(missing::remove);
        return missing;
    }

    private static BenchmarkId renamed(BenchmarkId id, Acceptance acceptance) {
        String newName = acceptance.renamedTo();
        return newName != null && acceptance.target().matches(id)
                ? acceptance.target().renamed(id, newName)
                : id;
    }

    private static double compound(double percent, double further) {
        return percent + further + percent * further / 100;
    }
}
