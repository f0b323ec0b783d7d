package quiver.harness.verdict;

/** A mean with its confidence bounds, and the verdict that they support. */
public record Estimate(double mean, double low, double high, Verdict verdict) {}
