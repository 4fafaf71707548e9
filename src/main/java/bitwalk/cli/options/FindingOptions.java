package bitwalk.cli.options;

import bitwalk.source.find.listing.Selection;
import bitwalk.source.find.listing.TableChoice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which files below the INPUTs are read and how they pair, and which columns and rows of a table. */
public final class FindingOptions {
    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            description = "Leave out the matching paths below an INPUT. May be repeated.")
    private List<String> exclude = new ArrayList<>();

    @Option(
            names = "--pair",
            paramLabel = "IN=ANSWER",
            description = "How inputs and their answers are named, such as 'q*.x=r*.y'. May be repeated.")
    private List<String> pair = new ArrayList<>();

    @Option(
            names = "--input-column",
            paramLabel = "NAME",
            description = "A table's column with the contest files. Dots reach into structs and lists. Default: input.")
    private @Nullable String inputColumn;

    @Option(
            names = "--output-column",
            paramLabel = "NAME",
            description = "A table's column with the stored answers. Default: output, beside the inputs.")
    private @Nullable String outputColumn;

    @Option(
            names = "--id-column",
            paramLabel = "NAME",
            description = "A table's column that names its rows. Default: source, or else FILE#ROW.")
    private @Nullable String idColumn;

    @Option(
            names = "--where",
            paramLabel = "SQL",
            description = "Solve only the rows of a table that meet this condition.")
    private @Nullable String where;

    @Option(
            names = "--cell-columns",
            paramLabel = "FIRST..LAST",
            description = "A table's columns with a board's tiles, one for each cell.")
    private @Nullable String cellColumns;

    @Option(names = "--allow-empty", description = "If there is no input, write a run of no rows and exit with 0.")
    private boolean allowEmpty;

    public Selection selection(List<String> inputs, @Nullable String answers, boolean onlyMissing) {
        String[] cells = cellColumns == null ? null : cellColumns.split("\\.\\.", -1);
        if (cells != null && (cells.length != 2 || inputColumn != null)) {
            throw new UsageException("--cell-columns takes two names, as in 0..8, in place of --input-column");
        }
        TableChoice table = cells == null
                ? new TableChoice(inputColumn, outputColumn, idColumn, where, null)
                : new TableChoice(cells[0], outputColumn, idColumn, where, cells[1]);
        return new Selection(inputs, exclude, pair, answers, table, onlyMissing, allowEmpty);
    }
}
