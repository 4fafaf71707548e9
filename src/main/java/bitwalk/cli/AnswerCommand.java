package bitwalk.cli;

import bitwalk.cli.options.CaseLimitOption;
import bitwalk.cli.options.LettersOption;
import bitwalk.cli.options.ReadingOptions;
import java.io.File;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description = "Stand in for a contest solution: print a line for each case of one file, without Spark.")
final class AnswerCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A contest file. Default: standard input.")
    private @Nullable File file;

    @Option(names = "--path", description = "Print one shortest sequence of moves after each answer, as PIECE:VERTEX.")
    private boolean path;

    @Mixin
    private LettersOption letters = new LettersOption();

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Mixin
    private CaseLimitOption caseLimit = new CaseLimitOption();

    @Override
    public Integer call() {
        String name = file == null ? null : file.getPath();
        return new Answerer(name, reading.reading(), letters.notation(path), caseLimit.limit(), top.streams).run();
    }
}
