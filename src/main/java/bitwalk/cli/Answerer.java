package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.problem.SearchResult;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.search.Memory;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.CaseStream;
import bitwalk.solve.GoalHint;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import bitwalk.text.Fault;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stands in for a contest solution: answers a stream of cases line by line, and stops at the first that it can't. */
final class Answerer extends OneFile {

    private final CaseReader reader;
    private final CaseSolver solver;
    private final PathNotation notation;
    private final OutputStream out;
    private final GoalHint goalHint = new GoalHint();

    Answerer(@Nullable String file, ReadOptions options, PathNotation notation, CaseLimit limit, Streams streams) {
        super(file, streams);
        this.reader = new CaseReader(options);

        this.solver = CaseSolver.untimed(new Budget(Memory.shareOfHeap(1), limit));
        this.notation = notation;
        this.out = new BufferedOutputStream(streams.out(), 1 << 16);
    }

    @Override
    @Nullable
    Fault read(InputStream in, List<Fault> warnings) throws IOException {
        Fault fault = answerAll(in);
        warnings.addAll(reader.warnings());
        goalHint.warning().ifPresent(streams::warn);
        return fault;
    }

    private @Nullable Fault answerAll(InputStream in) throws IOException {
        CaseStream cases = this::next;
        long line = 1;
        try {
            Text text = Text.ofPipe(in, out);
            reader.open(text);
            for (Result result = solver.next(cases, notation.isWanted());
                    result != null;
                    result = solver.next(cases, notation.isWanted())) {
                if (result.fault() != null) {
                    return result.fault();
                }
                line = result.entry().line();
                goalHint.add(result);
                print(result);
            }
            text.verify();
            return null;

        } catch (UnreadableException e) {
            return e.at(line);
        } finally {
            out.flush();
        }
    }

    /** The answers so far go out before a search that may be long. */
    private @Nullable Entry next() throws IOException {
        Entry entry = reader.next();
        if (entry != null && entry.value() != null && entry.value().mayTakeLong()) {
            out.flush();
        }
        return entry;
    }

    private void print(Result result) throws IOException {
        SearchResult solution = requireNonNull(result.solution());
        out.write(requireNonNull(result.answer()).getBytes(UTF_8));
        if (!solution.path().isEmpty()) {
            out.write((" " + notation.textOf(result)).getBytes(UTF_8));
        }
        out.write('\n');
    }
}
