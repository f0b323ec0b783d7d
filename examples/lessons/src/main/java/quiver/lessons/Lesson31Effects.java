package quiver.lessons;

import quiver.actions.ActionQueue;
import quiver.effects.Effect;
import quiver.effects.Effects;
import quiver.effects.SecondDose;
import quiver.turns.TurnSystem;
import quiver.world.QuiverWorld;

/** Effects that wear off: sleep and poison count turns, and a flash counts milliseconds while the player thinks. */
public final class Lesson31Effects {
    private Lesson31Effects() {}

    public static void main(String[] args) {
        // @start region=define
        ActionQueue actions = new ActionQueue();
        TurnSystem turns = new TurnSystem(actions);
        Effects effects = new Effects();
        QuiverWorld world = QuiverWorld.builder()
                .flags("asleep", "poisoned", "flashing") // one for each effect
                .service(effects)
                .with(actions, turns)
                .build();

        // Define each once, as in a system's initialize().
        Effect sleep = effects.defineInTurns("asleep", SecondDose.REFRESH)
                .onStart(turns::freeze)
                .onEnd((entity, cause) -> turns.thaw(entity));
        Effect poison = effects.defineInTurns("poisoned", SecondDose.STACK);
        poison.every(1, entity -> hurt(entity, poison.doses(entity)));
        Effect flash = effects.defineInMillis("flashing", SecondDose.IGNORE);
        // @end
        poison.onEnd((entity, cause) -> System.out.println("  The poison is " + cause));
        flash.onEnd((entity, cause) -> System.out.println("  The flash is over"));

        int hero = world.create(), troll = world.create();
        turns.onTurn(actor -> actor == hero ? TurnSystem.WAIT : growl());
        turns.add(hero, TurnSystem.NORMAL_SPEED);
        turns.add(troll, TurnSystem.NORMAL_SPEED);

        // @start region=apply
        sleep.apply(troll, 3); // for three turns
        poison.apply(troll, 2);
        poison.apply(troll, 4); // now six turns, at two doses
        flash.apply(troll, 100); // for 100 ms
        // @end

        for (int turn = 1; turn <= 5; turn++) {
            for (int frame = 0; frame < 10; frame++) world.process();
            System.out.printf(
                    "Turn %d: asleep for %d, poisoned for %d%n", turn, sleep.remaining(troll), poison.remaining(troll));
            turns.endTurn(TurnSystem.NORMAL_COST);
        }
        poison.cure(troll);
    }

    private static void hurt(int entity, int damage) {
        System.out.println("  Entity " + entity + " takes " + damage + " damage");
    }

    private static int growl() {
        System.out.println("  The troll growls");
        return TurnSystem.NORMAL_COST;
    }
}

/* Prints:
  The flash is over
Turn 1: asleep for 3, poisoned for 6
  Entity 1 takes 2 damage
Turn 2: asleep for 2, poisoned for 5
  Entity 1 takes 2 damage
Turn 3: asleep for 1, poisoned for 4
  Entity 1 takes 2 damage
Turn 4: asleep for 0, poisoned for 3
  The troll growls
  Entity 1 takes 2 damage
Turn 5: asleep for 0, poisoned for 2
  The poison is CURED
*/
