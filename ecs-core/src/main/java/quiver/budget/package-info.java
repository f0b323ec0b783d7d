/** Limits on what frames and systems may cost, read from TOML and checked from a test or a command. */
@NullMarked
package quiver.budget;

import org.jspecify.annotations.NullMarked;
