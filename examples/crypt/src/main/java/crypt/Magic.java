package crypt;

import crypt.Parts.*;
import quiver.areas.*;
import quiver.effects.Effects;
import quiver.index.*;
import quiver.render.display.*;
import quiver.tiles.*;
import quiver.world.*;

/** Aims and casts spells, and moves the gas that some of them leave. */
@SuppressWarnings("NullAway.Init")
final class Magic extends Rules {
    enum Shape {
        SELF,
        BALL,
        CONE,
        BEAM
    }

    private static final int THROWING_RANGE = 8;
    private static final int POISONOUS = 15;

    private final TileSet area = new TileSet();
    private Areas areas;
    private AmountLayer gas;
    private Effects effects;
    private Input input;
    private Combat combat;
    private Controls controls;
    private long aimedItem = Handle.NONE;
    private int target;

    @Override
    protected void initialize() {
        areas = new Areas(terrain);
        gas.dimSight(sight.opacity(), 40);
    }

    void use(int item) {
        int foe = sight.nearestVisible(player(), Kinds.CREATURE);
        target = foe == QuiverWorld.NO_ENTITY ? tiles.tile(player()) : sight.visibleTile(player(), foe);
        if (spells.get(item).shape == Shape.SELF) spend(item);
        else aimedItem = world.handle(item);
    }

    boolean isAiming() {
        return aimedItem != Handle.NONE;
    }

    /** Moves the target, and ends with Enter or Escape. */
    void aim() {
        int item = world.require(aimedItem);
        int moved = Compass.step(target, input.direction());
        if (terrain.contains(Tile.x(moved), Tile.y(moved))) target = moved;
        reach(player(), spells.get(item), target, hero.aimedAt);
        if (input.wasPressed(Key.ENTER)) spend(item);
        else if (!input.wasPressed(Key.ESCAPE)) return;
        aimedItem = Handle.NONE;
        hero.aimedAt.clear();
    }

    private void spend(int item) {
        cast(player(), spells.get(item), target);
        if (--items.get(item).charges == 0) world.delete(item);
        controls.endTurn();
    }

    void cast(int caster, Spell spell, int at) {
        tell(caster, spell.says);
        gas.add(reach(caster, spell, at, area), spell.gas);
        try (Hits hits = tiles.in(area, Kinds.CREATURE)) {
            while (hits.next()) {
                if (hits.entity() == caster && caster != player()) continue;
                if (spell.turns > 0) effects.get(spell.effect).apply(hits.entity(), spell.turns);
                if (spell.damage > 0) tell(hits.entity(), "is struck for " + spell.damage);
                combat.hurt(hits.entity(), spell.damage - spell.healing);
            }
        }
    }

    private TileSet reach(int caster, Spell spell, int at, TileSet into) {
        int x = tiles.x(caster);
        int y = tiles.y(caster);
        int impact = areas.impact(x, y, Tile.x(at), Tile.y(at), THROWING_RANGE);
        return switch (spell.shape) {
            case SELF -> areas.ball(x, y, 0, into);
            case BALL -> areas.ball(Tile.x(impact), Tile.y(impact), spell.range, into);
            case CONE -> areas.cone(x, y, Tile.x(at), Tile.y(at), spell.range, 60, into);
            case BEAM -> areas.beam(x, y, Tile.x(at), Tile.y(at), spell.range, into);
        };
    }

    void spreadGas() {
        gas.step();
        try (Hits hits = tiles.in(gas.tiles(POISONOUS, area), Kinds.CREATURE)) {
            while (hits.next()) {
                if (!fighters.get(hits.entity()).isUndead)
                    effects.get("poisoned").apply(hits.entity(), 2);
            }
        }
    }
}
