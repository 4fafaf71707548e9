package bitwalk.problem;

import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A problem's text format. */
public interface Format {
    /** A graph past its problem's limit is stepped over up to this size, so that the cases after it are answered. */
    int MAX_SKIPPED_VERTICES = 4096;

    static Fault tooManyVertices(long line, int vertices, int limit) {
        return Fault.pastLimit(line, vertices + " vertices; the limit is " + limit);
    }

    /**
     * Reads one case, which begins at the next token. If a fault still lets the reader find the case's end, it is noted
     * with {@link TokenReader#flaw}. Any other fault is thrown.
     *
     * @return the case, or null after a flaw
     */
    @Nullable
    Case read(TokenReader tokens) throws IOException, BadInputException;

    /**
     * A quicker way past a case, for a format that has one. It may pass only a case that {@link #read} would read to the
     * same place without throwing, whatever follows it.
     *
     * @return the case's {@link Case#effort}; or 0 if the case must be read, for which the caller goes back to its start
     */
    default long skip(TokenReader tokens) throws IOException, BadInputException {
        return 0;
    }

    /** Cases that were passed together. */
    record Run(int cases, long effort) {
        public static final Run NONE = new Run(0, 0);
    }

    /** As {@link #skip}, for any number of cheap cases that end before an offset. It moves past those, and no further. */
    default Run skipRun(TokenReader tokens, long limit) {
        return Run.NONE;
    }

    /** Moves past what may stand between two cases, and tells whether anything follows. */
    default boolean hasNext(TokenReader tokens) throws IOException {
        return tokens.hasNext();
    }

    /**
     * Which of its layouts a file has, for a format whose cases can't be read without knowing. The reader stands before the
     * first case, and is left there.
     */
    default String layoutOf(TokenReader tokens) throws IOException, BadInputException {
        return "";
    }

    /** This format for the cases of a file of which {@link #layoutOf} gave this name. */
    default Format inLayout(String name) {
        return this;
    }

    /** Whether a file's first line is a valid case and a table's header alike. The reader is left before it. */
    default boolean mayBeHeader(TokenReader tokens) throws IOException {
        return false;
    }

    /** Whether the next line may belong to a case, and so is no title. This may read up to the line's end. */
    default boolean claimsLine(TokenReader tokens) throws IOException {
        return !TitleLine.isNext(tokens);
    }

    /** Whether lines that it doesn't {@linkplain #claimsLine claim} may follow the last case. */
    default boolean allowsTrailingText() {
        return false;
    }

    /** How strongly a first line that holds this many numbers suggests this format. The highest is tried first. */
    int affinity(int numbersOnFirstLine);

    /** The token that closes a file, if the format has one. */
    default Optional<String> endMark() {
        return Optional.empty();
    }

    /** The end mark with its line end, or nothing. */
    default String fileEnd() {
        return endMark().map(mark -> mark + "\n").orElse("");
    }

    /** A whole contest file. */
    default String write(List<Case> cases) {
        StringBuilder text = new StringBuilder();
        cases.forEach(each -> each.write(text));
        return text.append(fileEnd()).toString();
    }

    /** The names of the layouts that it can write, of which the first is the contest's own. None if it has only that. */
    default List<String> layouts() {
        return List.of();
    }

    /** A case in another of those. {@code apart} says that more cases may follow in its file. */
    default String writeIn(String layout, Case posed, boolean apart) {
        throw new UnsupportedOperationException("there is only one layout");
    }

    /** A simpler case that takes the place of another, which was {@code spelled} so. A format with many layouts keeps that one. */
    default String writeLike(String spelled, Case original, Case simpler) {
        StringBuilder text = new StringBuilder();
        simpler.write(text);
        return text.toString();
    }

    /** Whether the contest allows several cases in one file. */
    default boolean allowsManyCases() {
        return endMark().isPresent();
    }
}
