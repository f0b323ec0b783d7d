package quiver.harness.fork;

import java.lang.reflect.Field;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * Makes JMH's loops run the turns that the gate asks for, whose number is not known beforehand. JMH reads the count and
 * time anew before each of its iterations, so they are overwritten between turns. During a turn they are the declared
 * ones again, for fixtures that size their data by them.
 */
final class IterationLoop {
    private final Field count = field("count");
    private final Field time = field("timeValue");
    private final IterationParams warmup;
    private final IterationParams measurement;
    private final int declaredWarmups;
    private final int declaredMeasurements;
    private final TimeValue declaredWarmupTime;
    private final TimeValue declaredMeasurementTime;
    private int warmups;
    private int measurements;

    /** The warm-up time in the params is that of the first turn, so the declared one comes apart. */
    IterationLoop(BenchmarkParams benchmark, TimeValue declaredWarmupTime) {
        warmup = benchmark.getWarmup();
        measurement = benchmark.getMeasurement();
        declaredWarmups = warmup.getCount();
        declaredMeasurements = measurement.getCount();
        this.declaredWarmupTime = declaredWarmupTime;
        declaredMeasurementTime = measurement.getTime();
    }

    void begin(Cue cue) {
        if (cue.measured()) {
            measurements++;
        } else {
            warmups++;
        }
        set(warmup, declaredWarmups, declaredWarmupTime);
        set(measurement, declaredMeasurements, declaredMeasurementTime);
    }

    void goOnWith(Cue next) {
        TimeValue length = TimeValue.nanoseconds(next.nanos());
        set(warmup, next.measured() ? warmups : warmups + 1, length);
        // JMH tears the trial down in the iteration whose number is the count.
        set(measurement, measurements + (next.last() ? 1 : 2), length);
    }

    void end() {
        set(measurement, measurements, declaredMeasurementTime);
    }

    private void set(IterationParams params, int iterations, TimeValue length) {
        try {
            count.setInt(params, iterations);
            time.set(params, length);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("This JVM does not let the gate set JMH's iterations.", e);
        }
    }

    /** JMH keeps its fields between classes of padding. */
    private static Field field(String name) {
        for (Class<?> type = IterationParams.class; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new IllegalStateException("The gate does not know this version of JMH. It works with 1.37.");
    }
}
