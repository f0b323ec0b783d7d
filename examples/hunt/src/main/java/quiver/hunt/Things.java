package quiver.hunt;

import quiver.index.Kinds;
import quiver.projectiles.ProjectileType;
import quiver.world.Prefab;

/** What there is in the game: prefabs, and the kinds that the tile index knows them by. All are immutable and shared. */
public final class Things {
    public static final long FLYING_ARROW = Kinds.custom(0);
    public static final long LYING_ARROW = Kinds.OBJECT;
    public static final int ARROW_SPRITE = 1;
    public static final int SIGHT_RADIUS = 8;

    static final Prefab HUNTER = Prefab.EMPTY.withRow(Hunters.class, (hunters, row) -> {
        hunters.health[row] = Hunters.FULL_HEALTH;
        hunters.arrows[row] = 2;
    });

    /** An arrow needs no component: its kind says all there is to say. */
    static final ProjectileType ARROW = ProjectileType.of(Prefab.EMPTY, ARROW_SPRITE)
            .withFlight(/* millisPerTile= */ 50, /* range= */ SIGHT_RADIUS, /* overshoot= */ 1)
            .withBreakChances(/* onFloor= */ 0.4, /* onImpact= */ 0.8)
            .withItemKind(LYING_ARROW);

    private Things() {}
}
