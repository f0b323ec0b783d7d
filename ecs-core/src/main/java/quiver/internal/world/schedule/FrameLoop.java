package quiver.internal.world.schedule;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.Failures;
import quiver.internal.listeners.Listeners;
import quiver.internal.parallel.Guard;
import quiver.internal.world.Settings;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.tables.TableHooks;
import quiver.internal.world.tables.Tables;
import quiver.parallel.Workers;
import quiver.world.FrameObserver;
import quiver.world.QuiverWorld;
import quiver.world.SystemGroup;
import quiver.world.Systems;

/** Runs a world's systems, and after each lets Artemis update its subscriptions and the tables move their rows. */
@SuppressWarnings("NullAway.Init")
public final class FrameLoop extends SystemInvocationStrategy {
    /** Artemis' three managers and the world's bootstrap have no work in a frame. */
    public static final int BUILT_IN_SYSTEMS = 4;

    // The moments of a frame that are not the end of a system, which goes by its index.
    private static final int FRAME_STARTED = -1;
    private static final int SYSTEMS_STARTED = -2;
    private static final int FRAME_FINISHED = -3;

    /** Which systems a frame runs. */
    public enum Pass {
        WHOLE(true, true),
        SIMULATION(true, false),
        PICTURE(false, true);

        public final boolean steps;
        final boolean draws;

        Pass(boolean steps, boolean draws) {
            this.steps = steps;
            this.draws = draws;
        }
    }

    private BaseSystem[] running;
    private @Nullable Stage[] stages;
    private List<Object> services;
    private boolean[] renders;
    private boolean[] ran;
    private boolean anyRenders;
    private Listeners<FrameObserver> observers = Listeners.of();
    private Workers workers;
    private Artemis artemis;
    private Tables tables;
    private TableHooks hooks;
    private Sync sync;
    private boolean anyDisabled;

    /** Artemis needs the loop before there is a world, so its parts come later. */
    public void attach(Settings settings, Artemis artemis, Tables tables, TableHooks hooks, Sync sync) {
        workers = settings.workers();
        services = settings.services();
        this.artemis = artemis;
        this.tables = tables;
        this.hooks = hooks;
        this.sync = sync;
    }

    @Override
    protected void initialize() {
        artemis.finishBuilding();
        QuiverWorld quiver = (QuiverWorld) world;
        running = quiver.systems().toArray(BaseSystem[]::new);
        renders = new boolean[running.length];
        ran = new boolean[running.length];
        for (int index = 0; index < running.length; index++) {
            renders[index] = Systems.groupOf(running[index]).equals(SystemGroup.RENDERING);
            anyRenders |= renders[index];
        }
        tables.assignRows(quiver.systems());
        stages = Stages.of(quiver, services, artemis, hooks);
    }

    /** Does nothing, so that the world can call {@code World.process()} for the purge alone, and only when needed. */
    @Override
    protected void process() {}

    @Override
    public void setEnabled(BaseSystem system, boolean enabled) {
        if (Simulation.includes(system) && enabled != isEnabled(system)) {
            workers.guard().checkMayChange("switch a system of the simulation on or off");
        }
        super.setEnabled(system, enabled);
        anyDisabled = !disabled.isEmpty();
    }

    public void observe(FrameObserver observer) {
        observers = observers.with(observer);
    }

    public void stopObserving(FrameObserver observer) {
        observers = observers.filter(other -> !other.equals(observer));
    }

    public List<FrameObserver> observers() {
        return List.of(observers.array());
    }

    public boolean draws() {
        return anyRenders;
    }

    /** Whether the latest frame ran the system of this index. */
    public boolean ran(int system) {
        return ran[system];
    }

    /** All systems in order, with those that may run at the same time in one list. */
    public List<List<BaseSystem>> stages() {
        List<List<BaseSystem>> lists = new ArrayList<>();
        for (int index = 0, size; index < running.length; index += size) {
            Stage stage = stages[index];
            size = stage == null ? 1 : stage.size();
            lists.add(List.of(running).subList(index, index + size));
        }
        return lists;
    }

    /** Divides the time of systems that ran together among them. The array has a clock's reading after each system. */
    public void apportion(long[] readings, int beforeFirstSystem) {
        for (int index = 0; index < stages.length; index++) {
            Stage stage = stages[index];
            if (stage != null && stage.first == index) {
                stage.apportion(readings, beforeFirstSystem);
            }
        }
    }

    /** A picture alone neither syncs nor purges, so that the simulation cannot depend on how often it is drawn. */
    public void runFrame(Pass pass) {
        // An observer that is added during the frame waits for the next, so that none sees half a frame.
        Listeners<FrameObserver> observers = this.observers;
        tell(observers, FRAME_STARTED);
        if (pass.steps) {
            sync.run();
            artemis.subscriptions.presizeLists();
        }
        tell(observers, SYSTEMS_STARTED);
        for (int index = 0; index < running.length; index++) {
            boolean wanted = renders[index] ? pass.draws : pass.steps;
            ran[index] = wanted && !(anyDisabled && disabled.get(BUILT_IN_SYSTEMS + index));
            Stage stage = stages[index];
            if (stage != null && wanted) {
                // It changes no entity's components, so there is nothing to sync.
                stage.run(index);
            } else if (ran[index]) {
                if (renders[index]) {
                    draw(running[index]);
                } else {
                    hooks.run(running[index]);
                    sync.run();
                }
            }
            tell(observers, index);
        }
        workers.finish();
        if (pass.steps) {
            sync.purge();
        }
        tell(observers, FRAME_FINISHED);
    }

    /** Only an invocation strategy may ask this of Artemis. */
    public void updateSubscriptions() {
        updateEntityStates();
    }

    /** A loop of its own and not {@code callEach}, so that the JIT sees only frame observers here. */
    private static void tell(Listeners<FrameObserver> observers, int moment) {
        Throwable failure = null;
        for (FrameObserver observer : observers.array()) {
            try {
                tellOne(observer, moment);
            } catch (Throwable e) {
                failure = Failures.merge(failure, e);
            }
        }
        Failures.throwIfAny(failure);
    }

    private static void tellOne(FrameObserver observer, int moment) {
        switch (moment) {
            case FRAME_STARTED -> observer.frameStarted();
            case SYSTEMS_STARTED -> observer.systemsStarted();
            case FRAME_FINISHED -> observer.frameFinished();
            default -> observer.systemFinished(moment);
        }
    }

    private void draw(BaseSystem system) {
        boolean wasDrawing = Guard.of(workers).setDrawing(true);
        try {
            hooks.run(system);
        } finally {
            Guard.of(workers).setDrawing(wasDrawing);
            artemis.entities.checkNoEditWhileDrawing();
        }
    }
}
