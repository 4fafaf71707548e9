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
import bitwalk.source.table.rows.NewColumn;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.rows.TableSplit;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import bitwalk.work.Worker;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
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
    /** A file as it was written again, under the name that it has in the table. */
    public record Written(String name, Location file) {}

    /** A file with no columns to fill is copied as it is. */
    private record Order(TableFile file, List<Fill> fills) {}

    private record Fill(TableChoice choice, boolean asNumbers, List<ByteRange> changes) {}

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
        return cluster
                .run("naming", cluster.deal(ranges, Integer.MAX_VALUE), (some, worker) -> {
                    List<ContestFile.Name> names = new ArrayList<>();
                    SplitReader reader = new SplitReader(worker, ReadOptions.DEFAULT);
                    for (Split split : some) {
                        split.read(reader, file -> names.add(file.name()));
                    }
                    return names;
                })
                .stream()
                .flatMap(List::stream)
                .toList();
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
        return name == null ? choice : new TableChoice(choice.inputColumn(), name, choice.idColumn(), choice.where());
    }

    /** Writes every file into an attempt's folder below {@code scratch}. */
    public List<Written> write(Cluster cluster, Changes changes, boolean withPaths, Location scratch)
            throws IOException {
        List<Order> orders = new ArrayList<>();
        for (TableFile file : parts) {
            orders.add(new Order(file, fillsOf(file, changes, withPaths)));
        }
        return cluster
                .run("writing", cluster.deal(orders, TableFile.MOST_PER_TASK), (some, worker) -> {
                    List<Written> written = new ArrayList<>();
                    for (Order order : some) {
                        Location target = worker.folder(scratch).child(Integer.toString(order.file.index()));
                        write(order, worker, target);
                        written.add(new Written(order.file.name(), target));
                    }
                    return written;
                })
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Fill> fillsOf(TableFile file, Changes changes, boolean withPaths) {
        Header header = headers.get(file.index());
        TableChoice spelled = spelledAs(header.answerName());
        List<ByteRange> answers = changes.of(file, Changes.Filled.ANSWERS);
        List<Fill> fills = new ArrayList<>();
        if (!answers.isEmpty() || (header.has(Header.Role.INPUT) && !header.has(Header.Role.OUTPUT))) {
            fills.add(new Fill(spelled, styleOf(file).isNumeric(), answers));
        }
        if (withPaths && header.has(Header.Role.INPUT)) {
            fills.add(new Fill(spelled.forPaths(), false, changes.of(file, Changes.Filled.PATHS)));
        }
        return fills;
    }

    private static void write(Order order, Worker worker, Location target) throws IOException {
        Storage storage = worker.storage();
        TableFile file = order.file;
        try (OutputStream out = new BufferedOutputStream(storage.create(target), 1 << 16)) {
            if (order.fills.isEmpty()) {
                try (InputStream in = file.blob().open(storage)) {
                    in.transferTo(out);
                }
            } else {
                rewrite(order, worker, out);
            }
        }
        file.blob().checkUnchanged(storage);
    }

    private static void rewrite(Order order, Worker worker, OutputStream out) throws IOException {
        TableFile file = order.file;
        List<Changes.Reader> readers = new ArrayList<>();
        try {
            List<NewColumn> columns = new ArrayList<>();
            for (Fill fill : order.fills) {
                Changes.Reader answers = new Changes.Reader(worker, fill.changes);
                readers.add(answers);
                columns.add(new NewColumn(fill.choice, answers, fill.asNumbers));
            }
            TableFormats.of(file).rewrite(worker.storage(), file, columns, out);
            for (Changes.Reader answers : readers) {
                answers.requireAllTaken();
            }
        } catch (IOException e) {
            file.blob().checkUnchanged(worker.storage());
            throw new IOException("can't write " + file.name() + " anew: " + Reason.of(e));
        } finally {
            readers.forEach(IOUtils::closeQuietly);
        }
    }
}
