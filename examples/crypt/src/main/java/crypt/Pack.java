package crypt;

import crypt.Parts.*;
import quiver.index.*;
import quiver.relations.*;
import quiver.render.Text;
import quiver.render.text.Menu;

/** The menus for items: in the pack, on the ground, and in chests and bags. */
@SuppressWarnings("NullAway.Init")
final class Pack extends Rules {
    public static final class InUse extends RelationMarker {}

    /** From an item in the pack to whoever wears or wields it. */
    static final class Equipped extends Relation {
        Equipped() {
            super(RelationRules.markingSources(InUse.class));
        }
    }

    private Containment inside;
    private Equipped equipped;
    private Controls controls;
    private Magic magic;
    private Menu menu;

    void showGround() {
        try (Hits here = tiles.onTile(tiles.x(player()), tiles.y(player()), Kinds.OBJECT)) {
            if (here.size() == 0) log.add("There is nothing here.");
            else menu.open("On the ground");
            while (here.next()) offer(here.entity());
        }
    }

    void showContents(int holder) {
        menu.open(holder == player() ? hero.name + "'s pack" : "In the " + things.get(holder).name);
        for (int i = 0; i < inside.sourceCount(holder); i++) offer(inside.source(holder, i));
    }

    private void offer(int item) {
        Art art = things.get(item).art;
        Text label = Text.of(art.glyph + " ", art.colour).add(things.get(item).name);
        if (equipped.has(item, player())) label.add(" (equipped)");
        if (spells.has(item) && items.get(item).charges > 1) label.add(" (" + items.get(item).charges + ")");
        menu.add(label, () -> showUses(item));
    }

    private void showUses(int item) {
        menu.open(things.get(item).name);
        if (things.get(item).opens) menu.add("Open", () -> showContents(item));
        if (!items.has(item)) return;
        if (inside.holder(item) != player()) {
            menu.add("Take", () -> handle(item, "takes", () -> inside.put(item, player())));
            return;
        }
        if (spells.has(item)) menu.add("Use", () -> magic.use(item));
        if (equipped.has(item, player())) menu.add("Put away", () -> handle(item, "puts away", () -> {}));
        else if (!items.get(item).slot.isEmpty()) menu.add("Equip", () -> handle(item, "equips", () -> equip(item)));
        menu.add("Drop", () -> handle(item, "drops", () -> tiles.move(item, tiles.tile(player()))));
        for (int i = 0; i < inside.sourceCount(player()); i++) {
            int bag = inside.source(player(), i);
            if (bag == item || !things.get(bag).opens) continue;
            menu.add("Put in the bag", () -> handle(item, "stows", () -> inside.put(item, bag)));
        }
    }

    private void equip(int item) {
        for (int i = equipped.sourceCount(player()) - 1; i >= 0; i--) {
            int other = equipped.source(player(), i);
            if (items.get(other).slot.equals(items.get(item).slot)) equipped.unlink(other);
        }
        equipped.link(item, player());
    }

    /** Whatever is done with an item takes it off first, and takes a turn. */
    private void handle(int item, String verb, Runnable deed) {
        equipped.unlink(item);
        deed.run();
        tell(player(), verb + " the " + things.get(item).name);
        controls.endTurn();
    }
}
