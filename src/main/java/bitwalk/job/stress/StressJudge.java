package bitwalk.job.stress;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.job.engine.Judges;
import bitwalk.judge.AnswerShape;
import bitwalk.judge.Attempt;
import bitwalk.judge.Judge;
import bitwalk.judge.Judgement;
import bitwalk.judge.SolutionRunner;
import bitwalk.judge.StoredAnswersJudge;
import bitwalk.judge.TestFile;
import bitwalk.judge.UnjudgedException;
import bitwalk.judge.path.MoveReader;
import bitwalk.judge.solution.Expectation;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.run.summary.Words;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import bitwalk.source.StoredAnswers;
import bitwalk.text.Mark;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The judge of one task of a stress test. It gives each whole file to the solutions. It counts the failing files, and keeps those that may be saved: each
 * solution's first few of each {@link Kind}, and for each set of solutions that fail together, the smallest file.
 */
final class StressJudge implements Judge {
    private static final int MOST_SETS = 64;

    private final TaskAttempt task;
    private final SolutionSet solutionSet;
    private final Round round;
    private final List<Integer> solutions;
    private final List<SolutionRunner> opened = new ArrayList<>();
    private final SolutionResults results;
    private final Map<Set<Integer>, Long> smallest = new HashMap<>();
    private final Map<Kind, Integer> failures = new HashMap<>();
    private final boolean needless;

    /** Failures that were expected are counted apart, so that they crowd out no surprise. */
    private record Kind(int solution, Verdict verdict, boolean expected) {}

    /**
     * What the tasks of one round know of it.
     *
     * @param wanted how many more failures stop each solution that goes on
     * @param queued the tasks for which there was no core when it began
     */
    record Round(
            SolutionSet solutionSet,
            Map<Integer, Long> wanted,
            int tasks,
            Set<Integer> queued,
            SharedFailureCounts shared)
            implements Judges {
        @Override
        public Judge open(TaskAttempt task) throws IOException {
            return new StressJudge(task, this);
        }

        /** How many failures of a solution stop one task. */
        long share(int solution) {
            return Math.max(1, wanted.getOrDefault(solution, 0L) / tasks);
        }
    }

    private StressJudge(TaskAttempt task, Round round) throws IOException {
        this.task = task;
        this.solutionSet = round.solutionSet;
        this.round = round;
        this.results = task.states().get(SolutionResults.class, SolutionResults::new);
        this.needless =
                round.queued().contains(task.number()) && round.shared().hasEnough(task.storage(), round.wanted());
        this.solutions =
                needless ? List.of() : round.wanted().keySet().stream().sorted().toList();
        try {
            for (int solution : solutions) {
                opened.add(solutionSet.open(solution, task.worker(), task.solver()));
            }
        } catch (IOException | RuntimeException e) {
            IOUtils.closeQuietly(opened.toArray(Closeable[]::new));
            throw e;
        }
    }

    /** A result is passed on once for each solution. A file with an unanswered case is given to none, and gets no verdict. */
    @Override
    public void judge(ContestFile file, Results cases, Verdicts out) throws IOException {
        byte[] content = file.content();
        String source = file.name().source();
        List<Result> all = cases.all();
        List<Attempt> attempts = new ArrayList<>();
        TestFile test = TestFile.of(content, all, solutionSet.checkerFor(source));
        if (test != null) {
            checkStored(file, test, all);
            try {
                for (SolutionRunner runner : opened) {
                    attempts.add(runner.attempt(test));
                }
                record(file, test, all, attempts);
            } catch (UnjudgedException e) {
                all.set(e.index(), all.get(e.index()).tooLarge(requireNonNull(e.getMessage())));
            }
        }
        for (int index = 0; index < all.size(); index++) {
            if (attempts.isEmpty()) {
                out.accept(all.get(index), null);
            }
            for (int i = 0; i < attempts.size(); i++) {
                Judgement judgement = attempts.get(i).judgements().get(index);
                int solution = solutions.get(i);
                String name = solutionSet.nameOf(solution);
                boolean excused = solutionSet.excuses(solution, source, judgement.verdict());
                out.accept(all.get(index), judgement.of(name, excused));
            }
        }
    }

    /** False once any solution has had this task's share of the failures that stop it. */
    @Override
    public boolean wantsMore() {
        return !needless
                && results.failingFiles.entrySet().stream()
                        .allMatch(count -> count.getValue() < round.share(count.getKey()));
    }

