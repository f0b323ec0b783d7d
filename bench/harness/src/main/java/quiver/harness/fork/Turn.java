package quiver.harness.fork;

/**
 * What one fork's operations cost in one turn. The counts have fractions, since a batch may span turns.
 *
 * @param timedOperations the operations behind the time
 * @param allOperations those behind the bytes, which include the ones that JMH runs while threads start and stop
 */
public record Turn(double nanosPerOperation, double timedOperations, long bytes, double allOperations) {}
