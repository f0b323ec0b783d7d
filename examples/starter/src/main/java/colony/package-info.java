/** A colony of haulers. Start reading at {@link colony.Colony}, or at {@link colony.FirstGame} for something smaller. */
@NullMarked
package colony;

import org.jspecify.annotations.NullMarked;
