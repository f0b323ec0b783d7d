package crypt;

import crypt.Parts.*;
import quiver.effects.*;
import quiver.levels.Level;
import quiver.render.*;
import quiver.render.text.*;

/** The panel under the map, and the dialogs over it. */
@SuppressWarnings("NullAway.Init")
final class Hud extends Rules {
    private static final int GOLD = 0xFFFFDC58;
    private static final int GREY = 0xFF8D8D99;
    private static final String KEYS = " arrows move  X explore  G get  I pack  Enter stairs  Tab look  Esc quit ";
    private static final String AIMING = " arrows aim  Enter cast  Esc cancel ";

    private Level level;
    private Effects effects;
    private Magic magic;
    private Menu menu;
    private TextField field;

    void draw(Console console) {
        int top = console.rows() - 6;
        Fighter fighter = fighters.get(player());
        int health = fighter.health - fighter.wounds;
        console.frame(0, top, console.columns(), 6, GREY, 0xFF14101C);
        console.at(2, top + 1).colour(GOLD).print(hero.name);
        console.at(2, top + 2).print("Depth ").print(level.name());
        console.fill(2, top + 3, 20, 1, 0xFF381820);
        console.fill(2, top + 3, 20 * health / fighter.health, 1, 0xFFB03038);
        console.at(3, top + 3).print("♥ ").print(health).print('/').print(fighter.health);
        TextPen pen = console.at(2, top + 4).colour(0xFFA8F070);
        for (int i = 0; i < effects.all().size(); i++) {
            Effect effect = effects.all().get(i);
            if (effect.has(player())) pen.print(effect.name()).print(' ');
        }
        log.draw(console, 25, top + 1, console.columns() - 27, 4);
        console.at(2, top + 5).colour(GREY).print(magic.isAiming() ? AIMING : KEYS);
        console.at((console.columns() - hero.fate.length()) / 2, 2).colour(GOLD).print(hero.fate);
        menu.draw(console);
        field.draw(console);
    }
}
