package quiver.harness.command;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.harness.gate.Project;
import quiver.harness.gate.Side;
import quiver.harness.gate.Workspace;
import quiver.harness.git.Commit;
import quiver.harness.git.Repository;
import quiver.harness.policy.Acceptance;
import quiver.harness.policy.Policy;
import quiver.harness.policy.PolicyFile;
import quiver.harness.report.Provenance;
import quiver.harness.report.Shards;

/** The options that say what the gate compares, and how to build it. */
@SuppressWarnings("NullAway.Init")
final class GateSides {
    // Picocli would ask for a required option under the subcommand too.
    @Option(names = "--base", paramLabel = "REF|JAR", description = "A Git commit, or a JMH jar (required).")
    @Nullable
    String base;

    @Option(
            names = "--candidate",
            paramLabel = "REF|JAR",
            description = "A Git commit, or a JMH jar (default: the project, built as it stands).")
    @Nullable
    String candidate;

    @Option(names = "--base-commit", paramLabel = "REF", description = "The commit that a base jar was built from.")
    @Nullable
    String baseCommit;

    @Option(names = "--commit", paramLabel = "REF", description = "The commit that a candidate jar was built from.")
    @Nullable
    String commit;

    @Mixin
    GateProject project;

    @Mixin
    GateJvms jvms;

    /** Both sides, built, with what a report says of them. */
    record Sides(Side base, Side candidate, Provenance provenance, Policy policy, List<String> notes) {

        /** Stands for what the commits do not say about the sides. */
        String fingerprint() throws IOException {
            return Shards.fingerprint(base, provenance.baseCommit()) + " "
                    + Shards.fingerprint(candidate, provenance.commit());
        }
    }

    /** Reads the commits and policies first, so that a mistake in them costs no build. */
    Sides build(Workspace workspace, Consumer<String> progress) throws IOException {
        if (base == null && !jvms.given()) {
            throw new IllegalArgumentException("Name a commit or a JMH jar to compare with, as in --base main.");
        }
        Project source = project.open();
        Repository repository = new Repository(source.folder(), workspace);
        Commit after = commitOf(candidate, commit, "--commit", repository);
        Commit before = base == null ? after : commitOf(base, baseCommit, "--base-commit", repository);
        if (before != null && after != null) {
            after = repository.withAncestorsTo(before, after);
        }
        Path file = source.folder().resolve(PolicyFile.NAME);
        Policy own = after != null && candidate != null && !isJar(candidate)
                ? repository.policyAt(after)
                : PolicyFile.read(file, file.toString());
        List<String> notes = new ArrayList<>();
        Policy policy = base == null ? own.since(own) : sinceBase(own, before, after, repository, notes);

        if (base != null && isJar(base) && candidate == null) {
            checkSurvivesTheBuild(Path.of(base), source);
        }
        Side first = base == null ? null : side("base", base, source, workspace, progress);
        Side second = side("candidate", candidate, source, workspace, progress);
        Side baseSide = jvms.base(Objects.requireNonNullElse(first, second));
        Side candidateSide = jvms.candidate(second);
        return new Sides(
                baseSide,
                candidateSide,
                Provenance.of(baseSide, candidateSide, before, after, workspace),
                policy,
                notes);
    }

    private static @Nullable Commit commitOf(
            @Nullable String side, @Nullable String named, String option, Repository repository) throws IOException {
        if (side != null && isJar(side)) {
            return named == null ? null : repository.commit(named);
        }
        if (named != null) {
            throw new IllegalArgumentException(option + " is for a side that is a jar. Leave it out.");
        }
        return side == null ? repository.workingTree().orElse(null) : repository.commit(side);
    }

    /** Where the base's policy is unknown, no acceptance can be shown to be new, and so none counts. */
    private static Policy sinceBase(
            Policy own, @Nullable Commit base, @Nullable Commit candidate, Repository repository, List<String> notes)
            throws IOException {
        if (base == null) {
            if (!own.acceptances().isEmpty()) {
                notes.add("No acceptance counts, because the base is a jar. Name its commit with --base-commit.");
            }
            return own.since(own);
        }
        try {
            Policy policy = repository.policyAt(base);
            if (!policy.margins().equals(own.margins())) {
                notes.add("This change alters the margins in " + PolicyFile.NAME + ".");
            }
            own.editedSince(policy)
                    .forEach(
                            it -> notes.add(
                                    "The acceptance for " + it.target()
                                            + " is an edit of a spent one, and does not count. To accept more, keep the old entry and add another."));
            List<Acceptance> fresh = new ArrayList<>(own.since(policy).acceptances());
            // A branch still holds the spent entries that the base has deleted since they parted.
            Optional<String> fork = candidate == null
                    ? Optional.empty()
                    : repository.mergeBase(base.id(), candidate.id()).filter(id -> !id.equals(base.id()));
            if (fork.isPresent()) {
                fresh.retainAll(own.since(repository.policyAt(repository.commit(fork.get())))
                        .acceptances());
            }
            return new Policy(own.margins(), fresh);
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException broken) {
            // The change that fixes the file must be able to pass.
            notes.add("No acceptance counts, because the base's policy cannot be read. " + broken.getMessage());
            return own.since(own);
        }
    }

    private Side side(
            String role, @Nullable String name, Project source, Workspace workspace, Consumer<String> progress)
            throws IOException {
        if (name != null && isJar(name)) {
            return new Side(role, Path.of(name), project.jvmArgs);
        }
        progress.accept("Building the " + role + " ...");
        return new Side(
                role, (name == null ? source : source.at(name, workspace)).build(role, workspace), project.jvmArgs);
    }

    private static boolean isJar(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".jar") || new File(name).isFile();
    }

    private static void checkSurvivesTheBuild(Path baseJar, Project source) throws IOException {
        for (Path built : source.jars()) {
            if (Files.exists(baseJar) && Files.isSameFile(baseJar, built)) {
                throw new IllegalArgumentException("Building the candidate would overwrite " + baseJar
                        + ". Copy it elsewhere, and name the copy.");
            }
        }
    }
}
