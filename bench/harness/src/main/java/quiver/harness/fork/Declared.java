package quiver.harness.fork;

import java.io.Serializable;
import quiver.harness.jmh.BenchmarkId;

/** A benchmark in a jar, with the iterations that it would run as a single shot. Immutable. */
public record Declared(BenchmarkId id, int warmupShots, int measuredShots) implements Serializable {}
