package quiver.saving;

import com.artemis.ComponentMapper;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.collision.Colliders;
import quiver.collision.LegacyIds;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.internal.ids.IdKeys;
import quiver.paths.DistanceField;
import quiver.paths.WalkMap;
import quiver.projectiles.Landing;
import quiver.projectiles.ProjectileSystem;
import quiver.random.RandomStream;
import quiver.saving.Pieces.Healings;
import quiver.saving.Pieces.Mood;
import quiver.saving.Pieces.Vitals;
import quiver.sight.FieldOfView;
import quiver.sight.SightSystem;
import quiver.sight.ViewDelta;
import quiver.state.Saved;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.turns.TurnSystem;
import quiver.world.Handle;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/** What the creatures of the {@link Vault} do. Changing it changes the future that the fixture file pins. */
@SuppressWarnings("NullAway.Init")
final class Rules extends QuiverSystem {
    private static final int POPULATION = 40;

    @Saved
    long hero;

    @Saved
    final LongArrayList obstacles = new LongArrayList();

    private Vault.Trace trace;
    private Terrain terrain;
    private WalkMap map;
    private TileIndex tiles;
    private Colliders colliders;
    private ActionQueue actions;
    private TurnSystem turns;
    private SightSystem sight;
    private ProjectileSystem projectiles;
    private Vitals vitals;
    private Healings healings;
    private ComponentMapper<Pieces.Persona> personas;
    private ComponentMapper<Pieces.Pack> packs;
    private ComponentMapper<Pieces.Poisoned> poisons;
    private DistanceField scent;
    private RandomStream dice;
    private ActionType poison;
    private ActionType echo;
    private ActionType birth;

    @Override
    protected void initialize() {
        dice = getWorld().random("dice");
        scent = new DistanceField(map);
        poison = turns.timeline().define("poison", (entity, doses) -> hurt(entity, 0.1f));
        echo = actions.define("echo", (entity, left) -> {
            trace.add(
                    left > 0
                            ? legacyTicket(actions.schedule(
                                    echo, dice.chance(0.5) ? 0 : dice.nextInt(50), Handle.NONE, left - 1))
                            : entity);
        });
        birth = actions.define("birth", (nobody, payload) -> spawn());
        turns.onTurn(this::takeTurn);
        getWorld().events(ViewDelta.class).subscribe(delta -> {
            trace.add(delta.viewer() * 1000L
                    + delta.entered().size()
                    - delta.left().size());
        });
        getWorld().events(Landing.class).subscribe(landing -> {
            trace.add(landing.projectile
                    + landing.shooter
                    + LegacyIds.of(colliders, landing.obstacle)
                    + (isDart(landing) ? 1 : 0));
            hurt(landing.struck, 1);
        });
    }

    void populate() {
        turns.runInRealTime(90);
        for (int i = 0; i < POPULATION; i++) {
            int creature = spawn();
            if (i < 3) {
                sight.party("heroes").add(creature);
                hero = getWorld().handle(creature);
            }
        }
        actions.repeat(birth, 0, 170, Handle.NONE, 0);
    }

    void takeInput() {
        RandomStream input = getWorld().random("input " + getWorld().clock().frames() / 100);
        if (turns.waitingFor() != QuiverWorld.NO_ENTITY && input.chance(0.6)) {
            turns.endTurn(input.between(50, 150));
        }
        switch (input.nextInt(12)) {
            case 0 -> spawn();
            case 1 -> hurt(anyOf(Kinds.CREATURE), 9);
            case 2 -> world.delete(anyOf(Kinds.OBJECT));
            case 3 -> actions.setTimeScale(input.between(1, 8) / 3.0);
            case 4 -> actions.schedule(echo, 0, Handle.NONE, 3);
            default -> {}
        }
    }

    @Override
    protected void processSystem() {
        int x = dice.nextInt(terrain.width());
        int y = dice.nextInt(terrain.height());
        if (terrain.get(x, y).name().endsWith("door")) {
            terrain.set(x, y, terrain.isWalkable(x, y) ? TerrainType.CLOSED_DOOR : TerrainType.OPEN_DOOR);
        }
        if (dice.nextInt(30) >= obstacles.size()) {
            ShapeTemplate template = dice.chance(0.5)
                    ? Pieces.STUMP
                    : ShapeTemplate.of(
                            Shape.box(0, 0, 0.3f, 0.2f), Shape.polygon(0, 0, -0.4f, 0.1f, 0.1f, -dice.between(1, 3)));
            obstacles.add(colliders.add(template, x + 0.5f, y + 0.5f));
            trace.add(LegacyIds.of(colliders, obstacles.getLong(obstacles.size() - 1)));
        } else {
            trace.add(colliders.remove(obstacles.removeLong(dice.nextInt(obstacles.size()))) ? 1 : 0);
        }
        trace.add(LegacyIds.of(colliders, colliders.overlapCircle(x, y, 4))
                + (x == 0 ? sight.party("heroes").view().size() : 0));
        try (Hits all = tiles.inRadius(x, y, 9, Kinds.ANY)) {
            while (all.next()) {
                trace.add(all.entity());
            }
        }
    }

