package bitwalk.cli.options;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.job.GeneratedSource;
import bitwalk.problem.Census;
import bitwalk.problem.MoveRange;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.problem.Sizes;
import bitwalk.process.Environment;
import bitwalk.process.Runner;
import bitwalk.source.ContestFile;
import bitwalk.source.generated.CensusCases;
import bitwalk.source.generated.Filing;
import bitwalk.source.generated.Generator;
import bitwalk.source.generated.Method;
import bitwalk.source.generated.Moves;
import bitwalk.source.generated.Profiles;
import bitwalk.source.generated.UserProgram;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** Which cases are made. */
public final class GenerationOptions {
    /** All options that say how cases are made. */
    public static final List<String> NAMES = List.of(
            "--count",
            "--seed",
            "--profile",
            "--vertices",
            "--cases-per-file",
            "--layout",
            "--distinct",
            "--avoid",
            "--moves",
            "--generator",
            "--generator-time-limit");

    /** Leaves room for cases that are larger than the ones sampled. */
    private static final double FILE_SIZE_MARGIN = 0.9;

    /** Up to this size a case takes about 0.5 MB at most, so a few surely fit a file. That spares sampling slow profiles. */
    private static final int UNSAMPLED_VERTICES = 512;

    private static final int UNSAMPLED_FILE_CASES = 32;
    private static final int DEFAULT_SECONDS = 10;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "PROBLEM",
            converter = ProblemNames.class,
            completionCandidates = ProblemNames.class,
            description = "One of: ${COMPLETION-CANDIDATES}.")
    private String problem = "";

    @Mixin
    private VariantOptions variant = new VariantOptions();

    @Option(
            names = "--count",
            paramLabel = "N",
            description = "How many cases to make. A census has a last case, where it stops.")
    public @Nullable Long count;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The same seed gives the same cases everywhere. Default: 0.")
    private long seed;

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            split = ",",
            description = "Profiles that take turns. Default: a mix of the quick ones.")
    private List<String> profiles = new ArrayList<>();

    @Option(
            names = "--vertices",
            paramLabel = "N|A..B",
            converter = SizeRange.class,
            description = "The graphs' size or the boards' cells, or a range of them. Default: the contest's.")
    private Sizes vertices = Sizes.ANY;

    @Option(
            names = "--cases-per-file",
            paramLabel = "K",
            converter = AtLeastOne.class,
            description = "How many cases a contest file has. Default: 1, or in a stress test of Hikes, 1 to 6.")
    private @Nullable Integer casesPerFile;

    @Option(
            names = "--layout",
            paramLabel = "LAYOUT",
            description = "How boards are written: sized (the default), rows or line.")
    private @Nullable String layout;

    @Option(names = "--distinct", description = "Let no case repeat an earlier one.")
    private boolean distinct;

    @Option(
            names = "--avoid",
            paramLabel = "INPUT",
            description = "Make no case that this input has, such as a training set. May be repeated.")
    private List<String> avoid = new ArrayList<>();

    @Option(
            names = "--moves",
            paramLabel = "A..B",
            description = "In place of profiles, make cases whose answers are spread evenly from A to B moves.")
    private @Nullable String moves;

    @Option(
            names = "--generator",
            paramLabel = "CMD",
            description =
                    "In place of profiles, a shell command that gets a seed as its last argument and prints cases.")
    private @Nullable String command;

    @Option(
            names = "--env",
            paramLabel = "NAME[=VALUE]",
            description =
                    "Give programs one more variable, by default with the value that it has here. May be repeated.")
    private List<String> variables = new ArrayList<>();

    @Option(
            names = "--generator-time-limit",
            paramLabel = "SECONDS",
            description = "Wall time for each run of the generator. Default: " + DEFAULT_SECONDS + ".")
    private double seconds = DEFAULT_SECONDS;

    public static String[] describeProfiles() {
        List<String> lines = new ArrayList<>();
        for (Problem problem : Problems.all()) {
            lines.add("%nProfiles of " + problem.name() + ":");
            problem.profiles().forEach(profile -> lines.add(describe(profile.name(), profile.description())));
            problem.census().ifPresent(census -> lines.add(describe(Census.NAME, Census.DESCRIPTION)));
        }
        return lines.toArray(String[]::new);
    }

    private static String describe(String profile, String description) {
        return String.format(Locale.ROOT, "  %-11s %s", profile, description.replace("\n", "%n" + " ".repeat(14)));
    }

    /** The name of the problem, or of its variant. */
    public String problem() {
        return requireNonNull(variant.applyTo(problem));
    }

    public Environment environment() {
        Map<String, String> added = new HashMap<>();
        for (String each : variables) {
            String[] parts = each.split("=", 2);
            String value = parts.length == 2 ? parts[1] : System.getenv(each);
            if (parts[0].isEmpty() || value == null) {
                throw new UsageException(
                        "--env: there is no variable '" + parts[0] + "'; export it, or give NAME=VALUE");
            }
            added.put(parts[0], value);
        }
        return new Environment(added);
    }

    public boolean statesGoal() {
        return variant.statesGoal(problem);
    }

    /** Whether the cases come from the user's program, which {@code --ship} and {@code --strict} then apply to. */
    public boolean hasProgram() {
        return command != null;
    }

    /** {@code inMemory} says whether each contest file will be held whole. */
    public GeneratedSource.Order order(boolean inMemory) throws IOException {
        return order(inMemory, List.of(requireNonNullElse(casesPerFile, 1)));
    }

    /** Where the contest has several cases in a file, so do most of these. A solution may forget to clear its state. */
    public GeneratedSource.Order orderToTest() throws IOException {
        boolean several =
                Problems.named(problem()).format().endMark().isPresent() && vertices.most() <= UNSAMPLED_VERTICES;
        return casesPerFile == null && several ? order(true, Filing.MIXED) : order(true);
    }

    private GeneratedSource.Order order(boolean inMemory, List<Integer> fileSizes) throws IOException {
        List<String> layouts = Problems.named(problem()).format().layouts();
        if (layout != null && !layouts.contains(layout)) {
            throw new UsageException(
                    layouts.isEmpty()
                            ? "--layout is for board, not for " + problem
                            : "--layout must be one of " + String.join(", ", layouts));
        }
        Filing filing = new Filing(
                fileSizes,
                layout == null || layouts.indexOf(layout) == 0 ? "" : layout,
                given().matchedOptionValue("--split", null));
        if (count != null && count < 1) {
            throw new UsageException("--count must be 1 or more");
        }
        Generator generator;
        try {
            generator = isCensus() ? census(filing) : counted(filing);
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        if (generator.files() > Generator.MAX_FILES) {
            throw new UsageException("that makes more than " + Generator.MAX_FILES + " files; raise --cases-per-file");
        }
        long fileCases = Math.min(generator.count(), filing.mostCases());
        boolean surelyFits = fileCases <= (vertices.most() <= UNSAMPLED_VERTICES ? UNSAMPLED_FILE_CASES : 1);
        if (inMemory
                && !surelyFits
                && fileCases * generator.method().meanLength() > FILE_SIZE_MARGIN * ContestFile.MAX_CONTENT_BYTES) {
            throw new UsageException(
                    ContestFile.CONTENT_LIMIT + "; lower --cases-per-file, or generate with --format text");
        }
        return new GeneratedSource.Order(generator, avoid);
    }

    /** Refuses any of these options that was given. */
    public void forbid(List<String> options, String why) {
        for (String option : options) {
            if (given().hasMatchedOption(option)) {
                throw new UsageException(option + " " + why);
            }
        }
    }

    public boolean isCensus() {
        return profiles.contains(Census.NAME);
    }

    private Generator counted(Filing filing) throws IOException {
        if (count == null) {
            throw new UsageException("--count is required");
        }
        if ((distinct || hasProgram() || !avoid.isEmpty()) && count > Generator.MAX_PICKED) {
            throw new UsageException((distinct ? "--distinct" : hasProgram() ? "--generator" : "--avoid")
                    + " makes at most " + Generator.MAX_PICKED + " cases; lower --count");
        }
        return new Generator(command == null ? formula() : program(command), count, filing, distinct);
    }

    private Generator census(Filing filing) {
        if (profiles.size() > 1) {
            throw new UsageException(
                    "profile " + Census.NAME + " can't take turns with others; give it a run of its own");
        }
        forbid(
                List.of("--distinct", "--avoid", "--moves", "--generator", "--generator-time-limit"),
                "doesn't go with profile " + Census.NAME + ", which gives each graph once");
        CensusCases cases = CensusCases.checked(problem(), vertices, seed);
        return new Generator(cases, count == null ? cases.count() : Math.min(count, cases.count()), filing, false);
    }

    private Method formula() {
        forbid(List.of("--generator-time-limit"), "needs --generator");
        if (moves == null) {
            return Profiles.checked(problem(), profiles, vertices, seed);
        }
        forbid(List.of("--profile"), "doesn't go with --moves, which chooses its own graphs");
        return Moves.checked(problem(), MoveRange.parse(moves), vertices, seed);
    }

    /** Each command declares {@code --ship} and {@code --strict} itself, since {@code stress} has other uses for them. */
    private Method program(String text) throws IOException {
        forbid(
                List.of("--profile", "--vertices", "--moves"),
                "doesn't go with --generator, whose program decides what the cases are");
        long millis = requireNonNull(Seconds.millis("--generator-time-limit", seconds));
        Optional<String> complaint = Runner.whyMalformed(text).or(() -> Runner.whyUnable(null));
        if (complaint.isPresent()) {
            throw new RefusedException("can't start the generator '" + text + "': " + complaint.get());
        }
        return new UserProgram(
                problem(),
                text,
                seed,
                Duration.ofMillis(millis),
                given().hasMatchedOption("--strict"),
                List.copyOf(given().matchedOptionValue("--ship", List.<String>of())),
                environment());
    }

    private ParseResult given() {
        return spec.commandLine().getParseResult();
    }

    static final class SizeRange implements CommandLine.ITypeConverter<Sizes> {
        @Override
        public Sizes convert(String text) {
            List<Integer> ends = Stream.of(text.split("\\.\\.", 2))
                    .map(new AtLeastOne()::convert)
                    .toList();
            if (ends.get(0) > ends.get(ends.size() - 1)) {
                throw new CommandLine.TypeConversionException(
                        "the range " + text + " is empty; put the smaller number first");
            }
            return new Sizes(ends.get(0), ends.get(ends.size() - 1));
        }
    }
}
