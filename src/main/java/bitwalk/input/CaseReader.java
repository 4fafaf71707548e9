package bitwalk.input;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Case;
import bitwalk.problem.Format;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Streams the cases of one file after another. Whatever is wrong with a file comes out as an {@link Entry} with a
 * fault, so no case vanishes.
 */
public final class CaseReader {
    private enum Stage {
        OPENED,
        READING,
        AT_END_MARK,
        DONE
    }

    private static final int FAULT_EFFORT = 10;

    /** Well short of where a pinned reader sees a false end. */
    private static final int MOST_QUICK_BYTES = 1 << 20;

    private final ReadOptions options;
    private final TokenReader tokens;
    private final Preamble preamble;
    private final List<Fault> warnings = new ArrayList<>();

    private final @Nullable Advisor advisor;

    private Stage stage = Stage.DONE;
    private @Nullable Text text;
    private @Nullable Problem problem;

    /** It is kept from file to file, while the problem and the layout stay the same. */
    private @Nullable Format format;

    private @Nullable Problem formatsProblem;
    private String layout = "";
    private @Nullable String advice;
    private long index;
    private long promisedCount;

    /** Found when the last case has been read, and returned after it. */
    private @Nullable Fault pendingMiscount;

    public CaseReader(ReadOptions options) {
        this(options, true);
    }

    private CaseReader(ReadOptions options, boolean advises) {
        this.options = options;
        this.advisor = advises ? new Advisor(options) : null;
        this.tokens = new TokenReader(options.strict());
        this.preamble = new Preamble(tokens, options, advisor);
    }

    /** For trying other options on a file. Its faults have no remarks, such as that the rest went unread. */
    public static CaseReader withoutAdvice(ReadOptions options) {
        return new CaseReader(options, false);
    }

    /** Starts on a file. The caller closes it. */
    public void open(Text file) {
        file.showTo(tokens);
        reset(1, Stage.OPENED);
        text = file;
        problem = null;
    }

    /** Goes on in mid-file. The stream starts at the bookmark. */
    public void resume(InputStream rest, Bookmark from) {
        tokens.open(rest, from.mark());
        reset(from.index(), Stage.READING);
        settleOn(Problems.named(from.opening().problem()), from.opening().layout());
        advice = from.opening().advice();
        promisedCount = from.opening().promisedCount();
    }

    /**
     * Goes on from where a case seems to begin, on a line after the one in which the stream starts. Cases and lines then
     * count from an arbitrary number.
     *
     * @param offset where the stream starts in the file
     * @return false if no case seems to begin up to the offset {@code limit}
     */
    public boolean resumeByGuess(InputStream rest, Bookmark.Opening opening, long offset, long limit)
            throws IOException {
        // Only a file's first case is read differently for its index.
        resume(rest, new Bookmark(opening, 2, new Mark(offset, 1, false)));
        return CaseGuesser.moveToCase(tokens, requireNonNull(format), limit);
    }

    /** Where the next case can be read from, or null if a reader can't start here. It waits for the next token. */
    public @Nullable Bookmark bookmark() throws IOException {
        return stage == Stage.READING && problem != null && tokens.hasNext()
                ? new Bookmark(
                        new Bookmark.Opening(problem.name(), layout, advice, promisedCount), index, tokens.mark())
                : null;
    }

    /**
     * Passes what {@link #next} would return, as quickly as the format can. Returns its effort, or -1 at the end. A wrong
     * count of cases is left out, since a reader that began at a guess doesn't know how many there were.
     */
    public long skim() throws IOException {
        long skipped = stage == Stage.READING ? skip(requireNonNull(problem)) : 0;
        if (skipped > 0) {
            return skipped;
        }
        Entry entry = nextInText();
        return entry == null ? -1 : effortOf(entry);
    }

    /** As {@link Format#skipRun}. The reader stands at a {@link #bookmark}. */
    public Format.Run skimRun(long limit) {
        Format.Run run = requireNonNull(format).skipRun(tokens, limit);
        index += run.cases();
        return run;
    }

