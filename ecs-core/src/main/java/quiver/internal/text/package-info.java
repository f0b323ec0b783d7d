/** Text for messages. Not part of the API. */
@NullMarked
package quiver.internal.text;

import org.jspecify.annotations.NullMarked;
