package quiver.lessons;

import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.actions.Payload;
import quiver.world.Handle;
import quiver.world.QuiverWorld;

/**
 * Delayed actions. A timer that a system counts down costs something on every frame; an action costs nothing until it
 * is due. It is data and not a closure, so it makes no garbage and can be saved.
 */
public final class Lesson07Actions {
    private final ActionQueue actions = new ActionQueue();
    private final QuiverWorld world = QuiverWorld.builder().with(actions).build();

    private Lesson07Actions() {}

    public static void main(String[] args) {
        new Lesson07Actions().play();
    }

    private void play() {
        int knight = world.create();
        int rat = world.create();

        // @start region=schedule
        // Define each type once, as in a system's initialize().
        ActionType poison = actions.define("poison", (entity, damage) -> hurt(entity, damage));
        ActionType blast = actions.define("blast", (none, at) -> blast(Payload.first(at), Payload.second(at)));

        long bomb = actions.schedule(blast, 500, Handle.NONE, Payload.of(3, 4)); // in 500 ms
        actions.reschedule(bomb, 250);
        long dose = actions.repeat(poison, 100, 200, knight, 2); // in 100 ms, then every 200
        // @end
        actions.repeat(poison, 100, 200, rat, 5);
        playFrames(12);

        say("the rat dies, and its actions with it");
        world.delete(rat);
        playFrames(24);

        say("the knight is cured: " + actions.cancel(dose));
        // A ticket is never issued twice, so an old one is safe to use.
        say("the bomb is defused: " + actions.cancel(bomb));
        playFrames(60);
    }

    private void hurt(int entity, long damage) {
        say("entity " + entity + " takes " + damage);
    }

    private void blast(int x, int y) {
        say("a bomb goes off at " + x + "," + y);
    }

    // In a handler the time is the action's due time, whatever the frame's.
    private void say(String text) {
        System.out.println(actions.milliseconds().now() + " ms: " + text);
    }

    private void playFrames(int frames) {
        for (int frame = 0; frame < frames; frame++) world.process();
    }
}

/* Prints:
100 ms: entity 0 takes 2
100 ms: entity 1 takes 5
200 ms: the rat dies, and its actions with it
250 ms: a bomb goes off at 3,4
300 ms: entity 0 takes 2
500 ms: entity 0 takes 2
600 ms: the knight is cured: true
600 ms: the bomb is defused: false
*/
