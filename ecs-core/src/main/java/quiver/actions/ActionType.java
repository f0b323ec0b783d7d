package quiver.actions;

/** A kind of action: a name, a handler, and the {@link Timeline} whose ticks its delays count. */
public final class ActionType {
    final String name;
    final int index;
    final Timeline timeline;
    final ActionHandler handler;

    ActionType(String name, int index, Timeline timeline, ActionHandler handler) {
        this.name = name;
        this.index = index;
        this.timeline = timeline;
        this.handler = handler;
    }

    @Override
    public String toString() {
        return name;
    }
}
