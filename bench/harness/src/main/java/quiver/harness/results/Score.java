package quiver.harness.results;

/** A figure with the half-width of JMH's 99.9% interval. Either may be NaN. */
public record Score(double value, double error, String unit) {}
