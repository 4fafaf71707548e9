package bitwalk.cli.options;

import bitwalk.source.find.listing.Selection;
import bitwalk.source.find.listing.TableChoice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Which files below the INPUTs are read and how they pair, and which columns and rows of a table. */
public final class FindingOptions {
    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            description = "Leave out the matching paths below an INPUT. May be repeated.")
    List<String> exclude = new ArrayList<>();

    @Option(
            names = "--pair",
            paramLabel = "IN=ANSWER",
            description = "How inputs and their answers are named, such as 'q*.x=r*.y'. May be repeated.")
    List<String> pair = new ArrayList<>();

    @Option(
            names = "--input-column",
            paramLabel = "NAME",
            description = "A table's column with the contest files. Dots reach into structs and lists. Default: input.")
    @Nullable
    String inputColumn;

    @Option(
            names = "--output-column",
            paramLabel = "NAME",
            description = "A table's column with the stored answers. Default: output, beside the inputs.")
    @Nullable
    String outputColumn;

    @Option(
            names = "--id-column",
            paramLabel = "NAME",
            description = "A table's column that names its rows. Default: source, or else FILE#ROW.")
    @Nullable
    String idColumn;

    @Option(
            names = "--where",
            paramLabel = "SQL",
            description = "Solve only the rows of a table that meet this condition.")
    @Nullable
    String where;

    @Option(
            names = "--cell-columns",
            paramLabel = "FIRST..LAST",
            description = "A table's columns with a board's tiles, one for each cell.")
    @Nullable
    String cellColumns;

    @Option(names = "--allow-empty", description = "If there is no input, write a run of no rows and exit with 0.")
    boolean allowEmpty;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    public Selection selection(List<String> inputs) {
        return selection(inputs, null, false);
    }

    public Selection selection(List<String> inputs, @Nullable String answers, boolean onlyMissing) {
        String[] cells = cellColumns == null ? null : cellColumns.split("\\.\\.", -1);
        if (cells != null && (cells.length != 2 || inputColumn != null)) {
            throw new ParameterException(
                    spec.commandLine(), "--cell-columns takes two names, as in 0..8, in place of --input-column");
        }
        return new Selection(
                inputs,
                exclude,
                pair,
                answers,
                new TableChoice(
                        cells == null ? inputColumn : cells[0],
                        outputColumn,
                        idColumn,
                        where,
                        cells == null ? null : cells[1]),
                onlyMissing,
                allowEmpty);
    }
}
