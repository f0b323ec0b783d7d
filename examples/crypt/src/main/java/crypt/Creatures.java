package crypt;

import com.artemis.ComponentMapper;
import crypt.Parts.*;
import java.util.HashMap;
import java.util.Map;
import quiver.index.Kinds;
import quiver.paths.*;
import quiver.tiles.*;
import quiver.turns.TurnSystem;

/** Takes turns. Monsters chase the hero, each by its own rule: on foot, in the air, in the water, or two tiles wide. */
@SuppressWarnings("NullAway.Init")
final class Creatures extends Rules {
    /** Monsters keep off the stairs, so that the hero can always arrive there. */
    private static final long IN_THE_WAY = Kinds.CREATURE | Dungeon.UP | Dungeon.DOWN;

    private final Map<MoveRule, Pathfinder> finders = new HashMap<>();
    private final Goal goal = new Goal();
    private final Route route = new Route();
    private ComponentMapper<Monster> monsters;
    private Combat combat;
    private Magic magic;

    @Override
    protected void initialize() {
        turns.onTurn(actor -> {
            if (actor == player() || !hero.fate.isEmpty()) return TurnSystem.WAIT;
            think(actor, monsters.get(actor));
            return TurnSystem.NORMAL_COST;
        });
    }

    private void think(int self, Monster monster) {
        boolean sees = sight.sees(self, player());
        if (sees) monster.heroSeenAt = tiles.tile(player());
        if (monster.heroSeenAt == Tile.NONE) return;
        int steps = tiles.stepsBetween(self, player());
        if (sees
                && spells.has(self)
                && steps < spells.get(self).range
                && world.random("spells").chance(0.25)) {
            magic.cast(self, spells.get(self), monster.heroSeenAt);
        } else if (steps == 1) {
            combat.attack(self, player());
        } else {
            Pathfinder finder = finder(monster.moves);
            goal.at(Tile.x(monster.heroSeenAt), Tile.y(monster.heroSeenAt))
                    .stopNextTo()
                    .orAsNearAsPossible();
            finder.find(tiles.x(self), tiles.y(self), goal, (x, y) -> !tiles.hasRoom(self, x, y, IN_THE_WAY), route);
            if (route.steps() > 0) step(self, route.x(0), route.y(0));
            else monster.heroSeenAt = Tile.NONE;
        }
    }

    Pathfinder finder(MoveRule rule) {
        return finders.computeIfAbsent(rule, same -> new Pathfinder(new WalkMap(terrain, rule)));
    }

    void step(int walker, int x, int y) {
        if (terrain.get(x, y).equals(TerrainType.CLOSED_DOOR)) terrain.set(x, y, TerrainType.OPEN_DOOR);
        else tiles.move(walker, x, y);
    }
}
