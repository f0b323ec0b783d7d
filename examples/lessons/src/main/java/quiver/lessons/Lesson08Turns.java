package quiver.lessons;

import quiver.actions.ActionQueue;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.turns.TurnPhase;
import quiver.turns.TurnSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Turns by speed. They run on a clock of their own, which can wait for the player while frames go on. */
public final class Lesson08Turns {
    private Lesson08Turns() {}

    public static void main(String[] args) {
        // @start region=turns
        ActionQueue actions = new ActionQueue();
        TurnSystem turns = new TurnSystem(actions);
        QuiverWorld world = QuiverWorld.builder().with(actions, turns).build();
        int hero = world.create(), bat = world.create(), troll = world.create();

        // The handler returns what the turn cost, or WAIT to hold it open.
        turns.onTurn(actor -> actor == hero ? TurnSystem.WAIT : act(actor == bat ? "bat" : "troll"));
        turns.add(hero, TurnSystem.NORMAL_SPEED);
        turns.add(bat, 150);
        turns.add(troll, TurnSystem.NORMAL_SPEED);
        // @end

        // The player presses a key on every tenth frame, and nobody acts in between.
        for (int frame = 1; frame < 60; frame++) {
            boolean keyPressed = frame % 10 == 0;
            if (keyPressed) System.out.print("Frame " + frame + ": hero");
            // @start region=turns
            // On each frame:
            if (keyPressed && turns.waitingFor() == hero) turns.endTurn(TurnSystem.NORMAL_COST);
            world.process();
            // @end
            if (keyPressed) System.out.println();
        }
        takeTurnsTogether();
    }

    private static void takeTurnsTogether() {
        ActionQueue actions = new ActionQueue();
        TurnSystem turns = new TurnSystem(actions);
        TileIndex tiles = new TileIndex(16, 16);
        QuiverWorld world = QuiverWorld.builder()
                .service(tiles)
                .with(actions, turns, new Biting())
                .build();
        turns.onTurn(actor -> TurnSystem.JOIN_CROWD);
        for (int x : new int[] {1, 2, 9}) turns.add(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, x, 1), 100);
        world.process();
    }

    @SuppressWarnings("NullAway.Init")
    // @start region=phase
    static final class Biting extends TurnPhase {
        private TileIndex tiles;

        @Override
        protected int decide(int wolf) {
            return tiles.nearestTo(wolf, 1, Kinds.CREATURE);
        }

        @Override
        protected void act(int wolf, int prey) {
            System.out.println(wolf + " bites " + prey);
        }
    }
    // @end

    private static int act(String name) {
        System.out.print(", " + name);
        return TurnSystem.NORMAL_COST;
    }
}

/* Prints:
Frame 10: hero, bat, troll, bat
Frame 20: hero, troll, bat
Frame 30: hero, troll, bat, bat
Frame 40: hero, troll, bat
Frame 50: hero, troll, bat, bat
0 bites 1
1 bites 0
*/
