package quiver.harness.profile;

/** A fraction of the CPU samples, from 0 to 1, with its 95% Wilson interval. Immutable. */
public record Share(String name, double share, double low, double high) {}
