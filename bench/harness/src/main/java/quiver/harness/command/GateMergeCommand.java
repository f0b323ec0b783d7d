package quiver.harness.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.harness.report.GateReport;
import quiver.harness.report.Shards;

@Command(
        name = "merge",
        sortOptions = false,
        description = "Join the reports of shards into one verdict. A missing shard fails.")
@SuppressWarnings("NullAway.Init")
final class GateMergeCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "DIR", description = "The shards' folders, or one above them.")
    List<Path> shards;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where the joined reports go.")
    Path out;

    @Option(names = "--strict", description = "Exit 3 if a benchmark is inconclusive, even if no shard was strict.")
    boolean strict;

    @Mixin
    Output output;

    @Override
    public Integer call() throws IOException {
        Commands.refuseOptionsOfParent(output.commandLine());
        if (Files.exists(out.resolve(Shards.FILE))) {
            throw new IllegalArgumentException(out + " holds a shard's own report. Give --out another folder.");
        }
        GateReport.prepare(out);
        return GateCommand.conclude(Shards.merge(shards, strict), out, output);
    }
}
