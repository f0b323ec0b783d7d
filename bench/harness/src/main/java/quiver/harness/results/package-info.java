/**
 * Reads the result files that JMH writes, and sets two of them side by side.
 *
 * <h2>What is read</h2>
 *
 * <p>The content decides the format, not the file's name.
 *
 * <dl>
 *   <dt>Text
 *   <dd>UTF-8, or UTF-16 with a byte order mark; any line ends.
 *   <dt>Numbers
 *   <dd>A decimal point or comma; {@code NaN}, {@code +INF}, {@code -INF} and {@code Infinity}. Grouped numbers are
 *       refused.
 *   <dt>CSV
 *   <dd>Separated by commas, semicolons, tabs or bars. Blank rows, and rows above the header, are skipped. An empty
 *       param counts as absent.
 *   <dt>Console output
 *   <dd>The table at the end of a run, alone or in a log, with any timestamps, {@code [INFO]} prefixes or colours.
 *       {@code ≈ 10⁻⁴} is read as 0.0001.
 *   <dt>Short names
 *   <dd>The table has no packages and no thread counts. They come from the log above it, or else from the one
 *       benchmark that fits in the other file of a comparison.
 *   <dt>{@code gate.json}
 *   <dd>The candidate's scores. The base's score and the paired change are the secondary results {@code base} and
 *       {@code change}.
 *   <dt>Secondary results
 *   <dd>Named as JMH 1.37 names them: {@code ·gc.count} becomes {@code gc.count}, and {@code method·p0.99} becomes
 *       {@code p0.99}.
 *   <dt>Joined files
 *   <dd>Several JSON lists, or several CSV tables with one separator, read as one file.
 *   <dt>Raw samples
 *   <dd>Skipped, so memory follows the number of results.
 *   <dt>Limits
 *   <dd>100,000 results; 500,000 params, secondary results and other rows; 33,554,432 characters of names and values;
 *       1,048,576 characters in a row or a string; in JSON, 10,000 params or secondary results to a benchmark.
 * </dl>
 *
 * <p>A file that is empty, truncated, past a limit or not JMH's ends the command with status 2 and a message that
 * names the file, the cause and, where there is one, the line. CSV and the console table have no end mark, so a file
 * cut exactly between rows looks whole, and one cut inside a last unquoted param is read with a warning.
 *
 * <h2>The JSON of results</h2>
 *
 * <p>A figure that is not finite is {@code null}.
 *
 * <dl>
 *   <dt>One file
 *   <dd>{@code results[{benchmark, mode, params, threads, score, error, unit, secondary}]}, an entry for each primary
 *       result.
 *   <dt>Two files
 *   <dd>{@code adviceOnly}, {@code notes[]},
 *       {@code changes[{benchmark, mode, params, threads, before, after, change}]}, {@code onlyBefore[]},
 *       {@code onlyAfter[]}. {@code change} is in percent.
 * </dl>
 */
@NullMarked
package quiver.harness.results;

import org.jspecify.annotations.NullMarked;
