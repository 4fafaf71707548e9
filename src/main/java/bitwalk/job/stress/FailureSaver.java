package bitwalk.job.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.job.engine.Draft;
import bitwalk.judge.Shrinker;
import bitwalk.judge.SolutionRunner;
import bitwalk.judge.TestFile;
import bitwalk.judge.UnjudgedException;
import bitwalk.manifest.RunFiles;
import bitwalk.manifest.SavedFailure;
import bitwalk.manifest.SavedFailure.WhyNotShrunk;
import bitwalk.problem.Case;
import bitwalk.problem.Problems;
import bitwalk.run.rows.AnswerNames;
import bitwalk.search.TooLargeException;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Work;
import bitwalk.work.Worker;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tries the first failures of a stress test again and shrinks them, on the executors, and saves them under {@code _failures/}. */
final class FailureSaver {
    /** The most failures saved for a lone solution. With several, one is saved for each. */
    static final int MOST_SAVED = 3;

    private static final String ORIGINAL = ".original";
    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(15);
    private static final int TIME_LIMITS_OF_PATIENCE = 8;

    /** How often a failure must repeat. A TLE must only once, since that takes a whole time limit. */
    private static final int REPEATS = 5;

    private record Failure(KeptTest test, int solution, String name) {
        KeptTest.Failed failed() {
            return requireNonNull(test.failures().get(solution));
        }

        Verdict verdict() {
            return failed().verdict();
        }

        boolean isExpected(SolutionSet solutionSet) {
            return solutionSet.excuses(solution, test.source(), verdict());
        }
    }

    /**
     * A failure in its folder.
     *
     * @param group the profile or folder of the one case that it has shrunk to, if it has
     */
    record Saved(
            SavedFailure failure, Location folder, @Nullable String group, boolean fromMixedFile) {}

    private FailureSaver() {}

    /** Those that were not expected come first, and then those that can be shrunk. The summary replays the first. */
    static List<Saved> save(Draft draft, SolutionSet solutionSet, List<KeptTest> kept) throws IOException {
        Location scratch = draft.scratch();
        Comparator<Failure> surprisesFirst = Comparator.comparing(failure -> failure.isExpected(solutionSet));
        List<Failure> first = IntStream.range(0, solutionSet.size())
                .boxed()
                .flatMap(solution -> kept.stream()
                        .filter(test -> test.failures().containsKey(solution))
                        .map(test -> new Failure(test, solution, ""))
                        .sorted(surprisesFirst)
                        .limit(solutionSet.size() == 1 ? MOST_SAVED : 1))
                .sorted(surprisesFirst.thenComparing(
                        failure -> failure.verdict() == Verdict.TLE && failure.isExpected(solutionSet)))
                .toList();
        Work<Failure, Saved> work = (failure, worker) -> save(solutionSet, failure, scratch, worker);
        List<Saved> saved = draft.cluster().run("shrinking", named(first, draft.output()), work);
        for (Saved one : saved) {
            draft.adopt(one.folder);
        }
        return saved;
    }

