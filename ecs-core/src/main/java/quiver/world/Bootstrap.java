package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.annotations.SkipWire;
import java.util.List;
import quiver.internal.world.SchemaReader;
import quiver.internal.world.Settings;
import quiver.internal.world.injection.Injection;
import quiver.internal.world.saving.WorldState;
import quiver.internal.world.schedule.FrameLoop;
import quiver.internal.world.schedule.SystemOrder;
import quiver.services.Guarded;

/** Artemis starts systems inside its constructor. As the first of them, this readies the world for the rest. */
@SkipWire
final class Bootstrap extends BaseSystem {
    private final Settings settings;
    private final Injection injection;

    Bootstrap(Settings settings, Injection injection) {
        this.settings = settings;
        this.injection = injection;
    }

    @Override
    protected void setWorld(World world) {
        super.setWorld(world);
        if (world.getSystems().get(FrameLoop.BUILT_IN_SYSTEMS - 1) != this) {
            throw new IllegalArgumentException("Priority.HIGHEST is Quiver's own. Use Priority.HIGHEST - 1.");
        }
        SystemOrder.check(((QuiverWorld) world).systems());
        ((QuiverWorld) world).bootstrap(settings, injection);
    }

    @Override
    protected void initialize() {
        List<Object> owned = settings.ownedServices();
        injection.fillServices(owned);
        for (Object service : settings.services()) {
            if (service instanceof Guarded guarded) {
                guarded.guardAgainst(settings.workers());
            }
        }
        for (Object service : owned) {
            if (service instanceof WorldService attachable) {
                attachable.attach((QuiverWorld) world);
            }
        }
        for (Object service : settings.services()) {
            if (service instanceof SchemaReader reader) {
                reader.readSchema((QuiverWorld) world);
            }
        }
    }

    @Override
    protected void processSystem() {}

    @Override
    protected void dispose() {
        WorldState state = ((QuiverWorld) world).state;
        if (state != null) {
            state.parts.release();
        }
        if (settings.ownsWorkers()) {
            settings.workers().close();
        }
    }
}
