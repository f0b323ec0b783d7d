package quiver.harness.command;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.harness.gate.Selection;
import quiver.harness.gate.Shard;

/** The arguments that choose benchmarks. */
final class GateSelection {
    @Parameters(paramLabel = "REGEX", description = "Which benchmarks to run (default: all).")
    List<Pattern> includes = new ArrayList<>();

    @Option(
            names = {"-e", "--exclude"},
            paramLabel = "REGEX",
            description = "Benchmarks to leave out.")
    List<Pattern> excludes = new ArrayList<>();

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=A,B",
            description = "Values that replace a param's own.")
    List<String> params = new ArrayList<>();

    Selection of(Shard shard) {
        Map<String, List<String>> values = new HashMap<>();
        for (String param : params) {
            String[] parts = param.split("=", 2);
            if (parts.length < 2) {
                throw new IllegalArgumentException("A param is written NAME=A,B, not '" + param + "'.");
            }
            values.computeIfAbsent(parts[0], name -> new ArrayList<>()).addAll(List.of(parts[1].split(",", -1)));
        }
        return new Selection(includes, excludes, values, shard);
    }

    String inWords() {
        return includes + " without " + excludes + " with " + params;
    }
}