    /** A failure takes two names, its own and that of its original, and shares neither with another. */
    private static List<Failure> named(List<Failure> failures, Location run) {
        List<ContestFile.Name> files = failures.stream()
                .map(failure -> new ContestFile.Name(failure.test.source().replace('/', '_')))
                .toList();
        AnswerNames names = AnswerNames.assign(run, files.stream().distinct().toList());
        List<Failure> named = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int i = 0; i < files.size(); i++) {
            String name = FileNames.firstFree(
                    FileNames.stem(names.of(files.get(i))),
                    "",
                    free -> !taken.contains(free) && !taken.contains(free + ORIGINAL));
            taken.addAll(List.of(name, name + ORIGINAL));
            named.add(new Failure(failures.get(i).test, failures.get(i).solution, name));
        }
        return named;
    }

    private static Saved save(SolutionSet solutionSet, Failure failure, Location scratch, Worker worker)
            throws IOException {
        Storage storage = worker.storage();
        KeptTest kept = failure.test;
        TestFile original = kept.read(storage, solutionSet);
        Shrinker.Shrunk shrunk = null;
        WhyNotShrunk why = WhyNotShrunk.NO_SHRINK;
        if (solutionSet.stress().shrink()) {
            try (SolutionRunner runner = solutionSet.open(failure.solution, worker)) {
                why = repeats(runner, original, failure.verdict())
                        ? whyLeftAsItIs(solutionSet, failure)
                        : WhyNotShrunk.NOT_REPEATED;
                if (why == null) {
                    shrunk = shrinker(solutionSet, runner, failure, worker)
                            .shrink(original.cases(), kept.spelled(storage), original.checker())
                            .orElse(null);
                    why = shrunk == null ? whyCasesPassed(original) : null;
                }
            } catch (UnjudgedException | TooLargeException e) {
                why = WhyNotShrunk.TOO_LARGE;
            }
        }
        Location files = worker.folder(scratch).child("run");
        Function<String, Location> file =
                ending -> files.child(RunFiles.FAILURES).child(failure.name + ending);
        kept.input().copyTo(storage, file.apply(ORIGINAL + ".in"));
        if (shrunk != null) {
            storage.writeText(file.apply(".in"), new String(shrunk.test().input(), UTF_8));
            storage.writeText(file.apply(".ans"), shrunk.test().output());
            storage.writeText(file.apply(".got"), shrunk.attempt().output());
        } else {
            kept.input().copyTo(storage, file.apply(".in"));
            kept.expected().copyTo(storage, file.apply(".ans"));
            failure.failed().got().copyTo(storage, file.apply(".got"));
        }
        byte[] errors = shrunk != null
                ? shrunk.attempt().errors()
                : failure.failed().errors().read(storage);
        if (errors.length > 0) {
            storage.write(file.apply(".stderr"), out -> out.write(errors));
        }
        List<Case> cases = shrunk == null ? original.cases() : shrunk.test().cases();
        return new Saved(
                new SavedFailure(
                        failure.name,
                        kept.source(),
                        kept.problem(),
                        solutionSet.nameOf(failure.solution),
                        failure.verdict(),
                        shrunk != null
                                ? shrunk.attempt().detail()
                                : failure.failed().detail(),
                        shrunk != null,
                        why,
                        cases.size(),
                        cases.stream().mapToInt(Case::vertices).max().orElse(0)),
                files,
                shrunk != null && cases.size() == 1
                        ? kept.groups().get(shrunk.origins().get(0))
                        : null,
                Set.copyOf(kept.groups()).size() > 1);
    }

    private static boolean repeats(SolutionRunner runner, TestFile test, Verdict verdict) throws IOException {
        for (int left = verdict == Verdict.TLE ? 1 : REPEATS; left > 0; left--) {
            if (runner.attempt(test).verdict() != verdict) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable WhyNotShrunk whyLeftAsItIs(SolutionSet solutionSet, Failure failure) {

        if (solutionSet.reading().dropsStart()) {
            return WhyNotShrunk.SKIP_COUNT;
        }
        return failure.verdict() == Verdict.TLE && failure.isExpected(solutionSet) ? WhyNotShrunk.EXPECTED_TLE : null;
    }

    /** The layout can't be to blame if the file had the contest's own. */
    private static WhyNotShrunk whyCasesPassed(TestFile original) {
        byte[] rewritten = original.problem().format().write(original.cases()).getBytes(UTF_8);
        return Arrays.equals(rewritten, original.input()) ? WhyNotShrunk.NOT_REPEATED : WhyNotShrunk.LAYOUT;
    }

    private static Shrinker shrinker(SolutionSet solutionSet, SolutionRunner runner, Failure failure, Worker worker) {
        Duration limits = solutionSet.rules().shortestLimit().multipliedBy(TIME_LIMITS_OF_PATIENCE);
        return new Shrinker(
                Problems.named(failure.test.problem()),
                solutionSet.budget(worker),
                runner,
                failure.verdict(),
                Collections.max(List.of(LEAST_PATIENCE, limits)));
    }
}
