package bitwalk.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.input.CaseReader;
import bitwalk.input.CaseReaders;
import bitwalk.input.Text;
import bitwalk.problem.SearchResult;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.search.Memory;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.Result;
import bitwalk.text.Fault;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Solves contest files in this JVM. An instance reuses its buffers, so keep one for each thread.
 *
 * <pre>{@code
 * List<Answer> answers = new Bitwalk().solve(Files.readString(path));
 * }</pre>
 */
public final class Bitwalk {
    private final CaseReaders readers = new CaseReaders();
    private CaseReader reader = readers.of(null);
    private final CaseSolver solver;

    /** Gives up after 60 s on a puzzle of more than 12 vertices, or a Hike of more than 512. */
    public Bitwalk() {
        this(CaseLimit.DEFAULT);
    }

    /** Gives up on any case after so long, which is a millisecond or more. */
    public Bitwalk(Duration caseLimit) {
        this(new CaseLimit(TimeUnit.MILLISECONDS.convert(caseLimit)));
        if (caseLimit.compareTo(Duration.ofMillis(1)) < 0) {
            throw new IllegalArgumentException("the case limit must be a millisecond or more, not " + caseLimit);
        }
    }

    private Bitwalk(CaseLimit limit) {
        this.solver = CaseSolver.untimed(new Budget(Memory.shareOfHeap(1), limit));
    }

    /**
     * The answers to all cases of a contest file, whose problem is recognised from its first case.
     *
     * @throws UnansweredCaseException at the first case that can't be answered
     */
    public List<Answer> solve(String contestFile) {
        return answers(contestFile, null, false);
    }

    /**
     * As {@link #solve(String)}, for a file of this problem: {@code hike}, {@code puzzle}, {@code board} or {@code
     * board-empty-first}. Boards are never recognised, so they need this method.
     *
     * @throws IllegalArgumentException if no problem has this name
     */
    public List<Answer> solve(String contestFile, String problem) {
        return answers(contestFile, problem, false);
    }

    /** As {@link #solve(String)}, with a path in each answer that has one. */
    public List<Answer> solveWithPaths(String contestFile) {
        return answers(contestFile, null, true);
    }

    /** As {@link #solve(String, String)}, with a path in each answer that has one. */
    public List<Answer> solveWithPaths(String contestFile, String problem) {
        return answers(contestFile, problem, true);
    }

    /**
     * What the last call passed over, each as {@code line N: CAUSE}: titles before the first case, and text
     * after the last that holds no case.
     */
    public List<String> warnings() {
        return reader.warnings().stream().map(Fault::withLine).toList();
    }

    private List<Answer> answers(String contestFile, @Nullable String problem, boolean withPath) {
        reader = readers.of(problem);
        List<Answer> answers = new ArrayList<>();
        reader.open(Text.of(contestFile.getBytes(UTF_8)));

        try {
            for (Result result = solver.next(reader::next, withPath);
                    result != null;
                    result = solver.next(reader::next, withPath)) {
                answers.add(answer(result));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(answers);
    }

    private static Answer answer(Result result) {
        SearchResult solution = result.solution();
        if (solution == null) {
            throw new UnansweredCaseException(requireNonNull(result.fault()).withLine());
        }
        return new Answer(
                requireNonNull(result.entry().problem()).name(),
                solution.isPossible() ? OptionalInt.of(solution.moves()) : OptionalInt.empty(),
                requireNonNull(result.answer()),
                solution.path().stream()
                        .map(move -> new Answer.Step(move.piece(), move.vertex()))
                        .toList());
    }
}