    public static long effortOf(Entry entry) {
        return entry.value() == null ? FAULT_EFFORT : entry.value().effort();
    }

    private long skip(Problem kind) throws IOException {
        if (!tokens.hasNext() || Recognition.atEndMark(tokens, kind)) {
            return 0;
        }
        Mark start = tokens.pin();
        long effort;
        try {
            effort = requireNonNull(format).skip(tokens);
        } catch (BadInputException e) {
            effort = 0;
        }
        if (effort > 0) {
            tokens.takeFlaw();
            index++;
        } else {
            tokens.rewind(start);
        }
        tokens.unpin();
        return effort;
    }

    /** What was passed over in this file so far. */
    public List<Fault> warnings() {
        return List.copyOf(warnings);
    }

    /** The next case, or null at the end of the file. */
    public @Nullable Entry next() throws IOException {
        Entry entry = nextInText();
        Fault miscount = pendingMiscount;
        pendingMiscount = null;
        return entry == null && miscount != null ? last(miscount.line(), miscount) : entry;
    }

    private @Nullable Entry nextInText() throws IOException {
        Entry entry =
                stage == Stage.OPENED ? readFirst() : stage == Stage.READING ? readCase(requireNonNull(problem)) : null;
        if (entry == null) {
            return afterEndMark();
        }
        Fault fault = entry.fault();
        return fault == null || advice == null ? entry : entry.with(fault.adding(advice));
    }

    /** A case after the end mark is a fault. Other text there is a warning, or for a strict reader a fault too. */
    private @Nullable Entry afterEndMark() throws IOException {
        if (stage != Stage.AT_END_MARK) {
            return null;
        }
        stage = Stage.DONE;
        tokens.expectLineEnd();
        Fault flaw = tokens.takeFlaw();
        if (flaw != null || !tokens.hasNext()) {
            return flaw == null ? null : last(flaw.line(), flaw);
        }
        long endMark = tokens.lastTokenLine();
        long line = tokens.line();
        long caseLine = StrayCases.firstLine(tokens);
        return caseLine == 0
                ? passOver(Fault.invalid(
                        line, "text follows the end mark; this line and the rest of the file went unread"))
                : last(
                        caseLine,
                        withRestUnread(Fault.invalid(
                                caseLine,
                                "a case follows the end mark on line " + endMark
                                        + ", where a contest solution stops; remove that mark, or split the file")));
    }

    private Fault withRestUnread(Fault fault) {
        return advisor == null ? fault : fault.adding(Fault.REST_UNREAD);
    }

    private void reset(long firstIndex, Stage first) {
        warnings.clear();
        pendingMiscount = null;
        advice = null;
        index = firstIndex;
        promisedCount = -1;
        stage = first;
    }

    private void settleOn(Problem found, String itsLayout) {
        if (!found.equals(formatsProblem) || !itsLayout.equals(layout)) {
            format = found.format().inLayout(itsLayout);
        }
        problem = found;
        formatsProblem = found;
        layout = itsLayout;
    }

    private @Nullable Entry readFirst() throws IOException {
        Text file = requireNonNull(text);
        Entry first = readLikeliest();
        boolean wantsAdvice = true;
        try {
            if (first == null) {
                Preamble.Found found = preamble.read(file, warnings);
                settleOn(found.problem(), found.layout());
                promisedCount = found.promisedCount();
                stage = Stage.READING;
                wantsAdvice = !found.namesRemedy();
                first = found.refusal() == null
                        ? readCase(found.problem())
                        : last(found.refusal().line(), found.refusal());
            }
        } catch (BadInputException e) {
            first = last(e.fault().line(), e.fault());
        }
        if (advisor != null && first != null && wantsAdvice) {
            first = withAdvice(advisor, first);
        }
        file.forgetStart();
        return first;
    }

