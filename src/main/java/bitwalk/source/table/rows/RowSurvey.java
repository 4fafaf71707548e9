package bitwalk.source.table.rows;

import static java.util.Objects.requireNonNull;

import bitwalk.source.Notes;
import bitwalk.source.Splitter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a first pass has found in a segment that is read in place, or in a chunk of one: where tasks can start, and what the rows cost.
 * Once a thousand rows have been quick to solve, with their answers in one style, it looks at just a sample of the rest.
 *
 * @param following the first row after the chunk; null at the segment's end
 */
record RowSurvey(List<Splitter.Range<Segment.Place>> ranges, AnswerStyle style, Segment.@Nullable Place following) {
    private static final int FIRST_READ = 1000;

    /** A prime, so that the sample keeps in step with no pattern of the rows. */
    private static final int SAMPLED_ONE_IN = 61;

    /** Null if a row has a list of tests, which tasks may have to share. */
    static @Nullable RowSurvey of(SegmentReader rows, RowCopier copier) throws IOException {
        AnswerStyle style = new AnswerStyle();
        TableRecord record = rows.next(0, Long.MAX_VALUE);
        if (record == null) {
            return new RowSurvey(List.of(), style, rows.following());
        }
        RowEfforts efforts = new RowEfforts(copier.reading());
        Splitter<Segment.Place> splitter = new Splitter<>(copier.mostSplits(), 0, rows.place());
        long tests = 0;
        for (int weight = 1; record != null; record = rows.next(weight - 1, Long.MAX_VALUE)) {
            if (record.tests().size() > 1) {
                return null;
            }
            for (TableTest test : record.tests()) {
                splitter.add(rows.place(), weight, weight * efforts.of(test, weight > 1));
                if (test.hasAnswer()) {
                    style.add(requireNonNull(test.output()), record.numeric(), weight);
                }
                tests += weight;
            }
            boolean even = tests > FIRST_READ && !efforts.metCostly() && style.isUniformIn(tests);
            weight = even ? SAMPLED_ONE_IN : 1;
        }
        return new RowSurvey(splitter.ranges(), style, rows.following());
    }

    /**
     * One survey from those of a segment's chunks, all but the first of which began at a guess. A guess is right if the chunk before has
     * come to the same place. Null if one is wrong, or a chunk has no survey.
     */
    static @Nullable RowSurvey joined(List<List<RowSurvey>> chunks) {
        List<Splitter.Range<Segment.Place>> ranges = new ArrayList<>();
        AnswerStyle style = new AnswerStyle();
        Segment.Place reached = null;
        for (int i = 0; i == 0 || reached != null; i++) {
            if (chunks.get(i).isEmpty()) {
                return null;
            }
            RowSurvey chunk = chunks.get(i).get(0);
            Segment.Place guess = chunk.ranges.isEmpty()
                    ? chunk.following
                    : chunk.ranges.get(0).from();
            long shift = reached == null || guess == null ? 0 : reached.row() - guess.row();
            if (reached != null && (guess == null || !guess.shifted(shift).equals(reached))) {
                return null;
            }
            chunk.ranges.forEach(range -> ranges.add(range.shifted(from -> from.shifted(shift))));
            style.merge(chunk.style);
            reached = chunk.following == null ? null : chunk.following.shifted(shift);
        }
        return new RowSurvey(ranges, style, null);
    }

    /** It must be of the whole segment. */
    RowCopier.Copied splitsOf(TableFile table, Segment segment) {
        List<TableSplit> splits = new ArrayList<>();
        for (int i = 0; i < ranges.size(); i++) {
            Splitter.Range<Segment.Place> range = ranges.get(i);
            long end = i + 1 < ranges.size()
                    ? requireNonNull(ranges.get(i + 1).from()).row()
                    : Long.MAX_VALUE;
            splits.add(new RowRange(table, segment, requireNonNull(range.from()), end, range.items(), range.effort()));
        }
        return new RowCopier.Copied(splits, List.of(), new Notes(), style);
    }
}
