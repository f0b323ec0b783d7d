package quiver.harness.profile;

/**
 * A sample of a thread at work.
 *
 * @param nanos the CPU time that it stands for, or 0 where only the recording's settings tell
 */
record CpuSample(Sample sample, double nanos) {}
