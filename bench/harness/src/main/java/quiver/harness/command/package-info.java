/** The harness on the command line. The {@code quiver} command mounts the same classes. */
@NullMarked
package quiver.harness.command;

import org.jspecify.annotations.NullMarked;
