package quiver.lessons;

import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/** A world, an ordinary component, a service and two systems. */
@SuppressWarnings("NullAway.Init") // The world fills in the fields of systems.
public final class Lesson01World {
    private Lesson01World() {}

    // @start region=system
    // Artemis reuses a pooled component, so spawning one makes no garbage.
    public static final class Torch extends PooledComponent {
        int fuel;

        @Override
        protected void reset() {
            fuel = 0;
        }
    }

    // An ordinary Artemis system. Its fields are filled in by their types.
    @All(Torch.class)
    static final class Burning extends IteratingSystem {
        private ComponentMapper<Torch> torches;
        private Weather weather;

        @Override
        protected void process(int entity) {
            Torch torch = torches.get(entity);
            torch.fuel -= weather.wind;
            if (torch.fuel <= 0) world.delete(entity);
        }
    }
    // @end

    /** A service is any object that systems share. */
    static final class Weather {
        int wind = 1;
    }

    /** In a QuiverSystem, {@code world} is a QuiverWorld, with a clock and much else. */
    static final class Watch extends QuiverSystem {
        private int lit;

        @Override
        protected void processSystem() {
            if (world.entityCount() != lit) {
                lit = world.entityCount();
                System.out.println("Frame " + world.clock().frames() + ": " + lit + " lit");
            }
        }
    }

    public static void main(String[] args) {
        // @start region=build
        QuiverWorld world = QuiverWorld.builder()
                .service(new Weather()) // for any system with a field of this class
                .with(new Burning(), new Watch()) // systems run in this order
                .build();
        world.edit(world.create()).create(Torch.class).fuel = 3;
        world.edit(world.create()).create(Torch.class).fuel = 20;

        world.process(); // one step of 1/60 s
        int steps = world.advance(0.1); // or as many as this much real time calls for
        // @end
        System.out.println("A tenth of a second took " + steps + " steps.");

        // The step is fixed, so the game goes the same way at any frame rate.
        world.service(Weather.class).wind = 5;
        world.advance(0.1);
    }
}

/* Prints:
Frame 1: 2 lit
Frame 3: 1 lit
A tenth of a second took 6 steps.
Frame 10: 0 lit
*/
