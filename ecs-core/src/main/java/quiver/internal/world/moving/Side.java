package quiver.internal.world.moving;

import quiver.internal.ids.Generations;
import quiver.internal.world.Phase;
import quiver.internal.world.Settings;
import quiver.internal.world.saving.WorldState;
import quiver.internal.world.tables.Tables;
import quiver.world.QuiverWorld;

/** The world that entities leave, or the one that they enter, with what a move needs of it. */
public record Side(
        QuiverWorld world, Generations generations, Tables tables, WorldState state, Phase phase, Settings settings) {}