    int spawn() {
        int creature = tiles.spawn(
                Pieces.CREATURE, Kinds.CREATURE, dice.nextInt(terrain.width()), dice.nextInt(terrain.height()));
        personas.get(creature).name = "r\u00e4t \ud83d\udc00 " + dice.nextInt(99);
        sight.add(creature, dice.chance(0.1) ? FieldOfView.UNLIMITED : dice.between(2, 11));
        turns.add(creature, dice.between(60, 140), dice.nextInt(100));
        trace.add(IdKeys.decode(
                getWorld().handle(creature), IdKeys.forHandles(getWorld().seed())));
        return creature;
    }

    private int takeTurn(int creature) {
        Pieces.Persona persona = personas.get(creature);
        int other = sight.nearestVisible(creature, Kinds.CREATURE);
        int choice = dice.nextInt(14);
        persona.tallies.merge("choice " + choice % 3, 1, Integer::sum);
        trace.add(persona.name.hashCode() + persona.tallies.hashCode() + persona.memories.size());
        if (other != QuiverWorld.NO_ENTITY && choice < 5) {
            meet(creature, other, choice);
        } else if (choice == 5) {
            healings.add(creature);
            healings.rate[healings.row(creature)] = dice.nextDouble();
        } else if (choice == 6) {
            healings.remove(creature);
        } else if (choice == 7) {
            rummage(creature);
        } else {
            walk(creature);
        }
        return getWorld().handle(creature) == hero ? TurnSystem.WAIT : dice.nextInt(4) * 50;
    }

    private void meet(int creature, int other, int choice) {
        Pieces.Persona persona = personas.get(creature);
        int row = vitals.row(creature);
        trace.add(getWorld().resolve(vitals.foe[row])
                + (vitals.awake[row] ? 1 : 0)
                + persona.mood.name().length());
        vitals.foe[row] = getWorld().handle(other);
        vitals.awake[row] ^= true;
        persona.mood = choice % 2 == 0 ? Mood.CALM : Mood.CROSS;
        persona.memories.add(
                choice % 2 == 0
                        ? new Pieces.Saw(tiles.x(other), tiles.y(other))
                        : new Pieces.Met(personas.get(other).name, List.of(persona.mood)));
        if (persona.memories.size() > 3) {
            trace.add(persona.memories.remove().toString().length());
        }
        if (choice < 2) {
            trace.add(projectiles.fire(Pieces.DART, creature, tiles.x(other), tiles.y(other)));
        } else if (choice == 2) {
            Pieces.Poisoned poisoned = poisons.create(other);
            trace.add(actions.cancel(poisoned.ticket) ? 1 : 0);
            poisoned.ticket = actions.repeat(poison, 500, 700, getWorld().handle(other), ++poisoned.doses);
            trace.add(legacyTicket(poisoned.ticket));
        } else if (choice == 3) {
            turns.setSpeed(
                    other, dice.chance(0.1) ? 0 : persona.species.hasten().applyAsInt(dice.between(50, 150)));
        } else {
            actions.schedule(echo, 1L << dice.nextInt(24), getWorld().handle(other), 0);
        }
    }

    private void rummage(int creature) {
        LongArrayList items = packs.get(creature).items;
        int item = tiles.nearestTo(creature, 6, Kinds.OBJECT);
        if (item != QuiverWorld.NO_ENTITY && items.size() < 2) {
            tiles.lift(item);
            items.add(getWorld().handle(item));
        } else if (!items.isEmpty()) {
            tiles.move(getWorld().require(items.removeLong(0)), 1, dice.nextInt(2));
        }
    }

    private void walk(int creature) {
        int x = tiles.x(creature);
        int y = tiles.y(creature);
        scent.setGoal(terrain.width() / 2, terrain.height() / 2);
        int next = dice.chance(0.3) ? scent.stepToward(x, y) : Tile.NONE;
        int toX = next == Tile.NONE ? x + dice.between(-1, 1) : Tile.x(next);
        int toY = next == Tile.NONE ? y + dice.between(-1, 1) : Tile.y(next);
        if (map.canStep(x, y, toX, toY)) {
            tiles.move(creature, toX, toY);
        }
    }

    private void hurt(int creature, float damage) {
        if (vitals.has(creature) && getWorld().handle(creature) != hero) {
            int row = vitals.row(creature);
            vitals.health[row] -= damage;
            if (vitals.health[row] <= 0) {
                packs.get(creature).items.forEach(getWorld()::despawn);
                world.delete(creature);
            }
        }
    }

    /** The trace takes new numbers without their keys, as they were when the fixture's future was pinned. */
    private long legacyTicket(long ticket) {
        return IdKeys.decode(ticket, IdKeys.forTickets(getWorld().seed()));
    }

    private int anyOf(long kinds) {
        try (Hits all = tiles.all(kinds)) {
            return all.size() == 0 ? QuiverWorld.NO_ENTITY : all.get(dice.nextInt(all.size()));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isDart(Landing landing) {
        return landing.type == Pieces.DART;
    }
}
