package bitwalk.testing;

import bitwalk.input.Entry;
import bitwalk.judge.Judgement;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.run.summary.Statistics;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import bitwalk.solve.Verdict;
import bitwalk.text.Fault;
import java.util.List;

/** Rows that are findings, made without a run. */
public final class FindingRows {
    private FindingRows() {}

    public static Row invalid(String source, String cause) {
        Fault fault = Fault.invalid(1, cause);
        return Row.of(source, new Result(Entry.unreadable(fault), null, fault, 0, 0), PathNotation.NONE, "driver");
    }

    public static Row judged(String source, long index, Verdict verdict) {
        return new Row()
                .set(Column.SOURCE, source)
                .set(Column.CASE_INDEX, index)
                .set(Column.LINE, index)
                .set(Column.ANSWER, "2")
                .judged(new Judgement(verdict, "3", null, null));
    }

    /** Each number gives another cause, since letters are never blanked. */
    public static Row ofCause(String source, int number) {
        return invalid(source, "cause " + (char) ('a' + number / 26) + (char) ('a' + number % 26));
    }

    public static Statistics statistics(List<Row> rows) {
        Statistics statistics = new Statistics();
        rows.forEach(statistics::add);
        return statistics;
    }
}
