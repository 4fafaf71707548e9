package bitwalk.cli;

import bitwalk.cli.options.CaseLimitOption;
import bitwalk.cli.options.LettersOption;
import bitwalk.cli.options.ReadingOptions;
import bitwalk.input.ReadOptions;
import bitwalk.search.CaseLimit;
import bitwalk.solve.PathNotation;
import bitwalk.text.Fault;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description = "Stand in for a contest solution: print a line for each case of one file, without Spark.")
final class AnswerCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A contest file. Default: standard input.")
    @Nullable
    File file;

    @Option(names = "--path", description = "Print one shortest sequence of moves after each answer, as PIECE:VERTEX.")
    boolean path;

    @Mixin
    LettersOption letters = new LettersOption();

    @Mixin
    ReadingOptions reading = new ReadingOptions();

    @Mixin
    CaseLimitOption caseLimit = new CaseLimitOption();

    private final Streams streams;

    AnswerCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        return answer(
                file == null ? null : file.getPath(),
                reading.reading(),
                letters.notation(path),
                caseLimit.limit(),
                streams);
    }

    static int answer(@Nullable String file, ReadOptions reading, PathNotation path, CaseLimit limit, Streams streams) {
        Answerer answerer = new Answerer(reading, path, limit, streams.out());
        return new OneFile(file, streams) {
            @Override
            @Nullable
            Fault read(InputStream in, List<Fault> warnings) throws IOException {
                Fault fault = answerer.answerAll(in);
                warnings.addAll(answerer.warnings());
                answerer.goalHint().warning().ifPresent(streams::warn);
                return fault;
            }
        }.run();
    }
}
