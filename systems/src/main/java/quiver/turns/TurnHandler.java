package quiver.turns;

/** What actors do with their turns. */
@FunctionalInterface
public interface TurnHandler {
    /**
     * Takes a living actor's turn. It may add, remove, despawn and change the speed of any actor, this one included.
     *
     * @return what the action cost, or {@link TurnSystem#WAIT} to hold the turn open until {@link TurnSystem#endTurn}
     */
    int takeTurn(int entity);
}
