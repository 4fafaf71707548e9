package bitwalk.job.stress;

import static java.util.Objects.requireNonNull;

import bitwalk.input.ReadOptions;
import bitwalk.job.InputSource;
import bitwalk.job.engine.CaseSource;
import bitwalk.judge.Checker;
import bitwalk.judge.SolutionRunner;
import bitwalk.judge.solution.Build;
import bitwalk.judge.solution.Expectation;
import bitwalk.judge.solution.Languages;
import bitwalk.judge.solution.ProblemPackage;
import bitwalk.judge.solution.SolutionSource;
import bitwalk.judge.solution.SolutionSources;
import bitwalk.process.Runner;
import bitwalk.process.Sandbox;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.Verdict;
import bitwalk.source.find.Inputs;
import bitwalk.spark.Shipment;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.work.Cluster;
import bitwalk.work.Worker;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a stress test tests, built and shipped. Elsewhere a solution is known by its place in the list.
 *
 * @param skipped what else lay among the solutions
 * @param stress with the rules of the problem's package, if there is one
 * @param whyNoSandbox null if the solutions run in one
 * @param inputBase the path that the names of the input files are relative to; null if the cases are generated
 */
public record SolutionSet(
        List<Solution> solutions,
        List<Unbuilt> unbuilt,
        List<String> skipped,
        Stress stress,
        @Nullable String whyNoSandbox,
        @Nullable String inputBase,
        boolean testsOfPackage,
        ReadOptions reading,
        CaseLimit caseLimit)
        implements Serializable {
    /** A solution that doesn't build. {@code expected} is null if nothing is expected of it. */
    public record Unbuilt(String name, @Nullable String expected, String detail) implements Serializable {
        static Unbuilt of(SolutionSource source, RefusedException failure) {
            return new Unbuilt(
                    source.name(),
                    source.expected().name(),
                    Stream.concat(
                                    Stream.of(failure.getMessage()),
                                    failure.details().stream().filter(line -> !line.startsWith("$ ")))
                            .collect(Collectors.joining("\n")));
        }
    }

    /** Refuses a command that the shell can't parse, files that can't be shipped, and solutions of which none builds. */
    static SolutionSet prepare(SparkCluster spark, Stress given, CaseSource cases, CaseLimit limit) throws IOException {
        Inputs tests = cases instanceof InputSource ? cases.inputs() : Inputs.NONE;
        Shipment.check(given.ship());
        String inputBase = cases instanceof InputSource
                ? tests.extent().roots().stream()
                        .findFirst()
                        .map(Location::path)
                        .orElse("")
                : null;
        if (given.commands().isEmpty() && given.solutions().isEmpty()) {
            return new SolutionSet(
                    List.of(new Solution.OwnSolver()),
                    List.of(),
                    List.of(),
                    given,
                    "no program is tested",
                    inputBase,
                    false,
                    cases.reading(),
                    limit);
        }
        Languages languages = Languages.load(given.languages());
        for (String command : given.commands()) {
            File first = new File(command.strip().split("\\s", 2)[0]);
            refuseIf(Optional.of("--command " + command
                            + " names a source file, which no shell can run; give --solution " + first + " instead")
                    .filter(why -> first.isFile()
                            && languages.isSource(first.toPath())
                            && !(first.canExecute() && command.contains("/"))));
            refuseIf(Runner.whyMalformed(command)
                    .map(why -> "can't start the command '" + command + "': "
                            + why.lines().findFirst().orElse("")));
        }
        refuseIf(Runner.whyUnable(null));
        String whyNoSandbox = whyNoSandbox(spark, given);
        try (Packages packages = new Packages(spark.storage(), given.solutions(), tests)) {
            ProblemPackage ofTests;
            SolutionSources found;
            try {
                ofTests = packages.ofTests(given.rules().ignoredRules());
                found = SolutionSources.find(
                        packages.solutionPaths(),
                        languages,
                        ofTests,
                        given.rules().ignoredRules(),
                        packages::unpacked);
            } catch (RefusedException e) {
                throw new RefusedException(packages.shown(String.valueOf(e.getMessage())), e.details());
            }
            Stress stress = given.under(given.rules().within(found.judging()));
            Shipment shipped = Shipment.send(spark.context(), stress.ship());
            List<Solution> solutions = new ArrayList<>();
            List<Unbuilt> unbuilt = new ArrayList<>();
            try (Build build =
                    new Build(languages, stress.rules().environment().variables(List.of()), whyNoSandbox == null)) {
                List<Build.Result> results = build.all(found.all());
                if (stress.commands().isEmpty() && results.stream().allMatch(result -> result.failure() != null)) {
                    throw requireNonNull(results.get(0).failure());
                }
                for (Build.Result result : results) {
                    SolutionSource source = result.submission();
                    if (result.failure() != null) {
                        unbuilt.add(Unbuilt.of(source, result.failure()));
                    } else {
                        solutions.add(new Solution.Built(
                                source.name(),
                                source.expected(),
                                packages.argumentFor(source.path()),
                                requireNonNull(result.program()),
                                Shipment.sendFolder(spark.context(), result.folder()),
                                shipped,
                                whyNoSandbox == null));
                    }
                }
            }
            for (String command : stress.commands()) {
                solutions.add(new Solution.Command(unusedName(command, solutions), command, shipped));
            }
            return new SolutionSet(
                    solutions,
                    unbuilt,
                    found.skipped().stream().map(packages::shown).toList(),
                    stress,
                    whyNoSandbox,
                    inputBase,
                    ofTests != null,
                    cases.reading(),
                    limit);
        }
    }

    /** There is a sandbox only if the driver, which builds, and the executors can all make one. */
    private static @Nullable String whyNoSandbox(Cluster cluster, Stress stress) throws IOException {
        if (stress.solutions().isEmpty() || stress.rules().sandbox() == Rules.Sandboxing.OFF) {
            return stress.solutions().isEmpty() ? "a --command runs with your rights" : "--sandbox is off";
        }
        Optional<String> why = Sandbox.whyUnavailable();
        if (why.isEmpty() && !cluster.isLocal()) {
            why = cluster
                    .run(
                            "waiting for executors",
                            IntStream.range(0, 2 * cluster.cores()).boxed().toList(),
                            (probe, worker) -> Sandbox.whyUnavailable()
                                    .map(cause -> "on executor " + worker.executor() + ", " + cause)
                                    .orElse(""))
                    .stream()
                    .filter(cause -> !cause.isEmpty())
                    .findFirst();
        }
        refuseIf(why.filter(cause -> stress.rules().sandbox() == Rules.Sandboxing.REQUIRED)
                .map(cause -> "--sandbox is required, but " + cause));
        return why.orElse(null);
    }

    private static void refuseIf(Optional<String> why) throws RefusedException {
        if (why.isPresent()) {
            throw new RefusedException(why.get());
        }
    }

    private static String unusedName(String wanted, List<Solution> earlier) {
        return FileNames.firstFree(
                wanted, "", name -> earlier.stream().noneMatch(solution -> name.equals(solution.name())));
    }

    Solution named(@Nullable String name) {
        return solutions.stream()
                .filter(solution -> Objects.equals(name, solution.name()))
                .findFirst()
                .orElseThrow();
    }

    @Nullable
    String nameOf(int solution) {
        return solutions.get(solution).name();
    }

    Rules rules() {
        return stress.rules();
    }

    SolutionSet limitedTo(long cpuMillis) {
        return new SolutionSet(
                solutions,
                unbuilt,
                skipped,
                stress.under(rules().within(rules().judging().limitedTo(cpuMillis))),
                whyNoSandbox,
                inputBase,
                testsOfPackage,
                reading,
                caseLimit);
    }

    String pathOf(String source) {
        return inputBase == null ? "" : inputBase + "/" + source;
    }

    Checker checkerFor(String source) {
        return rules().checker(pathOf(source));
    }

    int size() {
        return solutions.size();
    }

    /** Call this in a task, and close the result. */
    SolutionRunner open(int solution, Worker worker, CaseSolver tuned) throws IOException {
        return solutions.get(solution).open(worker, rules(), tuned, budget(worker));
    }

    /** The same, for trying a kept test again. */
    SolutionRunner open(int solution, Worker worker) throws IOException {
        return open(solution, worker, CaseSolver.tuned(budget(worker)));
    }

    Budget budget(Worker worker) {
        return new Budget(worker.memory(), caseLimit, worker::isCancelled);
    }

    /** Whether the solution is expected to fail this contest file so. */
    boolean excuses(int solution, String source, Verdict verdict) {
        return verdict != Verdict.AC && solutions.get(solution).expected().permits(pathOf(source), verdict);
    }

    /** An incidental failure doesn't count, since a later test may yet show the one that is expected. */
    boolean countsTowardsStop(int solution, String source, Verdict verdict) {
        return !solutions.get(solution).expected().isIncidental(pathOf(source), verdict);
    }

    /** What this verdict shows of the solution's expectation. */
    List<Expectation.Sighting> sightings(int solution, String source, Verdict verdict) {
        return solutions.get(solution).expected().sightings(pathOf(source), verdict);
    }
}
