package quiver.hunt;

import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.projectiles.ProjectileType;
import quiver.sight.Sighted;
import quiver.world.Prefab;

/** What there is in the game: prefabs, and the kinds that the tile index knows them by. All are immutable and shared. */
public final class Things {
    public static final long FLYING_ARROW = Kinds.custom(0);
    public static final long LYING_ARROW = Kinds.OBJECT;
    public static final long STUMP = Kinds.custom(1);
    public static final long ROCK = Kinds.custom(2);

    public static final int ARROW_SPRITE = 1;
    public static final int ARROW_MILLIS_PER_TILE = 50;
    public static final int SIGHT_RADIUS = 8;

    static final Prefab HERO = Prefab.EMPTY.with(Adventurer.class);

    static final Prefab A_STUMP = Prefab.EMPTY.with(HasKind.of(STUMP));
    static final Prefab A_ROCK = Prefab.EMPTY.with(HasKind.of(ROCK));

    /** An arrow needs no component: its kind says all there is to say. */
    static final ProjectileType ARROW = ProjectileType.of(Prefab.EMPTY, ARROW_SPRITE)
            .withFlight(ARROW_MILLIS_PER_TILE, /* range= */ SIGHT_RADIUS, /* overshoot= */ 1)
            .withBreakChances(/* onFloor= */ 0.4, /* onImpact= */ 0.8)
            .withItemKind(LYING_ARROW);

    static final ProjectileType HEROS_ARROW = ARROW.withFlight(
                    ARROW_MILLIS_PER_TILE, /* range= */ Hero.SIGHT_RADIUS, /* overshoot= */ 2)
            .withBreakChances(/* onFloor= */ 0.1, /* onImpact= */ 0.5);

    private Things() {}

    static Prefab hunter(int sightRadius) {
        return Prefab.EMPTY
                .with(HasKind.of(Kinds.CREATURE))
                .with(Sighted.withRadius(sightRadius))
                .withRow(Hunters.class, (hunters, row) -> {
                    hunters.health[row] = Hunters.FULL_HEALTH;
                    hunters.arrows[row] = 2;
                });
    }
}
