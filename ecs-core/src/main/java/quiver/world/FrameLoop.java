package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import java.util.List;
import java.util.function.IntConsumer;
import quiver.internal.listeners.Failures;
import quiver.internal.listeners.Listeners;

/** Runs a world's systems, and after each lets Artemis update its subscriptions and the tables move their rows. */
@SuppressWarnings("NullAway.Init")
final class FrameLoop extends SystemInvocationStrategy {
    /** Artemis' three managers and {@link Bootstrap} have no work in a frame. */
    static final int BUILT_IN_SYSTEMS = 4;

    // The moments of a frame that are not the end of a system, which goes by its index.
    private static final int FRAME_STARTED = -1;
    private static final int SYSTEMS_STARTED = -2;
    private static final int FRAME_FINISHED = -3;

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
    private Listeners<FrameObserver> observers = Listeners.of();
    private QuiverWorld quiver;
    private Subscriptions subscriptions;
    private Tables tables;
    private ArtemisEntities entities;
    private ArtemisGuards guards;
    private IntConsumer giveRows;
    private boolean anyDisabled;

    @Override
    protected void initialize() {
        quiver = (QuiverWorld) world;
        subscriptions = quiver.subscriptions;
        tables = quiver.tables;
        giveRows = tables::giveRows;
        entities = quiver.entities;
        guards = quiver.guards;
        running = quiver.systems().toArray(BaseSystem[]::new);
        renders = new boolean[running.length];
        for (int index = 0; index < running.length; index++) {
            renders[index] = Systems.groupOf(running[index]).equals(SystemGroup.RENDERING);
            anyRenders |= renders[index];
        }
        tables.assignRows(quiver.systems());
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
        observers = observers.with(observer);
    }

    void stopObserving(FrameObserver observer) {
        observers = observers.filter(other -> !other.equals(observer));
    }

    List<FrameObserver> observers() {
        return List.of(observers.array());
    }

    boolean draws() {
        return anyRenders;
    }

    /** A picture alone neither syncs nor purges, so that the simulation cannot depend on how often it is drawn. */
    void runFrame(Pass pass) {
        // An observer that is added during the frame waits for the next, so that none sees half a frame.
        FrameObserver[] observers = this.observers.array();
        tell(observers, FRAME_STARTED);
        if (pass.steps) {
            sync();
            subscriptions.presizeLists();
        }
        tell(observers, SYSTEMS_STARTED);
        for (int index = 0; index < running.length; index++) {
            boolean wanted = renders[index] ? pass.draws : pass.steps;
            if (wanted && !(anyDisabled && disabled.get(BUILT_IN_SYSTEMS + index))) {
                if (renders[index]) {
                    draw(running[index]);
                } else {
                    PackedSystem.run(running[index]);
                    sync();
                }
            }
            tell(observers, index);
        }
        quiver.workers().finish();
        if (pass.steps) {
            quiver.purge();
        }
        tell(observers, FRAME_FINISHED);
    }

    void sync() {
        if (entities.artemisHasChanges()) {
            updateSubscriptions();
        }
        subscriptions.vetNewOnes();
        tables.reconcile();
    }

    /** Small enough to be inlined anywhere, so that a world without observers pays one test. */
    private static void tell(FrameObserver[] observers, int moment) {
        if (observers.length > 0) {
            tellEach(observers, moment);
        }
    }

    private static void tellEach(FrameObserver[] observers, int moment) {
        Throwable failure = null;
        for (FrameObserver observer : observers) {
            try {
                switch (moment) {
                    case FRAME_STARTED -> observer.frameStarted();
                    case SYSTEMS_STARTED -> observer.systemsStarted();
                    case FRAME_FINISHED -> observer.frameFinished();
                    default -> observer.systemFinished(moment);
                }
            } catch (Throwable e) {
                failure = Failures.merge(failure, e);
            }
        }
        Failures.throwIfAny(failure);
    }

    private void draw(BaseSystem system) {
        boolean wasDrawing = quiver.guard.setDrawing(true);
        try {
            PackedSystem.run(system);
        } finally {
            quiver.guard.setDrawing(wasDrawing);
            entities.checkNoEditWhileDrawing();
        }
    }

    /** The half of a {@link #sync} that is Artemis'. No row moves. */
    void updateSubscriptions() {
        // One listener may turn a newcomer away before another has heard of it, and that one may read its row.
        entities.setBeforeSecondChange(giveRows);
        try {
            updateEntityStates();
        } catch (Throwable e) {
            entities.setBeforeSecondChange(null);
            recover();
            throw e;
        } finally {
            entities.setBeforeSecondChange(null);
        }
        entities.artemisHasCaughtUp();
    }

    /** Has the next sync deliver what a listener's exception kept from the other subscriptions. */
    private void recover() {
        guards.repeatChanges();
        subscriptions.forgetLists();
    }
}
