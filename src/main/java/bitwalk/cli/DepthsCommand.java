package bitwalk.cli;

import static java.util.Objects.requireNonNull;

import bitwalk.cli.options.ReadingOptions;
import bitwalk.cli.options.UsageException;
import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Problem;
import bitwalk.search.Budget;
import bitwalk.search.Memory;
import bitwalk.search.TooLargeException;
import bitwalk.text.Fault;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description =
                "For the graph of a file's first case, count the starts at each distance from the goal, without Spark.")
final class DepthsCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A contest file, or - for standard input.")
    private File file = new File("-");

    @Option(names = "--hardest", description = "Print instead a contest file with the farthest start.")
    private boolean hardest;

    @Option(
            names = "--at",
            paramLabel = "D",
            description = "Print instead a contest file with a start that is D moves from the goal.")
    private @Nullable Integer at;

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Override
    public Integer call() {
        if (at != null && hardest) {
            throw new UsageException("--at and --hardest each choose the start; give only one of them");
        }
        if (at != null && at < 0) {
            throw new UsageException("--at must be 0 or more");
        }
        return new OneFile(file.getPath(), top.streams) {
            @Override
            @Nullable
            Fault read(InputStream in, List<Fault> warnings) throws IOException {
                CaseReader reader = new CaseReader(reading.reading());
                try {
                    reader.open(Text.ofPipe(in, streams.out()));
                    Entry first = reader.next();
                    warnings.addAll(reader.warnings());
                    return first == null ? Fault.invalid(1, "the file has no case") : print(first);
                } catch (UnreadableException e) {
                    return e.at(1);
                }
            }
        }.run();
    }

    private @Nullable Fault print(Entry entry) throws IOException {
        if (entry.value() == null) {
            return entry.fault();
        }
        Problem problem = requireNonNull(entry.problem());
        Budget budget = new Budget(Memory.shareOfHeap(1));
        try {
            if (at == null && !hardest) {
                top.streams.print(table(problem.depths(entry.value(), budget).counts()));
            } else {
                Case start = at == null
                        ? problem.depths(entry.value(), budget).hardest()
                        : startAt(at, problem, entry.value(), budget);
                top.streams.print(problem.format().write(List.of(start)));
            }
            return null;
        } catch (TooLargeException e) {
            return Fault.pastLimit(entry.line(), String.valueOf(e.getMessage()));
        }
    }

    private Case startAt(int moves, Problem problem, Case posed, Budget budget) {
        Depths depths = problem.aim()
                .orElseThrow(() ->
                        new UsageException(problem.name() + " can't find a start at a given distance; use --hardest"))
                .depthsUpTo(posed, moves, budget);
        int largest = depths.counts().size() - 1;
        if (largest < moves) {
            throw new UsageException("no start on this graph is at distance " + moves
                    + " from the goal; the largest distance is " + largest);
        }
        return depths.hardest();
    }

    private static String table(List<Long> counts) {
        return IntStream.range(0, counts.size())
                .mapToObj(distance -> distance + " " + counts.get(distance) + "\n")
                .collect(Collectors.joining());
    }
}
