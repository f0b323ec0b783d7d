/** The column store: rows, who has which, and the order that loops need. It is no part of the public API. */
@NullMarked
package quiver.internal.storage;

import org.jspecify.annotations.NullMarked;
