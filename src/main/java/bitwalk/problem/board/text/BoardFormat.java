package bitwalk.problem.board.text;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import bitwalk.problem.Case;
import bitwalk.problem.Format;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.problem.board.model.Goal;
import bitwalk.problem.board.model.Size;
import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Boards in any {@link Layout}, perhaps with text after the last. */
public final class BoardFormat implements Format {
    /** A rival reading that is still valid after so many lines is taken to be possible. */
    private static final int MOST_RIVAL_LINES = 4000;

    private static final Pattern PLAIN = Pattern.compile("(0|[1-9]\\d*+)( (0|[1-9]\\d*+))*+");

    private final Goal goal;

    /** Null until a file has shown it. */
    private final @Nullable Layout layout;

    public BoardFormat(Goal goal) {
        this(goal, null);
    }

    private BoardFormat(Goal goal, @Nullable Layout layout) {
        this.goal = goal;
        this.layout = layout;
    }

    /** Throws {@link IllegalArgumentException} unless the text is a board on one line. It needn't show the rows. */
    public static Goal goalOf(String text) {
        Line line = Line.of(1, text.strip().replaceAll("\\s+", " "), null, Mark.START);
        Tiles words = Tiles.on(line, 0, line.fields().size(), false);
        Tiles runs = Tiles.on(line, 0, line.fields().size(), true);
        Tiles tiles = Tiles.unlessPermutation(List.of(runs)) == null ? runs : words;
        Fault fault = tiles.stray() != null
                ? tiles.strayFault("usual, spiral, or the tiles of a board")
                : Tiles.unlessPermutation(List.of(tiles));
        if (fault != null || tiles.count() < 3 || tiles.count() > Size.MAX_CELLS) {
            throw new IllegalArgumentException(
                    fault != null ? fault.cause() : "a goal has 3 to " + Size.MAX_CELLS + " cells");
        }
        Size size = tiles.shape();
        return new Goal.Given(tiles.values(), size == null || size.rows() == size.columns() ? 0 : size.columns());
    }

    @Override
    public @Nullable Case read(TokenReader tokens) throws IOException, BadInputException {
        if (!hasNext(tokens)) {
            throw tokens.unexpected("a board");
        }
        BoardCase plain = layout == null ? null : PlainBoards.read(tokens, layout, goal);
        return plain != null ? plain : readByLines(tokens);
    }

    @Override
    public long skip(TokenReader tokens) {
        BoardCase plain = layout == null ? null : PlainBoards.read(tokens, layout, goal);
        return plain == null ? 0 : plain.effort();
    }

    private @Nullable Case readByLines(TokenReader tokens) throws IOException, BadInputException {
        long line = tokens.line();
        Reading reading;
        Fault flaw;
        try (Lines lines = new Lines(tokens)) {
            Layout known = layout != null ? layout : LayoutTrial.best(lines);
            reading = known.read(lines, 0);
            if (reading.lines() == 0) {
                lines.keep(1);
                throw new BadInputException(requireNonNull(reading.fault()));
            }
            if (reading.lines() > 1 && !reading.isTooLarge() && mayHaveBorrowed(known, lines, reading.lines())) {
                throw new BadInputException(Fault.invalid(
                        line,
                        "a row may be missing, since another board could begin within the " + reading.lines()
                                + " lines of this one"
                                + (known.form() == Layout.Form.ROWS ? "; put an empty line between the boards" : "")));
            }
            flaw = !reading.isValid() ? reading.fault() : tokens.isStrict() ? strictFlaw(known, lines, reading) : null;
            lines.keep(reading.isTooLarge() ? 1 : reading.lines());
        }
        if (reading.isTooLarge()) {
            skipRows(tokens, reading.lines() - 1);
        }
        tokens.flaw(flaw);
        if (!tokens.hasFlaw() && !goal.fits(reading.size())) {
            tokens.flaw(Fault.invalid(line, "a board of " + reading.size() + " doesn't fit the goal"));
        }
        return tokens.hasFlaw() ? null : BoardCase.of(reading.size(), goal, reading.tiles());
    }

    /** They may be too many to look ahead over. */
    private void skipRows(TokenReader tokens, int rows) throws IOException, BadInputException {
        for (int row = 0, width = 0; row < rows; row++) {
            int count = hasNext(tokens) ? Line.read(tokens).fields().size() : 0;
            if (count == 0 || (row > 0 && count != width)) {
                throw new BadInputException(
                        Fault.invalid(tokens.lastTokenLine(), "the rows of a board that is too large end early"));
            }
            width = count;
        }
    }

