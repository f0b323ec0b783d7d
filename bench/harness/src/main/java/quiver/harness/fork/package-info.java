/** The part of the gate that runs beside a benchmark jar. It may use only the JDK and the JMH inside that jar. */
@NullMarked
package quiver.harness.fork;

import org.jspecify.annotations.NullMarked;
