package quiver.harness.verdict;

import java.util.Locale;

/** What the evidence shows, from the gravest to the mildest. */
public enum Verdict {
    /** Worse by more than the margin. */
    REGRESSED,
    /** The interval still spans the margin. */
    INCONCLUSIVE,
    /** Better by more than the margin. */
    IMPROVED,
    /** Not worse by as much as the margin. */
    UNCHANGED;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
