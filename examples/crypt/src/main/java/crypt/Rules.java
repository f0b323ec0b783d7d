package crypt;

import com.artemis.ComponentMapper;
import crypt.Parts.*;
import quiver.index.TileIndex;
import quiver.render.Text;
import quiver.render.text.MessageLog;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.turns.TurnSystem;
import quiver.world.QuiverSystem;

/** What every system of the game needs. The world fills in these fields, and those of the subclasses. */
@SuppressWarnings("NullAway.Init")
abstract class Rules extends QuiverSystem {
    ComponentMapper<Thing> things;
    ComponentMapper<Fighter> fighters;
    ComponentMapper<Item> items;
    ComponentMapper<Spell> spells;
    Terrain terrain;
    TileIndex tiles;
    SightSystem sight;
    TurnSystem turns;
    MessageLog log;
    Hero hero;

    int player() {
        return world.resolve(hero.handle);
    }

    /** Logs "The rat dies." or "Zoë dies.", if the player sees it. */
    void tell(int subject, String deed) {
        if (subject != player() && !sight.sees(player(), subject)) return;
        Thing thing = things.get(subject);
        log.add(Text.of(subject == player() ? hero.name : "The " + thing.name, thing.art.colour)
                .add(" " + deed + "."));
    }
}
