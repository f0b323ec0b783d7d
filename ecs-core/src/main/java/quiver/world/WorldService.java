package quiver.world;

import quiver.services.Service;

/** A service with work to do as its world is built. Register it with {@link WorldBuilder#service}. */
public interface WorldService extends Service {
    /**
     * Called once, in the order services were registered. The fields of every service and system have been filled, and
     * no system has initialised yet.
     */
    void attach(QuiverWorld world);
}
