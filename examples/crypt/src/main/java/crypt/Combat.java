package crypt;

import crypt.Parts.*;
import java.util.function.ToIntFunction;
import quiver.effects.*;

/** Blows, wounds, effects and death. */
@SuppressWarnings("NullAway.Init")
final class Combat extends Rules {
    private Effects effects;
    private Pack.Equipped equipped;

    @Override
    protected void initialize() {
        effects.defineInTurns("poisoned", SecondDose.REFRESH)
                .onStart(entity -> tell(entity, "is poisoned"))
                .every(1, entity -> hurt(entity, 1));
        effects.defineInTurns("asleep", SecondDose.REFRESH)
                .onStart(turns::freeze)
                .onEnd((entity, cause) -> turns.thaw(entity));
        effects.defineInTurns("hasted", SecondDose.STACK)
                .onStart(entity -> turns.setSpeed(entity, turns.speed(entity) * 2))
                .onEnd((entity, cause) -> turns.setSpeed(entity, turns.speed(entity) / 2));
    }

    void attack(int attacker, int victim) {
        int power = fighters.get(attacker).power + bonus(attacker, item -> item.power);
        int damage = world.random("blows").between(1, power) - bonus(victim, item -> item.armour);
        String whom = victim == player() ? hero.name : "the " + things.get(victim).name;
        tell(attacker, damage > 0 ? "hits " + whom + " for " + damage : "fails to hurt " + whom);
        if (damage > 0) hurt(victim, damage);
    }

    /** Negative damage heals. */
    void hurt(int victim, int damage) {
        if (!hero.fate.isEmpty()) return;
        Fighter fighter = fighters.get(victim);
        fighter.wounds = Math.max(0, Math.min(fighter.health, fighter.wounds + damage));
        if (damage > 0) effects.get("asleep").cure(victim);
        if (fighter.wounds < fighter.health) return;
        tell(victim, "dies");
        if (victim == player()) hero.fate = hero.name + " stays in the crypt for ever.";
        else if (world.getMapper(Monster.class).get(victim).isBoss) hero.fate = hero.name + " has freed the crypt!";
        if (victim != player()) world.delete(victim); // what it carried falls to the ground
    }

    private int bonus(int wearer, ToIntFunction<Item> stat) {
        int sum = 0;
        for (int i = 0; i < equipped.sourceCount(wearer); i++)
            sum += stat.applyAsInt(items.get(equipped.source(wearer, i)));
        return sum;
    }
}
