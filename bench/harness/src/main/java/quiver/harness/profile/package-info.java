/**
 * Analyses any JFR recording, and knows Quiver's frame and system events by their names alone.
 *
 * <p>Reading streams the file, and keeps about 100 bytes for each sample, each wait and each system in each frame.
 *
 * <h2>Whose sample it is</h2>
 *
 * <p>A sample belongs to the system that was running on its thread at that moment. Other samples go to
 * {@code (world)}, {@code (between frames)} or {@code (other threads)}. Groups come from
 * <code>&#64;SystemGroup</code>, with debug-only systems as a group apart.
 *
 * <p>With several threads, a worker's samples and bytes go to the system whose loop it shares. So a system's share of
 * the samples is of all the CPU used, while its time is the frame's wait for it. A worker that spins between loops is
 * under {@code (other threads)}, and views cast in the background go to the system that runs meanwhile.
 *
 * <p>A thread in native code counts if it is working, as in OpenGL or in reading a file. JFR does not say whether it
 * is, so outside a frame these calls are taken to be waits:
 *
 * <ul>
 *   <li>a method with "wait" or "sleep" in its name, and the JDK's polls, file locks, syncs and event loops;
 *   <li>the JDK's network calls, except for writes;
 *   <li>a read or write that JFR timed at over 10 ms and under 10 MB a second, or that was on a pipe or the console;
 *   <li>a {@code FileInputStream} read by a thread that is seen nowhere else for 100 sampling periods, and for a
 *       second at least.
 * </ul>
 *
 * <p>JFR samples only one thread in native code each period, so those samples are weighted: by the system's measured
 * time, or else by the number of threads that shared the sampler.
 *
 * <h2>Locks</h2>
 *
 * <p>The table of locks adds up the waits to enter a {@code synchronized} block, and those for a
 * {@code ReentrantLock}, {@code ReentrantReadWriteLock}, {@code StampedLock} or {@code Semaphore}. A thread that waits
 * on a condition, a queue or a future is idle, and does not count. JFR records only waits above a threshold, which is
 * 1 ms with Quiver's settings, and the page states it.
 *
 * <h2>Leaks</h2>
 *
 * <p>The leak verdict compares the lowest live heap in four stretches of the recording, so it needs four collections.
 * A single step, as from loading a level, is not a leak. Without full collections the heap includes old garbage: then
 * it must rise by a tenth and 1 MiB, and the verdict is only that it may leak.
 *
 * <h2>What the totals leave out</h2>
 *
 * <p>Every CPU sample in the file is either in the shares or counted in the page's last section. So is every sampled
 * byte, except that a system's sites are scaled to the bytes that its frames measured. The JSON has the same list as
 * {@code leftOut}.
 *
 * <dl>
 *   <dt>{@code sleepingSamples}
 *   <dd>Samples. A wall-clock recording also samples threads that sleep.
 *   <dt>{@code waitingSamples}
 *   <dd>Samples. Threads that wait in native code, by the rules above.
 *   <dt>{@code replacedSamples}
 *   <dd>Samples. JDK 25's {@code jdk.CPUTimeSample}, or async-profiler's CPU samples, cover the same chunk of the file
 *       and are used instead.
 *   <dt>{@code recorderSamples}, {@code recorderBytes}
 *   <dd>Samples, bytes. The recorder's own work.
 *   <dt>{@code filteredSamples}, {@code filteredBytes}
 *   <dd>Samples, bytes. Threads that {@code --thread} does not match.
 *   <dt>{@code earlierBytes}
 *   <dd>Bytes. JFR adds all that a thread allocated before the recording to its first sample.
 *   <dt>{@code unsampledBytes}
 *   <dd>Bytes. The JVM's counters or the collections show over a tenth more than the samples do. This includes the
 *       unused ends of buffers.
 *   <dt>{@code unsampledSystems}
 *   <dd>Bytes. Systems allocated them, but no sample says where.
 *   <dt>{@code lostSamples}, {@code lostData}
 *   <dd>Samples, bytes. The JVM says that it lost them.
 *   <dt>{@code missingTime}
 *   <dd>0. The file lacks the start of its recording, or has gaps.
 *   <dt>{@code notRecorded}
 *   <dd>0. An event that the page needs was off. The page then says "unknown", and a budget on collections is refused.
 *   <dt>{@code notRead}
 *   <dd>Events. The page does not show this kind of event, such as async-profiler's native allocations.
 * </dl>
 *
 * <p>JFR counts nothing that a thread allocates after its last sample. Virtual threads are counted through their
 * carriers, and lose little. But with a platform thread for each request, the samples can miss nearly all bytes, and
 * no event has the true total. The JVM's counters omit threads that have ended. The heap's growth between collections
 * includes the whole of each thread's allocation buffer, which can be twenty times what the thread used. The page then
 * gives both the bytes that are certain and the bytes in buffers, and warns that the sites may rank wrongly.
 *
 * <p>For close figures on such a program, make the buffers small and record each one. The page prefers these two
 * events where both were on.
 *
 * <pre>
 * java &#64;profiles/recording.args -XX:StartFlightRecording:filename=server.jfr,\
 * jdk.ObjectAllocationInNewTLAB#enabled=true,jdk.ObjectAllocationOutsideTLAB#enabled=true -jar server.jar
 * </pre>
 *
 * <h2>Events</h2>
 *
 * <p>Besides its start, duration and thread, each event has these fields.
 *
 * <dl>
 *   <dt>{@code quiver.Frame}
 *   <dd>{@code world}, {@code frame}, {@code cpuTime}, {@code allocated}, {@code step}.
 *   <dt>{@code quiver.System}
 *   <dd>{@code world}, {@code frame}, {@code cpuTime}, {@code allocated}, {@code name}, {@code group},
 *       {@code debugOnly}.
 *   <dt>{@code quiver.Work}
 *   <dd>{@code worker}, {@code age}, {@code length}. The world's thread writes it after the frame: the work began
 *       {@code age} before the event.
 *   <dt>{@code quiver.HeapCheck}
 *   <dd>None. It spans a forced collection, which the page leaves out of its counts, with any before the first.
 * </dl>
 *
 * <h2>The JSON of profile</h2>
 *
 * <dl>
 *   <dt>{@code samples}, {@code frames}, {@code collections}
 *   <dd>Counts. Samples of sleeping and waiting threads are left out.
 *   <dt>{@code groups[]}, {@code systems[]}, {@code methods[]}, {@code threads[]}
 *   <dd>Each has a {@code name}, a {@code share} of the CPU from 0 to 1, and the {@code low} and {@code high} ends of
 *       its 95% interval. A method's share is without its callees. Systems add {@code group}, {@code debugOnly},
 *       {@code timeShare} and {@code allocatedBytes}.
 *   <dt>{@code allocated{atLeast,inBuffers}}
 *   <dd>The bytes that the whole JVM is known to have allocated, without and with the unused ends of buffers.
 *   <dt>{@code allocations[{name,bytes}]}
 *   <dd>By the innermost method outside the JDK, largest first.
 *   <dt>{@code locks[{lock,method,waits,micros,longestMicros,holder}]}
 *   <dd>Contended locks, with the longest total first.
 *   <dt>{@code slowestFrames[{frame,micros,late,system,cause,stacks}]}
 *   <dd>{@code cause} is {@code work}, {@code lock}, {@code wait}, {@code collection} or {@code preemption}.
 *       {@code stacks[{doing,system,count,micros,stack}]} has each stack from its root to its leaf.
 *   <dt>{@code heap}
 *   <dd>{@code flat}, {@code stepped}, {@code leak}, {@code rising} or {@code unknown}.
 *   <dt>{@code findings[{kind,system,message}]}
 *   <dd>The findings of the page.
 *   <dt>{@code leftOut[{kind,amount,message}]}
 *   <dd>What the totals leave out.
 *   <dt>{@code changes}
 *   <dd>With {@code --base}: {@code frameMicros[]}, {@code systemMicros[]}, {@code methods[]} and
 *       {@code allocations[]}, each of {@code {name,base,candidate}}. Methods are shares, and add the {@code low} and
 *       {@code high} ends of the change. {@code bytesPer} is {@code frame} or {@code second}.
 *   <dt>{@code page}, {@code trace}
 *   <dd>The files written.
 *   <dt>{@code budget}
 *   <dd>As for {@code run}.
 * </dl>
 *
 * <h2>Limits</h2>
 *
 * <ul>
 *   <li>A thread that is preempted inside native code cannot be told from one that is blocked there, so its system is
 *       blamed.
 *   <li>Outside a frame, the CPU time of reading a socket is left out with its waits, and another library's blocking
 *       call counts as work unless its name says that it waits. On Linux, JDK 25's {@code jdk.CPUTimeSample} measures
 *       both.
 *   <li>A worker's first 2,048 loops in a frame are recorded. Its samples in further ones go to
 *       {@code (other threads)}.
 *   <li>Recordings of different JVMs that were joined into one file have their threads and collections mixed up.
 *   <li>JFR does not sample threads that Java never started, such as a graphics driver's.
 *   <li>The cause of a slow frame rests on the thread's CPU clock, which on Windows moves in steps of about 16 ms.
 *   <li>ZGC reports its heap in steps of 2 MiB. One step counts as a leak if one place kept objects all along, and a
 *       leak smaller than a step stays hidden.
 *   <li>Under Shenandoah JFR does not sample the objects that stay alive, so a leak names every system that allocated
 *       enough.
 *   <li>While two worlds are in a frame at once, their workers' samples go to {@code (other threads)}.
 *   <li>A forced collection empties the young generation, so a game with garbage has fewer collections of its own than
 *       usual.
 * </ul>
 */
@NullMarked
package quiver.harness.profile;

import org.jspecify.annotations.NullMarked;
