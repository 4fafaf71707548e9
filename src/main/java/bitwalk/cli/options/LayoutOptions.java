package bitwalk.cli.options;

import bitwalk.input.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** How leniently files are read. */
public class LayoutOptions {
    @Option(
            names = "--strict",
            description = "Validate: anything outside the contest's promises and exact layout is invalid.")
    boolean strict;

    @Option(names = "--skip-count", description = "Drop each file's first number, a count of cases.")
    boolean skipCount;

    @Option(
            names = "--skip-lines",
            paramLabel = "N",
            converter = LineCount.class,
            description = "Drop each file's first N lines. With 0, the first line is no header.")
    @Nullable
    Integer skipLines;

    public ReadOptions reading(@Nullable String problem, boolean goalStated) {
        return new ReadOptions(problem, strict, skipCount, skipLines, false, goalStated);
    }

    static final class LineCount implements CommandLine.ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return text.equals("0") ? Integer.valueOf(0) : new AtLeastOne().convert(text);
        }
    }
}
