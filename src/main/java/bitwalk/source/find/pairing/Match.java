package bitwalk.source.find.pairing;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.NameRule;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import java.util.Comparator;
import java.util.List;

/** A file that could be an input's answer, by its name. */
record Match(Location input, Node file, NameRule name) {
    private static final List<String> ENDINGS = List.of(".ans", ".out", ".a");

    /** Among the files of one folder: unpacked ones first, then by their endings, and lower case before any other. */
    static final Comparator<Match> ORDER = Comparator.comparing(
                    (Match match) -> match.name instanceof NameRule.WholeName)
            .thenComparing(match -> FileNames.hasExtension(match.file.name(), ".gz"))
            .thenComparingInt(Match::rank);

    boolean isBeside() {
        return file.location().parent().equals(input.parent());
    }

    boolean hasSameCase() {
        return file.name().equals(name.applyTo(input.name()));
    }

    /** Whether it is named as most judges name answers. Swapped words are less sure, since they may come by chance. */
    boolean isUsual() {
        return hasSameCase()
                && (!(name instanceof WordSwap swap) || swap.words().isEmpty() || isOutputName());
    }

    /** {@code output07.txt} for {@code input07.txt}. */
    boolean isOutputName() {
        return FileNames.withoutGzip(file.name()).equals(NameRule.outputName(input.name()));
    }

    /** In the input's own folder, a file with the same name or an input's extension is no answer. */
    boolean isPossible() {
        return !isBeside()
                || !(name instanceof WordSwap swap)
                || isOutputName()
                || (!swap.words().isEmpty() && !Conventions.hasInputExtension(file.name()));
    }

    private int rank() {
        if (!(name instanceof NameRule.Ending ending)) {
            return ENDINGS.size() + (isOutputName() ? 0 : 1);
        }
        int lower = ENDINGS.indexOf(FileNames.extension(file.name()));
        return ENDINGS.contains(FileNames.withoutGzip(ending.ending())) ? lower : 2 * ENDINGS.size() + lower;
    }
}
