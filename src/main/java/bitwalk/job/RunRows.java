package bitwalk.job;

import bitwalk.manifest.RunFiles;
import bitwalk.manifest.Standing;
import bitwalk.manifest.Standings;
import bitwalk.run.commit.Committer;
import bitwalk.run.commit.SharedFolderProbe;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.RowReader;
import bitwalk.run.summary.Statistics;
import bitwalk.solve.Verdict;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.work.Work;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.TaskCompletionListener;

/** A finished run, whose rows the executors read. */
public record RunRows(SparkCluster spark, RunFiles run) {
    /** Finishes an interrupted overwrite of the run, if there is one. Nothing else here changes a file. */
    public static RunRows open(SparkCluster spark, String folder) throws IOException {
        Location location = spark.storage().locate(folder);
        Committer.restoreIfInterrupted(spark.storage(), location);
        return new RunRows(spark, RunFiles.open(spark.storage(), location));
    }

    /** For {@code report}. */
    public Statistics statistics() throws IOException {
        Standings standings = run.manifest().standings();
        Map<String, Set<Verdict>> excuses = standings == null ? new HashMap<>() : standings.excuses();
        List<Statistics> parts = eachPart(Column.narrow(), (rows, worker) -> {
            Statistics statistics = new Statistics();
            rows.forEachRemaining(row -> statistics.add(
                    excuses.getOrDefault(row.text(Column.SOLUTION), Collections.emptySet())
                                    .contains(row.verdict())
                            ? row.excused()
                            : row));
            return statistics;
        });
        return parts.stream().reduce(new Statistics(), Statistics::merge);
    }

    /** The names of the solutions that it tested. A run that names none has the one name "". */
    public List<String> solutions() {
        Standings standings = run.manifest().standings();
        return standings == null
                ? List.of("")
                : standings.solutions().stream()
                        .filter(Standing::ran)
                        .map(Standing::name)
                        .toList();
    }

    /** Runs a task for each of a few lists of its parts, in their order. */
    public <R> List<R> eachHand(Work<List<Stat>, R> work) throws IOException {
        requireSeen();
        return spark.run("reading", spark.deal(run.parts(), Integer.MAX_VALUE), work);
    }

    private void requireSeen() throws IOException {
        new SharedFolderProbe(run.folder().child(RunFiles.MANIFEST), run.folder()).requireSeen(spark);
    }

    /** Runs a task for each of its parts, on these columns of its rows. */
    public <R> List<R> eachPart(List<Column> columns, Work<Iterator<Row>, R> work) throws IOException {
        requireSeen();
        return spark.run("reading", read(run.parts(), columns), work);
    }

    /** Only for parts that tasks have read before. */
    public JavaRDD<Row> read(List<Stat> parts, List<Column> columns) throws IOException {
        SparkCluster.Handle handle = spark.handle();
        return spark.spread(parts).flatMap(part -> {
            RowReader reader = RowReader.open(handle.worker().storage(), part, columns);
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> Uncheck.run(reader::close));
            return Stream.iterate(reader.next(), Objects::nonNull, previous -> Uncheck.get(reader::next))
                    .iterator();
        });
    }
}
