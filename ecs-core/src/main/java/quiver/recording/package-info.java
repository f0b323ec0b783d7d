/** JFR events for frames and systems, and a recording of them with Quiver's settings. */
@NullMarked
package quiver.recording;

import org.jspecify.annotations.NullMarked;
