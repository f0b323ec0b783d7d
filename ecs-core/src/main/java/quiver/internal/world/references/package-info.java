/** Fields that are marked as holding entity ids, handles or tickets. */
@NullMarked
package quiver.internal.world.references;

import org.jspecify.annotations.NullMarked;
