package quiver.harness.git;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import quiver.harness.gate.Git;
import quiver.harness.gate.Workspace;
import quiver.harness.policy.Policy;
import quiver.harness.policy.PolicyFile;

/** Reads the Git repository that holds a project's folder, and changes nothing in it. Each call runs Git. */
public record Repository(Path folder, Workspace workspace) {
    private static final int MOST_ANCESTORS = 1_000;

    /** The commit that a name stands for. It is empty if there is none, or no repository, or no Git. */
    public Optional<Commit> find(String ref) throws IOException {
        String id;
        try {
            id = hashes("rev-parse", "--quiet", "--verify", "--end-of-options", ref + "^{commit}")
                    .get(0);
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException notACommit) {
            return Optional.empty();
        }
        String[] fields = text(
                        "log", "-1", "--no-show-signature", "--encoding=UTF-8", "--format=%x00%cI%x00%s", id, "--")
                .split("\0", -1);
        List<String> parent = hashes("rev-list", "--first-parent", "--skip=1", "--max-count=1", id, "--");
        return Optional.of(new Commit(id, fields[1], fields[2].strip(), false, parent));
    }

    /** Like {@link #find}, for a commit that must exist. */
    public Commit commit(String ref) throws IOException {
        return find(ref)
                .orElseThrow(() -> new IOException("'" + ref + "' is not a commit of a Git repository in " + folder
                        + ". In a shallow clone, fetch it first."));
    }

    /** The commit that is checked out, marked if tracked files differ from it. */
    public Optional<Commit> workingTree() throws IOException {
        Optional<Commit> head = find("HEAD");
        if (head.isEmpty()
                || text("status", "--porcelain", "--untracked-files=no").isBlank()) {
            return head;
        }
        return head.map(it -> new Commit(it.id(), it.date(), it.subject(), true, it.ancestors()));
    }

    /** The commit with its ancestors as far back as the base, or as where it branched off from the base. */
    public Commit withAncestorsTo(Commit base, Commit commit) throws IOException {
        int count = Math.min(
                MOST_ANCESTORS, Math.max(1, firstParents(base.id(), commit.id()).size()));
        List<String> ancestors =
                hashes("rev-list", "--first-parent", "--skip=1", "--max-count=" + count, commit.id(), "--");
        return new Commit(commit.id(), commit.date(), commit.subject(), commit.modified(), ancestors);
    }

    /** The later commit and its first parents that the earlier one lacks, oldest first. */
    public List<String> firstParents(String earlier, String later) throws IOException {
        return hashes("rev-list", "--first-parent", "--reverse", later, "^" + earlier, "--");
    }

    public List<String> parents(String commit) throws IOException {
        return hashes("rev-parse", commit + "^@");
    }

    /** The latest common ancestor, if they have one. */
    public Optional<String> mergeBase(String one, String other) throws IOException {
        return hashes("rev-parse", one + "..." + other).size() > 2
                ? Optional.of(hashes("merge-base", one, other).get(0))
                : Optional.empty();
    }

    /** The project's policy file as it was at a commit. */
    public Policy policyAt(Commit commit) throws IOException {
        if (text("ls-tree", commit.id(), "--", PolicyFile.NAME).isBlank()) {
            return Policy.NONE;
        }
        return PolicyFile.read(
                git("cat-file", "blob", commit.id() + ":./" + PolicyFile.NAME),
                commit.shortId() + ":" + PolicyFile.NAME);
    }

    /** Git's warnings come among its output, and are dropped. */
    private List<String> hashes(String... arguments) throws IOException {
        return text(arguments)
                .lines()
                .map(line -> line.replace("^", ""))
                .filter(Commit.HASH.asMatchPredicate())
                .toList();
    }

    private String text(String... arguments) throws IOException {
        return new String(Files.readAllBytes(git(arguments)), StandardCharsets.UTF_8);
    }

    private Path git(String... arguments) throws IOException {
        return new Git(folder, null, workspace).run("git " + arguments[0] + " failed", arguments);
    }
}
