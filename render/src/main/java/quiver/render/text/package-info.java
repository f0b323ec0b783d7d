/** A message log, a menu and a text field, which draw on a console and need no window. */
@NullMarked
package quiver.render.text;

import org.jspecify.annotations.NullMarked;
