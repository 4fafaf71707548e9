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

    public Selection selection(List<String> inputs) {
        return selection(inputs, null, false);
    }

    public Selection selection(List<String> inputs, @Nullable String answers, boolean onlyMissing) {
        return new Selection(
                inputs,
                exclude,
                pair,
                answers,
                new TableChoice(inputColumn, outputColumn, idColumn, where),
                onlyMissing);
    }
}
