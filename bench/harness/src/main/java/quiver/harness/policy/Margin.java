package quiver.harness.policy;

import org.jspecify.annotations.Nullable;

/** A lasting margin for some benchmarks. It sets time, in percent, or bytes, or both. Immutable. */
public record Margin(
        Target target, @Nullable Double time, @Nullable Bytes bytes) {}
