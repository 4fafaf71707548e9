package bitwalk.source.find.listing;

import bitwalk.source.find.names.Glob;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which files the user means.
 *
 * @param inputs the INPUT arguments
 * @param exclude globs for what is left out
 * @param pair rules such as {@code q*.x=r*.y}, for how inputs and their answers are named
 * @param answers the folder of the stored answers, unless they lie with the inputs
 * @param onlyMissing whether what has a stored answer is left alone
 * @param allowEmpty whether it is no fault if there turns out to be no input
 */
public record Selection(
        List<String> inputs,
        List<String> exclude,
        List<String> pair,
        @Nullable String answers,
        TableChoice table,
        boolean onlyMissing,
        boolean allowEmpty) {
    public Selection(
            List<String> inputs, List<String> exclude, List<String> pair, @Nullable String answers, TableChoice table) {
        this(inputs, exclude, pair, answers, table, false, false);
    }

    public static Selection of(List<String> inputs, @Nullable String answers) {
        return new Selection(inputs, List.of(), List.of(), answers, TableChoice.DEFAULT);
    }

    /** Some of the inputs, which need hold no table. */
    public Selection forFiles(List<String> paths) {
        return new Selection(paths, exclude, pair, answers, TableChoice.DEFAULT, onlyMissing, allowEmpty);
    }

    /** The value of {@code --exclude} that leaves out this one source and no other. */
    public static String exclusionOf(String source) {
        return (source.contains("/") ? "" : "./") + Glob.quote(source);
    }
}