    /** A judge would reject a right solution for a wrong stored answer. Only a package must have them all. */
    private void checkStored(ContestFile file, TestFile test, List<Result> all) throws IOException {
        if (file.stored() instanceof StoredAnswers.Missing
                && !(solutionSet.testsOfPackage()
                        && Expectation.testAt(solutionSet.pathOf(file.name().source())) != null)) {
            return;
        }
        List<String> faults = new ArrayList<>();
        Queue<Result> rest = new ArrayDeque<>(all);
        MoveReader moves = test.checker().moves() == null || hasPlainAnswers(file, all.size())
                ? null
                : test.checker().moves();
        StoredAnswersJudge.of(moves).judge(file, rest::poll, (result, judgement) -> {
            String got = requireNonNull(judgement).got();
            if (judgement.verdict() != Verdict.AC
                    && (result == null
                            || got == null
                            || moves != null
                            || !test.checker().flags().accepts(got, requireNonNull(result.answer())))) {
                Row row = result == null ? new Row() : Row.of("", result, PathNotation.NONE, "");
                faults.add(Words.finding(
                        row.set(Column.SOURCE, file.name().shown()).judged(judgement)));
            }
        });
        faults.stream().limit(1).forEach(results.wrongStored::add);
    }

    /** A package may store just the numbers, though its solutions print moves. */
    private static boolean hasPlainAnswers(ContestFile file, int cases) throws IOException {
        if (!(file.stored() instanceof StoredAnswers.Found found)) {
            return true;
        }
        Mark start = found.tokens().pin();
        int plain = 0;
        while (found.tokens().hasNext()
                && AnswerShape.fits(found.tokens().word())
                && !found.tokens().hasMoreOnLine()) {
            plain++;
        }
        boolean isAll = plain == cases && !found.tokens().hasNext();
        found.tokens().rewind(start);
        found.tokens().unpin();
        return isAll;
    }

    /** A solution may rely on the contest's promises. A problem that is never guessed has no contest. */
    private void checkFormat(ContestFile file, TestFile test) throws IOException {
        ReadOptions given = solutionSet.reading();
        CaseReader reader = CaseReader.withoutAdvice(
                new ReadOptions(test.problem().name(), true, given.skipCount(), given.skipLines(), false, true));
        reader.open(Text.decode(new ByteArrayInputStream(test.input())));
        for (Entry entry = reader.next(); entry != null && test.problem().isGuessed(); entry = reader.next()) {
            if (entry.fault() != null) {
                results.untidy.add(entry.fault().in(file.name().shown()));
                return;
            }
        }
    }

    /** A case's profile, or else its file's folder. */
    private static String groupOf(ContestFile file, Result result) throws IOException {
        ContestFile.Origin origin = file.origin(result.entry());
        String path = requireNonNullElse(file.name().row(), file.name().source());
        return origin != null
                ? origin.profile()
                : path.contains("/") ? StringUtils.substringBeforeLast(path, "/") : ".";
    }

    private void record(ContestFile file, TestFile test, List<Result> all, List<Attempt> attempts) throws IOException {
        String source = file.name().source();
        List<String> groups = new ArrayList<>();
        for (Result result : all) {
            groups.add(groupOf(file, result));
        }
        boolean surprises = false;
        Map<Integer, Attempt> failed = new HashMap<>();
        boolean isEarly = false;
        for (int i = 0; i < solutions.size(); i++) {
            int solution = solutions.get(i);
            Grades grades = results.gradesOf(solution);
            grades.add(file.name().shown(), groups, attempts.get(i));
            results.crossChecked += attempts.get(i).unproved();
            for (Judgement judgement : attempts.get(i).judgements()) {
                grades.sightings.addAll(solutionSet.sightings(solution, source, judgement.verdict()));
            }
            Verdict verdict = attempts.get(i).verdict();
            if (verdict != Verdict.AC) {
                failed.put(solution, attempts.get(i));
                Kind kind = new Kind(solution, verdict, solutionSet.excuses(solution, source, verdict));
                surprises |= !kind.expected && solutionSet.nameOf(solution) != null;
                isEarly |= failures.merge(kind, 1, Integer::sum) <= FailureSaver.MOST_SAVED;
                if (solutionSet.countsTowardsStop(solution, source, verdict)) {
                    results.failingFiles.merge(solution, 1L, Long::sum);
                }
            }
            Optional<String> why = opened.get(i).whyNeverStarted();
            if (why.isPresent()) {
                results.whyNeverStarted.put(solution, why.get());
            } else {
                results.whyNeverStarted.remove(solution);
                results.started.add(solution);
            }
        }
        if (surprises) {
            checkFormat(file, test);
        }
        Set<Integer> failing = Set.copyOf(failed.keySet());
        Long least = smallest.get(failing);
        if (!failing.isEmpty()
                && (isEarly || (least == null ? smallest.size() < MOST_SETS : test.input().length < least))) {
            smallest.merge(failing, (long) test.input().length, Math::min);
            results.kept.add(KeptTest.write(task.spool("failures"), source, test, all, groups, failed));
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(opened.toArray(Closeable[]::new));
        round.shared().post(task.worker(), results.failingFiles);
    }
}
