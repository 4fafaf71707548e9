package bitwalk.api.sql;

import bitwalk.cli.Secrets;
import bitwalk.cli.options.AtLeastOne;
import bitwalk.cli.options.CaseLimitOption;
import bitwalk.cli.options.DataSetOptions;
import bitwalk.cli.options.FindingOptions;
import bitwalk.cli.options.GenerationOptions;
import bitwalk.cli.options.LettersOption;
import bitwalk.cli.options.ReadingOptions;
import bitwalk.cli.options.ScoringOptions;
import bitwalk.cli.options.UsageException;
import bitwalk.input.ReadOptions;
import bitwalk.job.InputSource;
import bitwalk.job.engine.CaseSource;
import bitwalk.job.engine.Judges;
import bitwalk.judge.path.MoveReader;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A DataFrame's options. They are the commands' own, so the commands' parser reads them. */
abstract class FrameOptions {
    private static final String GENERATE = "generate";

    /** The options that become arguments with no name. Spark passes what is loaded as one of the last two. */
    private static final List<String> POSITIONAL = List.of(GENERATE, "path", "paths");

    /** PySpark passes a list as it would print it. */
    private static final ObjectMapper LISTS = new ObjectMapper().enable(JsonParser.Feature.ALLOW_SINGLE_QUOTES);

    @Option(names = "--with-path")
    boolean withPath;

    @Option(names = "--timings")
    boolean timings;

    @Mixin
    LettersOption letters = new LettersOption();

    @Option(names = "--partitions", converter = AtLeastOne.class)
    @Nullable
    Integer partitions;

    @Option(names = "--scratch")
    @Nullable
    String scratch;

    @Mixin
    CaseLimitOption caseLimit = new CaseLimitOption();

    /** Refuses what the commands would, but looks at no input. */
    abstract CaseSource.Finder cases() throws IOException;

    Judges judges() {
        return Judges.NONE;
    }

    /** Throws {@link IllegalArgumentException} for a wrong option. */
    static FrameOptions parse(CaseInsensitiveStringMap given) {
        FrameOptions options = given.containsKey(GENERATE) ? new Generating() : new Reading();
        CommandLine parser = new CommandLine(options).setExpandAtFiles(false).setTrimQuotes(false);
        List<String> named = new ArrayList<>();
        List<String> positional = new ArrayList<>(List.of("--"));
        given.forEach((key, value) -> {
            OptionSpec option = parser.getCommandSpec().findOption("--" + key);
            if (POSITIONAL.contains(key)) {
                positional.addAll(key.equals("paths") ? listIn(value) : List.of(value));
            } else if (option == null) {
                throw new IllegalArgumentException("bitwalk has no option '" + key + "'" + choicesOf(parser));
            } else if (!(option.type() == boolean.class && value.equalsIgnoreCase("false"))) {
                (option.isMultiValue() && value.matches("(?s)\\[\\s*['\"].*]") ? listIn(value) : List.of(value))
                        .forEach(each -> named.add("--" + key + "=" + each));
            }
        });
        List<String> arguments =
                Stream.concat(named.stream(), positional.stream()).toList();
        Secrets.requireNoneInUrls(arguments);
        try {
            parser.parseArgs(arguments.toArray(String[]::new));
            options.caseLimit.limit();
            options.letters.notation(options.withPath);
            options.cases();
            options.judges();
            return options;
        } catch (CommandLine.ParameterException | UsageException | IOException e) {
            throw new IllegalArgumentException(
                    String.valueOf(e.getMessage()).replaceAll("(?<![\\w-])--(?=[a-z])", ""), e);
        }
    }

    private static String choicesOf(CommandLine parser) {
        return (parser.getCommand() instanceof Generating ? " with generate" : "") + "; the options are "
                + Stream.concat(
                                Stream.of(GENERATE),
                                parser.getCommandSpec().options().stream()
                                        .map(option -> option.longestName().substring(2)))
                        .sorted()
                        .collect(Collectors.joining(", "));
    }

    private static List<String> listIn(String value) {
        try {
            return List.of(LISTS.readValue(value, String[].class));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(value + " is no list of strings", e);
        }
    }

    /** Those of {@code solve} and {@code check}. */
    private static final class Reading extends FrameOptions {
        @Parameters(arity = "1..*", paramLabel = "the INPUT of load")
        List<String> inputs = new ArrayList<>();

        @Option(names = "--check")
        boolean check;

        @Mixin
        ScoringOptions scoring = new ScoringOptions();

        @Option(names = "--answers")
        @Nullable
        String answers;

        @Mixin
        FindingOptions finding = new FindingOptions();

        @Mixin
        ReadingOptions reading = new ReadingOptions();

        @Override
        CaseSource.Finder cases() {
            if ((answers != null || scoring.checkPath) && !check) {
                throw new IllegalArgumentException("the options answers and check-path need check");
            }
            Selection selection = finding.selection(inputs, answers, false);
            ReadOptions options = reading.reading(scoring.checkPath);
            return spark ->
                    InputSource.of(spark, selection, options, check ? AnswerFileUse.READ : AnswerFileUse.IGNORED);
        }

        @Override
        Judges judges() {
            MoveReader moves = scoring.reader(letters);
            return check ? Judges.ofStoredAnswers(moves) : Judges.NONE;
        }
    }

    private static final class Generating extends FrameOptions {
        @Mixin
        GenerationOptions cases = new GenerationOptions();

        @Mixin
        DataSetOptions program = new DataSetOptions();

        @Override
        CaseSource.Finder cases() throws IOException {
            return program.orderOf(cases, true);
        }
    }
}
