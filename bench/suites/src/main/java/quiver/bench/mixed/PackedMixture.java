package quiver.bench.mixed;

import com.artemis.annotations.All;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** Quiver, with seven tables that the systems share. The loops avoid branches, which the JIT would not vectorise. */
@SuppressWarnings("NullAway.Init")
final class PackedMixture extends Mixture {
    public static final class Position extends Packed {}

    static final class Positions extends Table<Position> {
        float[] x;
        float[] y;
    }

    public static final class Velocity extends Packed {}

    static final class Velocities extends Table<Velocity> {
        float[] dx;
        float[] dy;
    }

    public static final class Mind extends Packed {}

    static final class Minds extends Table<Mind> {
        int[] timer;
        int[] seed;
    }

    public static final class Health extends Packed {}

    static final class Healths extends Table<Health> {
        int[] points;
        int[] most;
    }

    public static final class Damage extends Packed {}

    static final class Damages extends Table<Damage> {
        int[] attack;
        int[] defence;
    }

    public static final class Sprite extends Packed {}

    static final class Sprites extends Table<Sprite> {
        int[] glyph;
    }

    public static final class Team extends Packed {}

    static final class Teams extends Table<Team> {
        int[] side;
    }

    @All({Position.class, Velocity.class})
    static final class Drift extends PackedSystem {
        Positions positions;
        Velocities velocities;

        @Override
        protected void process(int from, int to) {
            float[] x = positions.x;
            float[] y = positions.y;
            float[] dx = velocities.dx;
            float[] dy = velocities.dy;
            for (int row = from; row < to; row++) {
                x[row] += dx[row] * STEP;
            }
            for (int row = from; row < to; row++) {
                y[row] += dy[row] * STEP;
            }
        }
    }

    @All(Mind.class)
    static final class Think extends PackedSystem {
        Minds minds;

        @Override
        protected void process(int from, int to) {
            int[] timer = minds.timer;
            int[] seed = minds.seed;
            for (int row = from; row < to; row++) {
                timer[row]++;
            }
            for (int row = from; row < to; row++) {
                seed[row] = seed[row] * 1664525 + 1013904223;
            }
        }
    }

    @All({Mind.class, Position.class, Velocity.class})
    static final class Steer extends PackedSystem {
        Minds minds;
        Positions positions;
        Velocities velocities;

        @Override
        protected void process(int from, int to) {
            int[] timer = minds.timer;
            int[] seed = minds.seed;
            float[] x = positions.x;
            float[] dx = velocities.dx;
            float[] dy = velocities.dy;
            for (int row = from; row < to; row++) {
                if ((timer[row] & 15) == 0) {
                    dx[row] = x[row] > 32 ? -1 : 1;
                    dy[row] = seed[row] >> 30;
                }
            }
        }
    }

    @All(Health.class)
    static final class Heal extends PackedSystem {
        Healths healths;

        @Override
        protected void process(int from, int to) {
            int[] points = healths.points;
            int[] most = healths.most;
            for (int row = from; row < to; row++) {
                points[row] += ifNegative(points[row] - 1, most[row] - points[row]);
            }
        }
    }

    @All({Health.class, Damage.class})
    static final class Hurt extends PackedSystem {
        Healths healths;
        Damages damages;

        @Override
        protected void process(int from, int to) {
            int[] points = healths.points;
            int[] attack = damages.attack;
            int[] defence = damages.defence;
            for (int row = from; row < to; row++) {
                points[row] -= ifNegative(defence[row] - attack[row], attack[row] - defence[row]);
            }
        }
    }

    @All({Sprite.class, Team.class, Health.class})
    static final class Dress extends PackedSystem {
        Sprites sprites;
        Teams teams;
        Healths healths;

        @Override
        protected void process(int from, int to) {
            int[] glyph = sprites.glyph;
            int[] side = teams.side;
            int[] points = healths.points;
            for (int row = from; row < to; row++) {
                glyph[row] = side[row] + (points[row] >> 3);
            }
        }
    }

    @All({Sprite.class, Position.class})
    final class Draw extends PackedSystem {
        Sprites sprites;
        Positions positions;

        @Override
        protected void process(int from, int to) {
            int[] glyph = sprites.glyph;
            float[] x = positions.x;
            float[] y = positions.y;
            for (int row = from; row < to; row++) {
                screen[cellAt(x[row], y[row])] += glyph[row];
            }
        }
    }

    private final QuiverWorld world;
    private final Positions positions;
    private final Velocities velocities;
    private final Minds minds;
    private final Healths healths;
    private final Damages damages;
    private final Sprites sprites;
    private final Teams teams;
    private final int[] entities;

    PackedMixture(int size) {
        super(size);
        world = QuiverWorld.builder()
                .capacity(capacity())
                .with(new Drift(), new Think(), new Steer(), new Heal(), new Hurt(), new Dress(), new Draw())
                .build();
        positions = world.table(Positions.class);
        velocities = world.table(Velocities.class);
        minds = world.table(Minds.class);
        healths = world.table(Healths.class);
        damages = world.table(Damages.class);
        sprites = world.table(Sprites.class);
        teams = world.table(Teams.class);
        entities = new int[size];
    }

    @Override
    public void frame() {
        world.process();
    }

    @Override
    long checksum(int slot) {
        int entity = entities[slot];
        int row = positions.row(entity);
        return checksum(
                positions.x[row], positions.y[row], healths.has(entity) ? healths.points[healths.row(entity)] : 0);
    }

    @Override
    void spawn(int slot, int parts) {
        int entity = world.create();
        int row = addRow(positions, entity);
        positions.x[row] = slot & 63;
        positions.y[row] = slot >> 6 & 63;
        if ((parts & VELOCITY) != 0) {
            row = addRow(velocities, entity);
            velocities.dx[row] = slot % 3 - 1;
            velocities.dy[row] = slot % 5 - 2;
        }
        if ((parts & MIND) != 0) {
            row = addRow(minds, entity);
            minds.timer[row] = slot;
            minds.seed[row] = slot;
        }
        if ((parts & HEALTH) != 0) {
            row = addRow(healths, entity);
            healths.points[row] = slot & 63;
            healths.most[row] = 64;
        }
        if ((parts & DAMAGE) != 0) {
            row = addRow(damages, entity);
            damages.attack[row] = slot & 7;
            damages.defence[row] = slot % 3;
        }
        if ((parts & SPRITE) != 0) {
            row = addRow(sprites, entity);
            sprites.glyph[row] = 1;
        }
        if ((parts & TEAM) != 0) {
            row = addRow(teams, entity);
            teams.side[row] = slot & 3;
        }
        entities[slot] = entity;
    }

    @Override
    void despawn(int slot) {
        world.delete(entities[slot]);
    }

    @Override
    void takeInChanges() {
        world.flush();
    }

    private static int addRow(Table<?> table, int entity) {
        table.add(entity);
        return table.row(entity);
    }

    /** The value, or else 0. */
    private static int ifNegative(int test, int value) {
        return value & (test >> 31);
    }
}
