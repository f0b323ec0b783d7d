package crypt;

import crypt.Parts.*;
import quiver.areas.AmountLayer;
import quiver.index.Kinds;
import quiver.levels.Levels;
import quiver.render.atlas.*;
import quiver.render.scene.*;
import quiver.sight.FogOfWar;
import quiver.world.QuiverWorld;

/** How the map looks, as sprites and as glyphs. The third row of sprites.png is the ground. */
final class Picture {
    private static final Art[] ARTS = Art.values();

    private Picture() {}

    static void setUp(Scene scene, Levels levels, Hero hero) {
        Sheet sheet = scene.sheet(Picture.class, "sprites.png");
        int water = scene.art().animation(400, sheet.at(9, 2), sheet.at(10, 2), sheet.at(11, 2), sheet.at(10, 2));
        scene.ground((type, x, y) -> {
            int worn = (7 * x + 13 * y + x * y) % 11 == 0 ? 1 : 0;
            return switch (type.name()) {
                case "flagstones" -> sheet.at(worn, 2);
                case "floor" -> sheet.at(2 + worn, 2);
                case "brick wall" -> sheet.at(4, 2);
                case "closed door" -> sheet.at(6, 2);
                case "open door" -> sheet.at(7, 2);
                case "bridge" -> sheet.at(8, 2);
                case "water" -> water;
                default -> sheet.at(5, 2);
            };
        });

        Looks byArt = (art, look) -> {
            look.sprite = sheet.get(art) | (look.stepX() < 0 ? Sprites.FLIP_X : 0);
            look.glyph.set(ARTS[art].glyph, ARTS[art].colour);
        };
        Looks byEntity = (entity, look) -> byArt.describe(artOf(levels.world(), entity), look);
        scene.layer(Kinds.ANY & ~Kinds.CREATURE, byEntity).remembered(byArt);
        scene.layer(Kinds.CREATURE, byEntity);
        scene.tint((x, y) -> Colours.faded(
                0x7860E840, levels.world().service(AmountLayer.class).get(x, y) / 50f));
        scene.highlight(hero.aimedAt, 0xC0FFB060);
        scene.setKeptOnMap(false); // or the panel would hide a hero in the last rows
        levels.onEnter(level -> {
            QuiverWorld world = level.world();
            world.service(FogOfWar.class).objects().remember(~Kinds.CREATURE, entity -> artOf(world, entity));
            scene.follow(world.require(hero.handle));
        });
    }

    @SuppressWarnings("EnumOrdinal") // it is the place on the sheet
    private static int artOf(QuiverWorld world, int entity) {
        return world.getMapper(Thing.class).get(entity).art.ordinal();
    }
}
