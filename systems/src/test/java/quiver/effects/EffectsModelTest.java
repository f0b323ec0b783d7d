package quiver.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.world.QuiverWorld;

/** Random doses, cures, despawns, trips and loads in two worlds, beside counters that go down a millisecond at a time. */
class EffectsModelTest {
    private record Kind(String name, SecondDose rule, boolean inTurns, int period) {
        int unitMillis() {
            return inTurns ? Ward.TURN_MILLIS : 1;
        }
    }

    private static final class Countdown {
        long left;
        long age;
        int doses = 1;
    }

    private static final class Patient {
        final Map<Kind, Countdown> effects = new HashMap<>();
        int ward;
        int entity;
    }

    private final List<Kind> kinds = new ArrayList<>();
    private final List<Patient> patients = new ArrayList<>();
    private final List<String> expected = new ArrayList<>();
    private final List<String> heard = new ArrayList<>();
    private final Ward[] wards = new Ward[2];

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void effectsAgreeWithCountdowns(int seed) {
        for (SecondDose rule : SecondDose.values()) {
            kinds.add(new Kind(rule + " turns", rule, true, 0));
            kinds.add(new Kind(rule + " turn pulses", rule, true, 2));
            kinds.add(new Kind(rule + " millis", rule, false, 0));
            kinds.add(new Kind(rule + " milli pulses", rule, false, 15));
        }
        wards[0] = newWard(0);
        wards[1] = newWard(1);
        Random random = new Random(seed);
        for (int step = 0; step < 1500; step++) {
            while (patients.size() < 8) {
                Patient patient = new Patient();
                patient.ward = random.nextInt(2);
                patient.entity = wards[patient.ward].world.create();
                patients.add(patient);
            }
            act(random, patients.get(random.nextInt(patients.size())), kinds.get(random.nextInt(kinds.size())));
            compare();
        }
    }

    private void act(Random random, Patient patient, Kind kind) {
        Ward ward = wards[patient.ward];
        int choice = random.nextInt(100);
        if (choice < 55) {
            apply(patient, kind, kind.inTurns ? 1 + random.nextInt(6) : 5 * (1 + random.nextInt(60)));
        } else if (choice < 60) {
            assertThat(ward.effects.get(kind.name).cure(patient.entity)).isEqualTo(patient.effects.containsKey(kind));
            end(patient, kind, EndCause.CURED);
        } else if (choice < 61) {
            ward.effects.cureAll(patient.entity);
            kinds.forEach(each -> end(patient, each, EndCause.CURED));
        } else if (choice < 63) {
            ward.world.delete(patient.entity);
            kinds.forEach(each -> end(patient, each, EndCause.DESPAWNED));
            patients.remove(patient);
        } else if (choice < 67) {
            patient.ward = 1 - patient.ward;
            QuiverWorld there = wards[patient.ward].world;
            patient.entity = there.require(ward.world.moveTo(there, ward.world.handle(patient.entity))[0]);
        } else if (choice < 69) {
            long hash = ward.world.stateHash();
            wards[patient.ward] = random.nextBoolean() ? ward : newWard(patient.ward);
            wards[patient.ward].world.restore(ward.world.snapshot());
            assertThat(wards[patient.ward].world.stateHash()).isEqualTo(hash);
        } else {
            int millis = Ward.FRAME_MILLIS * (1 + random.nextInt(4));
            ward.run(millis);
            patients.stream()
                    .filter(each -> each.ward == patient.ward)
                    .forEach(each -> IntStream.range(0, millis).forEach(i -> passOneMilli(each)));
        }
    }

    private void apply(Patient patient, Kind kind, int duration) {
        long millis = (long) duration * kind.unitMillis();
        Countdown countdown = patient.effects.get(kind);
        assertThat(wards[patient.ward].effects.get(kind.name).apply(patient.entity, duration))
                .isEqualTo(countdown == null || kind.rule != SecondDose.IGNORE);
        if (countdown == null) {
            countdown = new Countdown();
            countdown.left = millis;
            patient.effects.put(kind, countdown);
            expected.add(event(patient.ward, patient.entity, kind, "start"));
        } else if (kind.rule == SecondDose.REFRESH) {
            countdown.left = Math.max(countdown.left, millis);
        } else if (kind.rule == SecondDose.STACK) {
            countdown.left += millis;
            countdown.doses++;
        }
    }

    private void passOneMilli(Patient patient) {
        Map.copyOf(patient.effects).forEach((kind, countdown) -> {
            countdown.age++;
            if (kind.period > 0 && countdown.age % ((long) kind.period * kind.unitMillis()) == 0) {
                expected.add(event(patient.ward, patient.entity, kind, "pulse"));
            }
            if (--countdown.left == 0) {
                end(patient, kind, EndCause.EXPIRED);
            }
        });
    }

    private void end(Patient patient, Kind kind, EndCause cause) {
        if (patient.effects.remove(kind) != null) {
            expected.add(event(patient.ward, patient.entity, kind, cause));
        }
    }

    private void compare() {
        assertThat(heard.stream().sorted().toList())
                .isEqualTo(expected.stream().sorted().toList());
        heard.clear();
        expected.clear();
        List<Long> real = new ArrayList<>();
        List<Long> model = new ArrayList<>();
        int[] held = new int[2];
        for (Patient patient : patients) {
            held[patient.ward] += patient.effects.size();
            for (Kind kind : kinds) {
                Effect effect = wards[patient.ward].effects.get(kind.name);
                Countdown countdown = patient.effects.get(kind);
                real.add(effect.remaining(patient.entity));
                real.add(effect.flag().has(patient.entity) ? effect.doses(patient.entity) : -1L);
                model.add(countdown == null ? 0 : (countdown.left + kind.unitMillis() - 1) / kind.unitMillis());
                model.add(countdown == null ? -1L : countdown.doses);
            }
        }
        assertThat(real).isEqualTo(model);
        assertThat(new int[] {wards[0].actions.size(), wards[1].actions.size()}).isEqualTo(held);
    }

    /** The second ward defines its effects in the opposite order, since they are matched by name. */
    private Ward newWard(int number) {
        Ward ward = new Ward(number + 1, kinds.stream().map(Kind::name).toArray(String[]::new));
        for (int i = 0; i < kinds.size(); i++) {
            Kind kind = kinds.get(number == 0 ? i : kinds.size() - 1 - i);
            Effect effect = kind.inTurns
                    ? ward.effects.defineInTurns(kind.name, kind.rule)
                    : ward.effects.defineInMillis(kind.name, kind.rule);
            effect.onStart(entity -> heard.add(event(number, entity, kind, "start")))
                    .onEnd((entity, cause) -> heard.add(event(number, entity, kind, cause)));
            if (kind.period > 0) {
                effect.every(kind.period, entity -> heard.add(event(number, entity, kind, "pulse")));
            }
        }
        return ward;
    }

    private static String event(int ward, int entity, Kind kind, Object what) {
        return ward + "/" + entity + " " + kind.name + " " + what;
    }
}
