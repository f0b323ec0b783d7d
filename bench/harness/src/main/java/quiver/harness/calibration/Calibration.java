package quiver.harness.calibration;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import quiver.harness.gate.Schedule;
import quiver.harness.text.Folders;
import quiver.harness.text.Text;
import quiver.harness.verdict.Rules;

/**
 * Works through a plan of trials, and keeps each in a folder as it ends, so that a later call goes on from there.
 *
 * @param progress receives a line for people after each trial
 */
public record Calibration(List<Setting> plan, Path folder, Consumer<String> progress) {
    private static final String DEFAULTS = Rules.DEFAULT + " " + Schedule.DEFAULT;

    /** Runs one trial. */
    public interface Trials {
        Trial run(Setting setting) throws IOException;
    }

    /** Rates from different defaults must not be mixed. */
    private record Stored(String defaults, Trial trial) {
        Stored {
            Objects.requireNonNull(defaults);
            Objects.requireNonNull(trial);
        }
    }

    /**
     * Runs trials until the plan is done or the next would probably end after the limit, and at least one if the limit
     * is above zero. None is cut short, since dropping the long ones would flatter the gate.
     */
    public Rates advance(Trials source, Duration limit) throws IOException {
        Folders.make(folder);
        List<Trial> trials = stored();
        double spent = 0;
        while (trials.size() < plan.size() && !limit.isZero()) {
            Setting next = plan.get(trials.size());
            if (spent > 0 && spent + expectedSeconds(next, trials) > limit.toSeconds()) {
                break;
            }
            Trial trial = source.run(next);
            store(trials.size(), trial);
            trials.add(trial);
            spent += trial.allSeconds();
            progress.accept(String.format(
                    Locale.ROOT,
                    "[%d/%d] %s: %s, %s after %d pairs in %.0f s",
                    trials.size(),
                    plan.size(),
                    next.label(),
                    trial.verdict().label(),
                    Text.percent(trial.change()),
                    trial.logRatios().size(),
                    trial.seconds()));
        }
        return Rates.of(trials, plan.size());
    }

    private static double expectedSeconds(Setting setting, List<Trial> trials) {
        return trials.stream()
                .filter(trial -> trial.setting().equals(setting))
                .mapToDouble(Trial::allSeconds)
                .average()
                .orElse(trials.get(trials.size() - 1).allSeconds());
    }

    /** The trials so far, in the order of the plan. */
    public List<Trial> stored() throws IOException {
        ObjectMapper json = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
        List<Trial> trials = new ArrayList<>();
        for (int index = 0; index < plan.size() && Files.exists(file(index)); index++) {
            try {
                Stored stored = json.readValue(file(index).toFile(), Stored.class);
                if (stored == null
                        || !stored.defaults.equals(DEFAULTS)
                        || !stored.trial.setting().equals(plan.get(index))) {
                    throw new IOException(file(index) + " is from another version of the gate. Use a new folder.");
                }
                trials.add(stored.trial);
            } catch (JacksonException e) {
                throw new IOException(
                        file(index) + " is not a stored trial of this version. Delete it, or use a new folder.", e);
            }
        }
        return trials;
    }

    private void store(int index, Trial trial) throws IOException {
        Path partial = folder.resolve("trial.part");
        new ObjectMapper().writeValue(partial.toFile(), new Stored(DEFAULTS, trial));
        Files.move(partial, file(index), StandardCopyOption.ATOMIC_MOVE);
    }

    private Path file(int index) {
        return folder.resolve(String.format(Locale.ROOT, "trial-%03d.json", index + 1));
    }
}
