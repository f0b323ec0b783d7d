/** Text files, their folders, and the tables and templates in which a benchmark's name and params always stay text. */
@NullMarked
package quiver.harness.text;

import org.jspecify.annotations.NullMarked;