    /**
     * Most files start with a valid case of the likeliest problem, which the {@link Preamble} would read and leave to be read again.
     * Null at the first surprise, and then the reader has not moved.
     */
    private @Nullable Entry readLikeliest() throws IOException {
        Problem likely = preamble.likeliest();
        if (likely == null || Recognition.atEndMark(tokens, likely)) {
            return null;
        }
        Mark start = tokens.pin();
        Case value;
        try {
            settleOn(likely, likely.format().layoutOf(tokens));
            value = requireNonNull(format).mayBeHeader(tokens) ? null : format.read(tokens);
        } catch (BadInputException e) {
            value = null;
        }
        if (value == null || tokens.hasFlaw() || tokens.mark().offset() > MOST_QUICK_BYTES) {
            tokens.rewind(start);
            value = null;
        }
        tokens.unpin();
        problem = value == null ? null : likely;
        stage = value == null ? Stage.OPENED : Stage.READING;
        return value == null ? null : new Entry(index++, start.line(), likely, value, null, false);
    }

    /** A valid case that isn't laid out as its contest would may be meant as a problem that is never guessed. */
    private Entry withAdvice(Advisor asked, Entry first) throws IOException {
        Text file = requireNonNull(text);
        Case value = first.value();
        if (value == null) {
            advice = asked.advice(file);
            return first;
        }
        boolean settled = options.problem() != null || tokens.lastTokenLine() - first.line() + 1 == value.lines();
        String other = settled ? null : asked.otherProblem(file);
        if (other == null) {
            return first;
        }
        index = first.index();
        return last(
                first.line(),
                Fault.invalid(
                        first.line(),
                        "the problem is unclear: the first case is valid if you use --problem "
                                + requireNonNull(problem).name() + ", and " + other));
    }

    private @Nullable Entry readCase(Problem kind) throws IOException {
        Format format = requireNonNull(this.format);
        if (index > 1 && !format.hasNext(tokens)) {
            finishCases(Stage.DONE);
            boolean missesEndMark = options.strict() && format.endMark().isPresent();
            return missesEndMark
                    ? last(
                            tokens.lastTokenLine(),
                            tokens.unexpected("the final " + format.endMark().get())
                                    .fault())
                    : null;
        }
        if (Recognition.atEndMark(tokens, kind)) {
            tokens.word();
            finishCases(Stage.AT_END_MARK);
            if (index == 1 && options.strict()) {
                warnings.add(Fault.invalid(tokens.line(), "the file has no case, only the end mark of " + kind.name()));
            }
            return null;
        }
        long line = tokens.line();
        if (index > 1 && Titles.onlyTextRemains(tokens, format)) {
            finishCases(Stage.DONE);
            return passOver(
                    Fault.invalid(line, "text follows the last case; this line and the rest of the file went unread"));
        }
        if (options.strict() && index > 1 && !format.allowsManyCases()) {
            tokens.flaw("a further case; the contest has one case a file");
        }
        try {
            Case value = format.read(tokens);
            Fault flaw = tokens.takeFlaw();
            return flaw == null
                    ? new Entry(index++, line, kind, value, null, false)
                    : new Entry(index++, line, kind, null, flaw, false);
        } catch (BadInputException e) {
            return last(line, tokens.hasNext() ? withRestUnread(e.fault()) : e.fault());
        }
    }

    /** Unread text is a warning, or for a strict reader the entry returned. */
    private @Nullable Entry passOver(Fault unread) {
        if (options.strict()) {
            return last(unread.line(), unread);
        }
        warnings.add(unread);
        return null;
    }

    private void finishCases(Stage next) {
        stage = next;
        pendingMiscount = miscount();
    }

    /** Null unless the file began with a count of cases, and another number has been read. */
    @Nullable
    Fault miscount() {
        return promisedCount < 0 || promisedCount == index - 1
                ? null
                : Fault.invalid(
                        tokens.lastTokenLine(),
                        "the count says " + promisedCount + " cases, and the file has " + (index - 1));
    }

    boolean isPastCount() {
        return promisedCount >= 0 && index - 1 > promisedCount;
    }

    private Entry last(long line, Fault fault) {
        stage = Stage.DONE;
        return new Entry(index, line, problem, null, fault, true);
    }
}
