package bitwalk.report;

import bitwalk.run.summary.Scores;
import bitwalk.run.summary.Tally;
import bitwalk.run.summary.Words;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The outcomes of claimed moves, with a line for each band of true lengths and one for all. */
record ScoreTable(
        List<String> outcomes, List<Line> lines, @Nullable String detours) {
    private static final int MOST_LINES = 20;

    record Line(String name, List<String> counts) {}

    /** Null unless the run has scored the moves of one solution, or stored ones. */
    static @Nullable ScoreTable of(Tally tally) {
        Scores scores = tally.scores();
        if (scores.isEmpty() || tally.solutions() > 1) {
            return null;
        }
        List<Line> lines = Stream.concat(
                        scores.bands(MOST_LINES).stream(), Stream.of(new Scores.Band("all", scores.byName())))
                .map(band -> new Line(
                        band.name(),
                        band.counts().values().stream().map(Words::number).toList()))
                .toList();
        return new ScoreTable(
                List.copyOf(scores.byName().keySet()), lines, StringUtils.defaultIfEmpty(scores.detours(), null));
    }
}
