package quiver.bench.movers;

import com.artemis.annotations.All;
import java.util.Arrays;
import java.util.stream.IntStream;
import quiver.world.Flag;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** Quiver, with packed tables. */
@SuppressWarnings("NullAway.Init")
class PackedMovers extends Movers {
    public static final class Position extends Packed {}

    public static final class Velocity extends Packed {}

    static final class Positions extends Table<Position> {
        float[] x;
        float[] y;
    }

    static final class Velocities extends Table<Velocity> {
        float[] dx;
        float[] dy;
    }

    public static final class Tag extends Packed {}

    public static final class Health extends Packed {}

    static final class Tags extends Table<Tag> {}

    static final class Healths extends Table<Health> {
        int[] points;
        int[] most;
    }

    @All({Position.class, Velocity.class})
    static final class Drift extends PackedSystem {
        Positions positions;
        Velocities velocities;

        @Override
        protected void process(int count) {
            BareMovers.integrate(positions.x, positions.y, velocities.dx, velocities.dy, world.delta, count);
        }
    }

    /** Spawns and despawns the whole population in one call. */
    static final class InBulk extends PackedMovers {
        InBulk(int size, int capacity, boolean moving) {
            super(size, capacity, moving);
        }

        @Override
        public void spawnAll() {
            int size = entities.length;
            world.spawn(MOVER, entities, size);
            int first = positions.row(entities[0]);
            for (int slot = 0; slot < size; slot++) {
                positions.x[first + slot] = slot & 63;
                positions.y[first + slot] = slot & 63;
            }
            first = velocities.row(entities[0]);
            Arrays.fill(velocities.dx, first, first + size, 1);
            Arrays.fill(velocities.dy, first, first + size, 1);
        }

        @Override
        public void despawnAll() {
            world.delete(entities, entities.length);
        }
    }

    /** Has a flag in place of a table without columns. */
    static final class Flagged extends PackedMovers {
        Flagged(int size, int capacity, boolean moving) {
            super(size, capacity, moving, "tag");
        }

        @Override
        public Extra tag() {
            Flag flag = world.flag("tag");
            return new Extra() {
                @Override
                public void add(int slot) {
                    flag.add(entities[slot]);
                }

                @Override
                public void remove(int slot) {
                    flag.remove(entities[slot]);
                }

                @Override
                public int valueOf(int slot) {
                    return flag.has(entities[slot]) ? 1 : 0;
                }
            };
        }
    }

    /** A row with nothing filled in. */
    private class Rows implements Extra {
        private final Table<?> table;

        Rows(Table<?> table) {
            this.table = table;
        }

        @Override
        public void add(int slot) {
            table.add(entities[slot]);
        }

        @Override
        public void remove(int slot) {
            table.remove(entities[slot]);
        }

        @Override
        public int valueOf(int slot) {
            return table.has(entities[slot]) ? 1 : 0;
        }
    }

    private static final Prefab MOVER = Prefab.EMPTY.withRow(Positions.class).withRow(Velocities.class);

    final QuiverWorld world;
    final Positions positions;
    final Velocities velocities;
    final int[] entities;
    private long[] handles = {};

    PackedMovers(int size, int capacity, boolean moving, String... flags) {
        Drift drift = new Drift();
        world = QuiverWorld.builder()
                .capacity(capacity)
                .flags(flags)
                .with(drift)
                .build();
        drift.setEnabled(moving);
        positions = drift.positions;
        velocities = drift.velocities;
        entities = new int[size];
    }

    @Override
    public void frame() {
        world.process();
    }

    @Override
    public void scatter() {
        super.scatter();
        handles = IntStream.of(entities).mapToLong(world::handle).toArray();
    }

    /** Call {@link #scatter} first. */
    @Override
    public long lookUpAll() {
        long sum = 0;
        for (long handle : handles) {
            int entity = world.resolve(handle);
            if (entity != QuiverWorld.NO_ENTITY) {
                int row = positions.row(entity);
                sum += (int) (positions.x[row] + positions.y[row]);
            }
        }
        return sum;
    }

    @Override
    public Extra tag() {
        return new Rows(world.table(Tags.class));
    }

    @Override
    public Extra health() {
        Healths healths = world.table(Healths.class);
        return new Rows(healths) {
            @Override
            public void add(int slot) {
                super.add(slot);
                int row = healths.row(entities[slot]);
                healths.points[row] = slot;
                healths.most[row] = MOST_HEALTH;
            }

            @Override
            public int valueOf(int slot) {
                if (!healths.has(entities[slot])) {
                    return 0;
                }
                int row = healths.row(entities[slot]);
                return healths.points[row] + healths.most[row];
            }
        };
    }

    @Override
    float coordinateSum(int slot) {
        int row = positions.row(entities[slot]);
        return positions.x[row] + positions.y[row];
    }

    @Override
    void spawn(int slot, float position, float dx, float dy) {
        int entity = world.spawn(MOVER);
        int row = positions.row(entity);
        positions.x[row] = position;
        positions.y[row] = position;
        row = velocities.row(entity);
        velocities.dx[row] = dx;
        velocities.dy[row] = dy;
        entities[slot] = entity;
    }

    @Override
    void despawn(int slot) {
        world.delete(entities[slot]);
    }
}
