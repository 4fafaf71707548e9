package bitwalk.source.table;

import static java.util.Objects.requireNonNull;

import bitwalk.input.ReadOptions;
import bitwalk.source.Catalog;
import bitwalk.source.ContestFile;
import bitwalk.source.Notes;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.find.names.TableName;
import bitwalk.source.table.rows.AnswerStyle;
import bitwalk.source.table.rows.CellValues;
import bitwalk.source.table.rows.Header;
import bitwalk.source.table.rows.Segment;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.rows.TableSplit;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.work.Cluster;
import bitwalk.work.Work;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A table that has been read, and can be written again with new answers. */
public record ScannedTable(
        List<Split> splits,
        Notes notes,
        List<Split> answered,
        List<TableFile> parts,
        List<Header> headers,
        TableChoice choice,
        Map<TableName.Kind, AnswerStyle> styles)
        implements Catalog {
    private static final int FEW_CHANGES_ONE_IN = 16;

    /** A file as it was written again, under the name that it has in the table. */
    public record Written(String name, Location file) {}

    @Override
    public long files() {
        return splits.stream()
                .mapToLong(split -> split instanceof TableSplit rows ? rows.tests() : 1)
                .sum();
    }

    @Override
    public List<ContestFile.Name> names(Cluster cluster) throws IOException {
        List<Split> ranges =
                splits.stream().filter(TableSplit.class::isInstance).toList();
        List<List<ContestFile.Name>> byTask =
                cluster.run("naming", cluster.deal(ranges, Integer.MAX_VALUE), (some, worker) -> {
                    List<ContestFile.Name> names = new ArrayList<>();
                    SplitReader reader = new SplitReader(worker, ReadOptions.DEFAULT);
                    for (Split split : some) {
                        split.read(reader, file -> names.add(file.name()));
                    }
                    return names;
                });
        return byTask.stream().flatMap(List::stream).toList();
    }

    private @Nullable String answerName() {
        return headers.stream()
                .map(Header::answerName)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Its tests, with the column for paths in place of their answers. Refuses a column that can't take paths. */
    public List<Split> storedPaths(SparkCluster spark, ReadOptions reading, Location scratch) throws IOException {
        TableChoice paths = spelledAs(null).forPaths();
        if (requireNonNull(paths.outputColumn()).equalsIgnoreCase(choice.outputColumn())) {
            throw new RefusedException("the moves go to the column 'path', so the answers need another");
        }
        return new TableSource(spark, List.of(), List.of(), true, paths, false, reading).withText(parts, scratch);
    }

    public boolean hasAnswerColumn() {
        return answerName() != null;
    }

    public CellValues cellValues() {
        return new CellValues(parts.stream()
                .map(file -> new CellValues.AnswerType(
                        styleOf(file).ending(),
                        styleOf(file).isNumeric()
                                ? CellValues.Numbers.ANY
                                : headers.get(file.index()).numbers()))
                .toList());
    }

    /** A data set's README or {@code dataset_infos.json}, made true of the new table. */
    public String described(String name, String text, boolean withPaths) throws IOException {
        String withAnswers = new DatasetCard(spelledAs(null)).update(name, text);
        return withPaths ? new DatasetCard(spelledAs(null).forPaths()).update(name, withAnswers) : withAnswers;
    }

    /** Each format has its own, since only JSON tells numbers from text. */
    private AnswerStyle styleOf(TableFile file) {
        return styles.getOrDefault(file.kind(), new AnswerStyle());
    }

    /** Where the answer column must be added, it is spelled as in the file's other rows, or else as in the other files. */
    private TableChoice spelledAs(@Nullable String own) {
        String name = own != null ? own : answerName();
        return name == null ? choice : choice.withOutput(name);
    }

    /** Writes every file into an attempt's folder below {@code scratch}. */
    public List<Written> write(Cluster cluster, Changes changes, boolean withPaths, Location scratch)
            throws IOException {
        Map<Integer, List<Segment.Place>> places = new HashMap<>();
        // Rows that stay as they are take no longer to write than pieces take to join.
        for (Split split : withPaths || changes.count() > files() / FEW_CHANGES_ONE_IN ? splits : List.<Split>of()) {
            if (split instanceof TableSplit rows && rows.placeInText() != null) {
                places.computeIfAbsent(rows.table().index(), unused -> new ArrayList<>())
                        .add(rows.placeInText());
            }
        }
        List<List<TableRewrite>> byFile = new ArrayList<>();
        for (TableFile file : parts) {
            List<Segment.Place> starts = places.getOrDefault(file.index(), List.of());
            int cores = Math.max(1, cluster.cores() / parts.size());
            byFile.add(TableRewrite.piecesOf(file, fillsOf(file, changes, withPaths), starts, cores));
        }
        List<TableRewrite> all = byFile.stream().flatMap(List::stream).toList();
        Iterator<ByteRange> written = each(cluster, "writing", all, (piece, worker) -> piece.write(worker, scratch))
                .iterator();
        List<List<ByteRange>> pieces = byFile.stream()
                .map(some -> some.stream().map(piece -> written.next()).toList())
                .toList();
        List<List<ByteRange>> divided =
                pieces.stream().filter(some -> some.size() > 1).toList();
        List<Location> wholes = each(cluster, "writing", divided, (some, worker) -> {
            Location whole = worker.folder(scratch).child(some.get(0).file().name());
            worker.storage().write(whole, ByteRange.joined(worker.storage(), some));
            return whole;
        });
        Iterator<Location> joined = wholes.iterator();
        List<Written> files = new ArrayList<>();
        for (TableFile file : parts) {
            List<ByteRange> some = pieces.get(file.index());
            files.add(new Written(
                    file.name(), some.size() > 1 ? joined.next() : some.get(0).file()));
        }
        return files;
    }

    /** One result for each item, in order. A task takes many items. */
    static <T, R> List<R> each(Cluster cluster, String activity, List<T> items, Work<T, R> work) throws IOException {
        List<List<R>> byTask = cluster.run(activity, cluster.deal(items, TableFile.MOST_PER_TASK), (some, worker) -> {
            List<R> results = new ArrayList<>();
            for (T item : some) {
                results.add(work.run(item, worker));
            }
            return results;
        });
        return byTask.stream().flatMap(List::stream).toList();
    }

    private List<TableRewrite.Fill> fillsOf(TableFile file, Changes changes, boolean withPaths) {
        Header header = headers.get(file.index());
        TableChoice spelled = spelledAs(header.answerName());
        List<Changes.Run> answers = changes.of(file, Changes.Filled.ANSWERS);
        List<TableRewrite.Fill> fills = new ArrayList<>();
        if (!answers.isEmpty() || (header.has(Header.Role.INPUT) && !header.has(Header.Role.OUTPUT))) {
            fills.add(new TableRewrite.Fill(spelled, styleOf(file).isNumeric(), answers));
        }
        if (withPaths && header.has(Header.Role.INPUT)) {
            fills.add(new TableRewrite.Fill(spelled.forPaths(), false, changes.of(file, Changes.Filled.PATHS)));
        }
        return fills;
    }
}
