package quiver.actions;

/** What an action does when it is due. */
@FunctionalInterface
public interface ActionHandler {
    /** The entity is the living target, or {@link quiver.world.QuiverWorld#NO_ENTITY} if the action has none. */
    void fire(int entity, long payload);
}
