package bitwalk.job;

import static java.util.Objects.requireNonNull;

import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.job.engine.Sink;
import bitwalk.manifest.RunFiles;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.ParquetRowWriter;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.run.summary.Words;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.source.generated.Shares;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.work.State;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Writes {@code _dataset/}: a folder for each split, with just the columns that one would publish. An unanswered case is left out. */
public record DataSetSink(Shares shares) implements Sink<DataSetSink.Sizes> {
    /** How many cases each split has got. */
    public record Sizes(Map<String, Long> cases) implements State<Sizes> {
        @Override
        public void merge(Sizes later) {
            later.cases.forEach((split, count) -> cases.merge(split, count, Long::sum));
        }
    }

    @Override
    public Sizes empty() {
        return new Sizes(new HashMap<>());
    }

    @Override
    public List<Writer<Sizes>> writers(Draft draft) {
        boolean withPath = draft.request().path().isWanted();
        return List.of((task, sizes) -> new SplitWriter(task, sizes, withPath));
    }

    @Override
    public void finish(Sizes all, Draft draft, Outcome outcome) {
        Map<String, Long> sizes = new LinkedHashMap<>();
        shares.names().forEach(name -> sizes.put(name, all.cases.getOrDefault(name, 0L)));
        outcome.count("splits", sizes);
        outcome.lines(Outcome.Place.AFTER_VERDICTS)
                .line(
                        "Splits:",
                        sizes.entrySet().stream()
                                .map(split -> Words.number(split.getValue()) + " " + split.getKey())
                                .collect(Collectors.joining(", ", "", ", in " + RunFiles.DATA_SET + "/")));
    }

    /** A split gets no file without rows, since some libraries fail on one. */
    private static final class SplitWriter implements PartWriter {
        private final TaskAttempt task;
        private final Sizes sizes;
        private final Map<Column, String> titles = new LinkedHashMap<>(Map.of(Column.SOURCE, "id"));
        private final Map<String, PartWriter> files = new HashMap<>();
        private final Row published = new Row();
        private @Nullable ContestFile current;

        SplitWriter(TaskAttempt task, Sizes sizes, boolean withPath) {
            this.task = task;
            this.sizes = sizes;
            Stream.of(Column.INPUT, Column.ANSWER, Column.MOVES, Column.PATH)
                    .filter(column -> withPath || column != Column.PATH)
                    .forEach(column -> titles.put(column, column.title()));
        }

        @Override
        public void begin(ContestFile file) {
            current = file;
        }

        @Override
        public void write(Row row, @Nullable Result result) throws IOException {
            if (result == null || result.solution() == null) {
                return;
            }
            StringBuilder input = new StringBuilder();
            requireNonNull(current).write(requireNonNull(result.entry().value()), input);
            input.append(requireNonNull(result.entry().problem()).format().fileEnd());
            String id = row.valueOf(Column.SEED) + "-" + FileNames.stem(row.source()) + "-"
                    + result.entry().index();
            published
                    .clearCase()
                    .set(Column.SOURCE, id)
                    .set(Column.INPUT, input.toString())
                    .set(Column.ANSWER, row.text(Column.ANSWER))
                    .set(Column.PATH, row.text(Column.PATH));
            if (row.has(Column.MOVES)) {
                published.set(Column.MOVES, row.valueOf(Column.MOVES));
            }
            String split = requireNonNull(row.text(Column.SPLIT));
            if (sizes.cases.merge(split, 1L, Long::sum) == 1) {
                Location folder = task.files().child(RunFiles.DATA_SET).child(split);
                files.put(
                        split,
                        new ParquetRowWriter(task.storage(), RunFiles.parquetPart(folder, task.number()), titles));
            }
            requireNonNull(files.get(split)).write(published, null);
        }

        @Override
        public void close() throws IOException {
            IOUtils.close(files.values().toArray(Closeable[]::new));
        }
    }
}
