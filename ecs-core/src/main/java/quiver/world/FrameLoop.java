package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** Runs a world's systems, and after each lets Artemis update its subscriptions and the tables move their rows. */
@SuppressWarnings("NullAway.Init")
final class FrameLoop extends SystemInvocationStrategy {
    /** Artemis' three managers and {@link Bootstrap} have no work in a frame. */
    static final int BUILT_IN_SYSTEMS = 4;

    /** Which systems a frame runs. */
    enum Pass {
        WHOLE(true, true),
        SIMULATION(true, false),
        PICTURE(false, true);

        final boolean steps;
        final boolean draws;

        Pass(boolean steps, boolean draws) {
            this.steps = steps;
            this.draws = draws;
        }
    }

    private BaseSystem[] running;
    private boolean[] renders;
    private boolean anyRenders;
    private FrameObserver[] observers = {};
    private QuiverWorld quiver;
    private Subscriptions subscriptions;
    private Tables tables;
    private IdManager ids;
    private ArtemisGuards guards;
    private IntConsumer giveRows;
    private boolean anyDisabled;

    @Override
    protected void initialize() {
        quiver = (QuiverWorld) world;
        subscriptions = quiver.subscriptions;
        tables = quiver.tables;
        giveRows = tables::giveRows;
        ids = quiver.ids;
        guards = quiver.guards;
        running = quiver.systems().toArray(BaseSystem[]::new);
        renders = new boolean[running.length];
        for (int index = 0; index < running.length; index++) {
            renders[index] = Systems.groupOf(running[index]).equals(SystemGroup.RENDERING);
            anyRenders |= renders[index];
            if (running[index] instanceof PackedSystem packed) {
                tables.assignRows(packed);
            }
        }
    }

    /** Does nothing, so that the world can call {@code World.process()} for the purge alone, and only when needed. */
    @Override
    protected void process() {}

    @Override
    public void setEnabled(BaseSystem system, boolean enabled) {
        if (Systems.isOfTheSimulation(system) && enabled != isEnabled(system)) {
            ((QuiverWorld) world).guard.checkMayChange("switch a system of the simulation on or off");
        }
        super.setEnabled(system, enabled);
        anyDisabled = !disabled.isEmpty();
    }

    void observe(FrameObserver observer) {
        observers = Arrays.copyOf(observers, observers.length + 1);
        observers[observers.length - 1] = observer;
    }

    void stopObserving(FrameObserver observer) {
        observers = Arrays.stream(observers)
                .filter(other -> !other.equals(observer))
                .toArray(FrameObserver[]::new);
    }

    boolean draws() {
        return anyRenders;
    }

    /** A picture alone neither syncs nor purges, so that the simulation cannot depend on how often it is drawn. */
    void runFrame(Pass pass) {
        // An observer that is added during the frame waits for the next, so that none sees half a frame.
        FrameObserver[] observers = this.observers;
        for (FrameObserver observer : observers) {
            observer.frameStarted();
        }
        if (pass.steps) {
            sync();
            subscriptions.presizeLists();
        }
        for (FrameObserver observer : observers) {
            observer.systemsStarted();
        }
        for (int index = 0; index < running.length; index++) {
            boolean wanted = renders[index] ? pass.draws : pass.steps;
            if (wanted && !(anyDisabled && disabled.get(BUILT_IN_SYSTEMS + index))) {
                if (renders[index]) {
                    draw(running[index]);
                } else {
                    running[index].process();
                    sync();
                }
            }
            for (FrameObserver observer : observers) {
                observer.systemFinished(index);
            }
        }
        quiver.workers().finish();
        if (pass.steps) {
            quiver.purge();
        }
        for (FrameObserver observer : observers) {
            observer.frameFinished();
        }
    }

    void sync() {
        if (ids.artemisHasChanges()) {
            updateSubscriptions();
        }
        guards.checkIntact();
        subscriptions.vetNewOnes();
        tables.reconcile();
    }

    private void draw(BaseSystem system) {
        boolean wasDrawing = quiver.guard.setDrawing(true);
        try {
            system.process();
        } finally {
            quiver.guard.setDrawing(wasDrawing);
            ids.checkNoEditWhileDrawing();
        }
    }

    /** The half of a {@link #sync} that is Artemis'. No row moves. */
    void updateSubscriptions() {
        // One listener may turn a newcomer away before another has heard of it, and that one may read its row.
        ids.setWatcher(giveRows);
        try {
            updateEntityStates();
        } catch (RuntimeException | Error e) {
            ids.setWatcher(null);
            recoverFrom(e);
            throw e;
        } finally {
            ids.setWatcher(null);
        }
        ids.artemisHasCaughtUp();
    }

    /** Has the next sync deliver what a listener's exception kept from the other subscriptions. */
    private void recoverFrom(Throwable failure) {
        guards.checkForOverflow(failure);
        guards.repeatChanges();
        subscriptions.forgetLists();
    }
}
