/**
 * Measures the gate itself: how often it is wrong, and how long it takes, on benchmarks whose truth is known.
 *
 * <p>A trial is one run of the gate on a benchmark of {@code bench/subjects}, with default settings and no flame
 * graph. Two usual rules then judge the same benchmark, unless {@code --gate-only} leaves them out. A time limit never
 * cuts a trial short. The file of a trial holds the figure of each pair under {@code logRatios}.
 *
 * <dl>
 *   <dt>Subjects
 *   <dd>Each kind of trial takes these four in turn. An operation takes about 10 µs.
 *   <dt>{@code Memory}
 *   <dd>Chases pointers through 64 MB.
 *   <dt>{@code Compute}
 *   <dd>Mixes bits in a register.
 *   <dt>{@code Cache}
 *   <dd>{@code Compute} with an iteration fixture. The first 25 ms of each 500 ms iteration have no slowdown, so 10%
 *       comes to 9.5%.
 *   <dt>{@code SlowStart}
 *   <dd>{@code Compute} at eight, four and two times its cost for about 300 ms each, which hides the slowdown.
 *   <dt>Same code
 *   <dd>30 trials idle and 30 under load.
 *   <dt>10% slower
 *   <dd>Every operation does a tenth more steps: 20 trials idle and 10 under load.
 *   <dt>5% slower
 *   <dd>A twentieth more, judged at a margin of 2%: 10 trials idle.
 *   <dt>10% in rare pauses
 *   <dd>A tenth more steps are saved up and taken in one operation of about 25,000, at random intervals: some 25 ms
 *       every 250 ms. 6 trials idle, on {@code Memory} and {@code Compute}.
 *   <dt>Load
 *   <dd>A thread for each core that computes, sweeps 32 MB or rests, in random spells of 20 to 500 ms.
 *   <dt>Usual rules
 *   <dd>Plain JMH on the base and then on the candidate: 2 forks, each of 2 warm-up and 5 measured iterations of 150
 *       ms. One rule fails a score over 10% worse; the other fails a 99.9% interval wholly above the base's.
 * </dl>
 */
@NullMarked
package quiver.harness.calibration;

import org.jspecify.annotations.NullMarked;
