/** What an atlas shares with the code that draws it. Not part of the API. */
@NullMarked
package quiver.internal.atlas;

import org.jspecify.annotations.NullMarked;
