package quiver.services;

import quiver.parallel.Workers;

/** A service that several worlds may share, and that refuses a change from the parallel loops or drawing of any. */
public interface Guarded extends Service {
    /** Each world that owns or borrows the service calls this as it is built. */
    void guardAgainst(Workers workers);
}
