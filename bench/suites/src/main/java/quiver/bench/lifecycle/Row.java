package quiver.bench.lifecycle;

import quiver.bench.movers.Extra;
import quiver.bench.movers.Movers;

/** Adds, fills in and removes a part of two numbers. */
public class Row extends AddAndRemove {
    @Override
    Extra extraOf(Movers population) {
        return population.health();
    }
}
