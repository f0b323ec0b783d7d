/** Entity ids, handles, tickets and collider ids. It is no part of the API, and may change in any release. */
@NullMarked
package quiver.internal.ids;

import org.jspecify.annotations.NullMarked;
