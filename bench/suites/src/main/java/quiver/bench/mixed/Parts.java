package quiver.bench.mixed;

import com.artemis.Component;
import java.util.List;

/** The parts as objects, which Artemis and Dominion both store, with what the systems do to them. */
final class Parts {
    /** In the order of their bits in {@link Mixture}. */
    static final List<Class<? extends Part>> OPTIONAL =
            List.of(Velocity.class, Mind.class, Health.class, Damage.class, Sprite.class, Team.class);

    private Parts() {}

    public abstract static class Part extends Component {
        /** Takes the first values of a slot, and returns itself. */
        abstract Part start(int slot);
    }

    public static final class Position extends Part {
        float x;
        float y;

        @Override
        Part start(int slot) {
            x = slot & 63;
            y = slot >> 6 & 63;
            return this;
        }

        void drift(Velocity velocity) {
            x += velocity.dx * Mixture.STEP;
            y += velocity.dy * Mixture.STEP;
        }
    }

    public static final class Velocity extends Part {
        float dx;
        float dy;

        @Override
        Part start(int slot) {
            dx = slot % 3 - 1;
            dy = slot % 5 - 2;
            return this;
        }
    }

    public static final class Mind extends Part {
        int timer;
        int seed;

        @Override
        Part start(int slot) {
            timer = slot;
            seed = slot;
            return this;
        }

        void think() {
            timer++;
            seed = seed * 1664525 + 1013904223;
        }

        void steer(Position position, Velocity velocity) {
            if ((timer & 15) == 0) {
                velocity.dx = position.x > 32 ? -1 : 1;
                velocity.dy = seed >> 30;
            }
        }
    }

    public static final class Health extends Part {
        int points;
        int most;

        @Override
        Part start(int slot) {
            points = slot & 63;
            most = 64;
            return this;
        }

        void heal() {
            points = points <= 0 ? most : points;
        }

        void hurt(Damage damage) {
            points -= Math.max(0, damage.attack - damage.defence);
        }
    }

    public static final class Damage extends Part {
        int attack;
        int defence;

        @Override
        Part start(int slot) {
            attack = slot & 7;
            defence = slot % 3;
            return this;
        }
    }

    public static final class Sprite extends Part {
        int glyph;

        @Override
        Part start(int slot) {
            glyph = 1;
            return this;
        }

        void dress(Team team, Health health) {
            glyph = team.side + (health.points >> 3);
        }

        void draw(Position position, int[] screen) {
            screen[Mixture.cellAt(position.x, position.y)] += glyph;
        }
    }

    public static final class Team extends Part {
        int side;

        @Override
        Part start(int slot) {
            side = slot & 3;
            return this;
        }
    }
}