    /**
     * Whether a board that lacks a row may have taken a line of the next one in its place. Then that next board begins on one of the
     * lines that were taken. So each is tried as a start, and counts if its reading comes to a break, or gets farther than ours.
     */
    private static boolean mayHaveBorrowed(Layout layout, Lines lines, int taken) throws IOException {
        boolean sized = layout.form() == Layout.Form.SIZED;
        if ((sized && requireNonNull(lines.get(1)).fields().size() > 2)
                || lines.pauseAt(taken)
                || endsAt(layout, lines, taken)) {
            return false;
        }
        for (int start = 1; start < taken; start++) {
            int ours = 0;
            for (int before = start, rival = endOfBoard(layout, lines, start);
                    rival > taken;
                    before = rival, rival = endOfBoard(layout, lines, rival)) {
                while (ours >= 0 && ours < before) {
                    ours = endOfBoard(layout, lines, ours);
                }
                if (ours < 0 || rival > MOST_RIVAL_LINES || endsAt(layout, lines, rival)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean endsAt(Layout layout, Lines lines, int index) throws IOException {
        return layout.form() == Layout.Form.SIZED ? lines.endAt(index) : lines.breakAt(index, 0);
    }

    /** -1 unless a valid board begins on this line. */
    private static int endOfBoard(Layout layout, Lines lines, int at) throws IOException {
        Reading reading = lines.get(at) == null ? null : layout.read(lines, at);
        return reading != null && reading.isValid() ? at + reading.lines() : -1;
    }

    private static @Nullable Fault strictFlaw(Layout layout, Lines lines, Reading reading) throws IOException {
        for (int index = 0; index < reading.lines(); index++) {
            Line line = requireNonNull(lines.get(index));
            String cause = layout.form() != Layout.Form.SIZED
                    ? "the board has no size line"
                    : layout.runs()
                                    || !PLAIN.matcher(line.text()).matches()
                                    || reading.lines() != 1 + reading.size().rows()
                            ? "expected a row of numbers with single blanks between them, no leading zero, and 0 for the empty cell"
                            : null;
            if (cause != null || line.flaw() != null) {
                return cause != null ? Fault.invalid(line.number(), cause) : line.flaw();
            }
        }
        return null;
    }

    /** It passes comments, and lines that have only brackets or a spreadsheet's commas. */
    @Override
    public boolean hasNext(TokenReader tokens) throws IOException {
        while (tokens.hasNext() && !tokens.hasDigitNext()) {
            Fault flaw = tokens.takeFlaw();
            Mark start = tokens.pin();
            boolean hasFields = !Line.read(tokens).fields().isEmpty();
            if (hasFields) {
                tokens.rewind(start);
            }
            tokens.unpin();
            tokens.flaw(flaw);
            if (hasFields) {
                return true;
            }
            if (tokens.isStrict()) {
                tokens.flaw("a line with no tile");
            }
        }
        return tokens.hasNext();
    }

    @Override
    public String layoutOf(TokenReader tokens) throws IOException, BadInputException {
        Layout alone = PlainBoards.layoutIfAlone(tokens, goal);
        if (alone != null) {
            return alone.name();
        }
        try (Lines lines = new Lines(tokens)) {
            return lines.get(0) == null ? "" : LayoutTrial.best(lines).name();
        }
    }

    @Override
    public Format inLayout(String name) {
        return new BoardFormat(goal, name.isEmpty() ? null : Layout.named(name));
    }

    /** pandas numbers its columns from 0, and puts commas or tabs between them. */
    @Override
    public boolean mayBeHeader(TokenReader tokens) throws IOException {
        try (Lines unused = new Lines(tokens)) {
            if (layout == null
                    || !layout.form().isLine()
                    || tokens.numberLine() > 1
                    || (tokens.word().equals("0") && tokens.hasSpaceNext())) {
                return false;
            }
        }
        try (Lines lines = new Lines(tokens)) {
            List<String> fields = lines.get(0) == null
                    ? List.of()
                    : requireNonNull(lines.get(0)).fields();
            return fields.equals(IntStream.range(0, fields.size())
                            .mapToObj(Integer::toString)
                            .toList())
                    && !lines.pauseAt(1)
                    && !lines.endAt(1);
        }
    }

    @Override
    public int affinity(int numbersOnFirstLine) {
        return 0;
    }

    @Override
    public List<String> layouts() {
        return BoardText.LAYOUTS;
    }

    @Override
    public String writeIn(String name, Case posed, boolean apart) {
        return BoardText.in(name, (BoardCase) posed, apart);
    }

    @Override
    public String writeLike(String spelled, Case original, Case simpler) {
        return requireNonNullElseGet(
                BoardText.like(spelled, (BoardCase) original, (BoardCase) simpler), () -> write(List.of(simpler)));
    }

    @Override
    public boolean allowsManyCases() {
        return true;
    }

    @Override
    public boolean allowsTrailingText() {
        return true;
    }

    @Override
    public boolean claimsLine(TokenReader tokens) throws IOException {
        return !Line.read(tokens).isProse();
    }
}
