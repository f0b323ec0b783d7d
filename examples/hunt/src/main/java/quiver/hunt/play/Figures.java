package quiver.hunt.play;

import it.unimi.dsi.fastutil.HashCommon;
import quiver.hunt.Hero;
import quiver.hunt.HeroTurns;
import quiver.hunt.Hunt;
import quiver.hunt.Hunters;
import quiver.hunt.Things;
import quiver.index.Kinds;
import quiver.render.atlas.Sprites;
import quiver.render.scene.Look;
import quiver.render.scene.Looks;
import quiver.render.scene.SpriteLayer;
import quiver.render.scene.SpriteRenderer;

/** How the things on the map look, from the ground up. */
final class Figures {
    private static final int WOUNDED = 0xFFFFA0A0;

    private final Art art;
    private final Hero hero;
    private final Hunters hunters;
    private final float scale;

    /** The scale is that of the map's tiles to the art's. */
    Figures(Art art, Hunt level, float scale) {
        this.art = art;
        this.scale = scale;
        hero = level.hero();
        hunters = level.world().table(Hunters.class);
    }

    void addLayersTo(SpriteRenderer sprites) {
        layer(sprites, Things.STUMP, still(Cells.STUMP)).remembered();
        layer(sprites, Things.ROCK, still(Cells.ROCK)).remembered();
        layer(sprites, Things.LYING_ARROW, still(Cells.ARROW_LYING));
        layer(sprites, Kinds.CREATURE, still(Cells.SHADOW)).glide(HeroTurns.STEP_MILLIS);
        layer(sprites, Kinds.CREATURE, this::describeCreature).glide(HeroTurns.STEP_MILLIS);
        layer(sprites, Things.FLYING_ARROW, this::describeArrow).glide(Things.ARROW_MILLIS_PER_TILE);
    }

    /** Every figure fits a tile, however large the pictures of a Tiled map in the same atlas are. */
    private static SpriteLayer layer(SpriteRenderer sprites, long kinds, Looks looks) {
        return sprites.layer(kinds, looks).reach(2);
    }

    /** A hunter keeps its den for life, so that decides its dress. */
    int spriteOf(int creature) {
        if (creature == hero.entity()) {
            return art.hero;
        }
        return HashCommon.mix(hunters.den[hunters.row(creature)]) % 3 == 0 ? art.hoodedGoblin : art.goblin;
    }

    private Looks still(int cell) {
        return (entity, look) -> {
            look.sprite = art.of(cell);
            look.scale = scale;
        };
    }

    private void describeCreature(int creature, Look look) {
        look.sprite = spriteOf(creature) | (look.stepX() < 0 ? Sprites.FLIP_X : 0);
        look.scale = scale;
        if (hunters.has(creature) && hunters.health[hunters.row(creature)] <= Hunters.FULL_HEALTH * 0.75f) {
            look.tint = WOUNDED;
        }
    }

    private void describeArrow(int arrow, Look look) {
        look.sprite = Things.ARROW_SPRITE;
        look.scale = scale;
        look.radians = (float) Math.atan2(look.stepY(), look.stepX());
    }
}
