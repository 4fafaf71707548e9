package bitwalk.source.table;

import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.source.Catalog;
import bitwalk.source.ContestFile;
import bitwalk.source.Notes;
import bitwalk.source.RefusedSplit;
import bitwalk.source.Skip;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.find.InputFile;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.find.names.TableName;
import bitwalk.source.table.parquet.ParquetFormat;
import bitwalk.source.table.parquet.ParquetScan;
import bitwalk.source.table.rows.AnswerStyle;
import bitwalk.source.table.rows.Header;
import bitwalk.source.table.rows.RowCopier;
import bitwalk.source.table.rows.SegmentScan;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.rows.TableSplit;
import bitwalk.source.table.text.TextFormat;
import bitwalk.source.table.text.TextScan;
import bitwalk.spark.Packed;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.text.Fault;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Table files whose rows hold contest files. Any task can read any range of rows: from the file itself where {@link SegmentScan}
 * finds that cheap, and else from a copy of the few columns that we need, in the scratch folder.
 *
 * @param exported the copies of Delta and Iceberg tables
 * @param rewriting whether the table will be written again, and so need not have the answers' column yet
 * @param onlyMissing whether tests with a stored answer are left out
 */
public record TableSource(
        SparkCluster spark,
        List<InputFile> files,
        List<TableFile> exported,
        boolean rewriting,
        TableChoice choice,
        boolean onlyMissing,
        ReadOptions reading)
        implements Source {

    @Override
    public Catalog split(Cluster cluster, Location scratch, Grain grain) throws IOException {

        List<TableFile> found = new ArrayList<>();
        files.forEach(file -> found.add(new TableFile(found.size(), file.name(), file.blob())));
        found.addAll(exported);
        List<Header> all = headers(found, rewriting);
        Set<Integer> side = MissingColumns.sideFiles(files, all);
        List<TableFile> tables = new ArrayList<>();
        List<Header> headers = new ArrayList<>();
        Notes notes = new Notes();
        for (int i = 0; i < found.size(); i++) {
            TableFile file = found.get(i);
            Header header = all.get(i);
            if (side.contains(i)) {
                notes.skip(Skip.SIDE_FILE, file.name());
            } else {
                tables.add(file.numbered(tables.size()));
                headers.add(header);
            }
        }
        MissingColumns.refuse(tables, headers, choice, rewriting ? Set.of(Header.Role.OUTPUT) : Set.of());
        for (TableFile table : tables) {
            String why = headers.get(table.index()).unwritable();
            if (rewriting && why != null) {
                throw new RefusedException(table.rowsOf() + ": " + why + "; --output-column can name another");
            }
        }
        return scan(tables, headers, notes, scratch, grain);
    }

    /** The tests of those files that have the output column, which must be one of text. */
    List<Split> withText(List<TableFile> tables, Location scratch) throws IOException {
        List<Header> headers = headers(tables, true);
        for (TableFile table : tables) {
            Header header = headers.get(table.index());
            if (header.unwritable() != null || header.numbers() != null) {
                throw new RefusedException(
                        table.rowsOf() + " has a column '" + choice.outputColumn() + "' that can't take the moves");
            }
        }
        return headers.stream().allMatch(header -> header.answerName() == null)
                ? List.of()
                : scan(tables, headers, new Notes(), scratch, new Grain(spark.cores(), Unit.CASE))
                        .splits();
    }

    private List<Header> headers(List<TableFile> tables, boolean rewriting) throws IOException {
        TableChoice columns = choice;
        return ScannedTable.each(spark, "reading", tables, (table, worker) -> {
            if (table.blob().isLfsPointer(worker.storage())) {
                return Header.unreadable("it is " + Text.LFS_POINTER);
            }
            return table.kind() == TableName.Kind.PARQUET
                    ? ParquetFormat.header(worker.storage(), table, columns)
                    : TextFormat.of(table).header(worker.storage(), table, columns, rewriting);
        });
    }

    private ScannedTable scan(List<TableFile> tables, List<Header> headers, Notes notes, Location scratch, Grain grain)
            throws IOException {
        List<Split> splits = new ArrayList<>();
        Map<Schema, List<TableFile>> bySchema = new LinkedHashMap<>();
        for (TableFile table : tables) {
            Header header = headers.get(table.index());
            if (header.trouble() == null) {
                boolean needsSql = choice.where() != null || header.segments().isEmpty();
                bySchema.computeIfAbsent(
                                new Schema(table.kind(), needsSql ? header.schema() : null),
                                unused -> new ArrayList<>())
                        .add(table);
            } else {
                splits.add(new RefusedSplit(new ContestFile.Name(table.name()), Fault.invalid(1, header.trouble())));
            }
        }

        RowCopier copier = new RowCopier(Packed.of(tables), scratch, grain.mostSplits(spark), onlyMissing, reading);
        List<TableSplit> ranges = new ArrayList<>();
        List<Split> answered = new ArrayList<>();

        Map<TableName.Kind, AnswerStyle> styles = new HashMap<>();
        for (Map.Entry<Schema, List<TableFile>> alike : bySchema.entrySet()) {
            Schema schema = alike.getKey();
            AnswerStyle style = styles.computeIfAbsent(schema.kind, unused -> new AnswerStyle());
            List<SegmentScan.Order> segments = alike.getValue().stream()
                    .flatMap(table -> headers.get(table.index()).segments().stream()
                            .map(segment -> new SegmentScan.Order(table, segment)))
                    .toList();
            for (RowCopier.Copied copied : schema.json == null
                    ? SegmentScan.run(spark, segments, copier, grain.unit() == Unit.CASE && !onlyMissing)
                    : schema.json.isEmpty()
                            ? TextScan.run(spark, alike.getValue(), choice, copier)
                            : new ParquetScan(schema.json, choice).run(spark, alike.getValue(), copier)) {
                ranges.addAll(copied.splits());
                answered.addAll(copied.answered());
                notes.merge(copied.notes());
                style.merge(copied.style());
            }
        }
        ranges.sort(TableSplit.ORDER);
        splits.addAll(ranges);
        return new ScannedTable(splits, notes, answered, tables, headers, choice, styles);
    }

    /** Files that have the same are read together. It has no {@code json} if they are read without Spark SQL. */
    private record Schema(TableName.Kind kind, @Nullable String json) {}
}
