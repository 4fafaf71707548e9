package bitwalk.source.table;

import bitwalk.input.ReadOptions;
import bitwalk.source.Catalog;
import bitwalk.source.ContestFile;
import bitwalk.source.RefusedSplit;
import bitwalk.source.Skip;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.find.InputFile;
import bitwalk.source.find.TableChoice;
import bitwalk.spark.Packed;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.text.Fault;
import bitwalk.work.Warnings;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Table files whose rows hold contest files. Each is read once, and the few columns that we need are copied to the scratch
 * folder. From there any task can read any range of rows, however large a row group or a compressed file is.
 *
 * @param onlyMissing whether tests with a stored answer are left out
 */
public record TableSource(
        SparkWorkers spark, List<InputFile> files, TableChoice choice, boolean onlyMissing, ReadOptions reading)
        implements Source {
    static final int MOST_FILES_PER_TASK = 1000;

    @Override
    public Catalog split(Workers workers, Location scratch, Grain grain) throws IOException {
        List<TableFile> tables = tables();
        List<Header> headers = headers(tables);
        MissingColumns.refuse(tables, headers, choice, Set.of());
        return scan(tables, headers, scratch, grain).catalog();
    }

    /** Splits a table that is to be written again. It need not have the answers' column yet. */
    public ScannedTable splitToRewrite(Location scratch, Grain grain) throws IOException {
        List<TableFile> tables = tables();
        List<Header> headers = headers(tables);
        MissingColumns.refuse(tables, headers, choice, Set.of(Header.Role.OUTPUT));
        for (TableFile table : tables) {
            String why = headers.get(table.index()).unwritable();
            if (why != null) {
                throw new RefusedException(table.name() + ": " + why + "; --output-column can name another");
            }
        }
        return scan(tables, headers, scratch, grain);
    }

    private List<TableFile> tables() {
        return IntStream.range(0, files.size())
                .mapToObj(
                        i -> new TableFile(i, files.get(i).name(), files.get(i).blob()))
                .toList();
    }

    private List<Header> headers(List<TableFile> tables) throws IOException {
        TableChoice columns = choice;
        List<Header> headers = new ArrayList<>();
        spark.run("reading", spark.deal(tables, MOST_FILES_PER_TASK), (some, worker) -> {
                    List<Header> read = new ArrayList<>();
                    for (TableFile table : some) {
                        read.add(table.format().header(worker.storage(), table, columns));
                    }
                    return read;
                })
                .forEach(headers::addAll);
        return headers;
    }

    private ScannedTable scan(List<TableFile> tables, List<Header> headers, Location scratch, Grain grain)
            throws IOException {
        List<Split> splits = new ArrayList<>();
        Map<String, List<TableFile>> bySchema = new LinkedHashMap<>();
        for (TableFile table : tables) {
            Header header = headers.get(table.index());
            if (header.trouble() == null) {
                bySchema.computeIfAbsent(header.schema(), unused -> new ArrayList<>())
                        .add(table);
            } else {
                splits.add(new RefusedSplit(new ContestFile.Name(table.name()), Fault.invalid(1, header.trouble())));
            }
        }

        RowCopier copier = new RowCopier(Packed.of(tables), scratch, grain.mostSplits(spark), onlyMissing, reading);
        List<RowSplit> ranges = new ArrayList<>();
        Map<Skip, Long> skipped = Map.of();
        AnswerStyle style = new AnswerStyle();
        for (Map.Entry<String, List<TableFile>> alike : bySchema.entrySet()) {
            for (RowCopier.Copied copied : alike.getKey().isEmpty()
                    ? TextScan.run(spark, alike.getValue(), choice, copier)
                    : new ParquetScan(alike.getKey(), choice).run(spark, alike.getValue(), copier)) {
                ranges.addAll(copied.splits());
                skipped = Skip.sum(skipped, copied.skipped());
                style.merge(copied.style());
            }
        }
        ranges.sort(RowSplit.ORDER);
        long contestFiles =
                splits.size() + ranges.stream().mapToLong(RowSplit::tests).sum();
        splits.addAll(ranges);
        Catalog catalog =
                new Catalog(splits, contestFiles, skipped, 0, List.of(), new Warnings(), new RowNames(ranges));
        return new ScannedTable(catalog, tables, headers, choice, style);
    }

    private record RowNames(List<RowSplit> ranges) implements Catalog.Names {
        @Override
        public List<ContestFile.Name> list(Workers workers) throws IOException {
            return workers.run("naming", workers.deal(ranges, Integer.MAX_VALUE), RowSplit::names).stream()
                    .flatMap(List::stream)
                    .toList();
        }
    }
}
