package bitwalk.api.sql;

import bitwalk.api.UnansweredCaseException;
import bitwalk.input.UnreadableException;
import bitwalk.text.Fault;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** {@code answer} and {@code try_answer}: what a contest solution prints. */
record AnswerFunction(Arguments arguments, Unanswered unanswered) implements ContestFunction<UTF8String> {
    /** What an input with an unanswered case gives. */
    enum Unanswered {
        FAIL,
        NULL
    }

    @Override
    public DataType resultType() {
        return DataTypes.StringType;
    }

    @Override
    public @Nullable UTF8String produceResult(InternalRow values) {
        if (arguments.anyNull(values)) {
            return null;
        }
        StringBuilder answers = new StringBuilder();
        Fault fault;
        try {
            fault = TaskSolver.current().solve(arguments, values, result -> {
                answers.append(result.answer()).append('\n');
                return result.fault();
            });
        } catch (UnreadableException e) {
            fault = e.at(1);
        }
        if (fault != null && unanswered == Unanswered.FAIL) {
            throw new UnansweredCaseException(
                    fault.withLine() + " (to find such inputs, look for those whose try_answer is null)");
        }
        return fault == null ? UTF8String.fromString(answers.toString()) : null;
    }

    /** Spark shows this in query plans. */
    @Override
    public String toString() {
        return name();
    }
}
