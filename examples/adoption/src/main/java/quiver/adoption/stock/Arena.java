package quiver.adoption.stock;

import java.util.Random;

/** The size of the field, and the game's one source of chance. */
public final class Arena {
    public static final int SIDE = 48;

    final Random random = new Random(1);
}
