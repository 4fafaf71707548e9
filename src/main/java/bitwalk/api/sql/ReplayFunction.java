package bitwalk.api.sql;

import static java.util.Objects.requireNonNull;

import bitwalk.api.UnansweredCaseException;
import bitwalk.input.UnreadableException;
import bitwalk.judge.Judgement;
import bitwalk.judge.path.Claim;
import bitwalk.judge.path.MoveReader;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import bitwalk.text.Fault;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** {@code replay}: how some moves fare on one case. */
record ReplayFunction(Arguments arguments) implements ContestFunction<InternalRow> {
    private static final CaseStruct STRUCT =
            new CaseStruct(List.of(Column.OUTCOME, Column.CLAIMED_MOVES, Column.FIRST_BAD_MOVE, Column.MOVES), false);

    @Override
    public DataType resultType() {
        return STRUCT.type();
    }

    @Override
    public @Nullable InternalRow produceResult(InternalRow values) {
        if (arguments.anyNull(values)) {
            return null;
        }
        List<Result> cases = new ArrayList<>();
        Fault fault;
        try {
            fault = TaskSolver.current().solve(arguments, values, result -> {
                cases.add(result);
                return cases.size() == 1
                        ? result.fault()
                        : Fault.invalid(result.entry().line(), "replay takes one case, and this is a second");
            });
        } catch (UnreadableException e) {
            fault = e.at(1);
        }
        if (fault != null || cases.isEmpty()) {
            throw new UnansweredCaseException(
                    fault == null ? "replay takes one case, and the input has none" : fault.withLine());
        }
        Result result = cases.get(0);
        Claim claim = MoveReader.STORED.read(
                requireNonNull(result.entry().problem()),
                requireNonNull(result.entry().value()),
                arguments.moves(values));
        return STRUCT.of(Row.of("", result, PathNotation.NONE, "")
                .judged(Judgement.of(claim, requireNonNull(result.solution()).moves())));
    }

    /** Spark shows this in query plans. */
    @Override
    public String toString() {
        return name();
    }
}
