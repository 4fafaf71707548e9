package bitwalk.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers, characters and words from UTF-8 text, and knows the line that it is on. It is reused from text to
 * text, and allocates nothing on tidy input.
 */
public final class TokenReader {
    /** The longest token, in bytes. */
    private static final int MAX_TOKEN = 256;

    private static final int QUOTED_LENGTH = 24;

    private final ByteWindow window = new ByteWindow();
    private final TidyRows tidyRows = new TidyRows(window);
    private final NumberLines numberLines = new NumberLines(window);
    private boolean strict;
    private long line = 1;
    private long lastTokenLine;
    private @Nullable Fault flaw;

    /** A strict reader notes a flaw wherever the layout isn't the contest's own. */
    public TokenReader(boolean strict) {
        this.strict = strict;
    }

    /** Starts on a stream whose first byte stands at {@code from}. */
    public void open(InputStream text, Mark from) {
        window.open(text, from.offset());
        rewind(from);
    }

    /** Starts on a text that is in memory, as a table's values are. */
    public void open(byte[] whole) {
        if (whole.length > ByteWindow.FIRST_BYTES) {
            window.open(new ByteArrayInputStream(whole), 0);
        } else {
            window.open(whole);
        }
        rewind(Mark.START);
    }

    public boolean isStrict() {
        return strict;
    }

    public void setStrict(boolean strict) {
        this.strict = strict;
    }

    public long line() {
        return line;
    }

    /** The line to blame at the end of the file, where {@link #line} may be past the last. */
    public long lastTokenLine() {
        return Math.max(1, lastTokenLine);
    }

    /** Whether no token has been read on the current line. */
    public boolean atLineStart() {
        return lastTokenLine != line;
    }

    public Mark mark() {
        return new Mark(window.offset(), line, atLineStart());
    }

    /** Marks this place for {@link #rewind}. Until {@link #unpin}, the text seems to end 4 MB further on. Pins may nest. */
    public Mark pin() {
        window.pin();
        return mark();
    }

    public void unpin() {
        window.unpin();
    }

    /** Goes back to a mark at or after the pin. */
    public void rewind(Mark mark) {
        window.rewind(mark.offset());
        line = mark.line();
        lastTokenLine = mark.lineStart() ? 0 : line;
        flaw = null;
    }

    /** Moves to the next token, and tells whether there is one. */
    public boolean hasNext() throws IOException {
        while (!hasMoreOnLine()) {
            int length = Blanks.lineEnd(window, 0);
            if (length == 0) {
                return false;
            }
            window.position += length;
            line++;
        }
        return true;
    }

    /** Moves to the next token on this line, or else to the line's end, and tells which it was. */
    public boolean hasMoreOnLine() throws IOException {
        while (true) {
            int next = window.peek(0);
            if (isPrintable(next)) {
                return true;
            }
            if (next == '\n' || next < 0) {
                return false;
            }
            int length = next == ' ' ? 1 : Blanks.blank(window, 0);
            if (length == 0) {
                return Blanks.lineEnd(window, 0) == 0;
            }
            window.position += length;
        }
    }

    /** Whether the next token, wherever it stands, begins with a digit. */
    public boolean hasDigitNext() throws IOException {
        return hasNext() && isDigit(window.peek(0));
    }

    /** Reads an int. {@code what} names it in an error, as in "a vertex". */
    public int number(String what) throws IOException, BadInputException {
        if (!hasNext()) {
            throw unexpected(what);
        }
        int first = window.peek(0);
        int signLength = first == '-' || first == '+' ? 1 : 0;
        int length = signLength;
        long value = 0;
        int next = window.peek(length);
        for (; isDigit(next); next = window.peek(length)) {
            value = 10 * value + next - '0';
            if (value > Integer.MAX_VALUE || ++length > MAX_TOKEN) {
                throw new BadInputException(Fault.pastLimit(
                        line,
                        "the number " + quotedWord() + " is too long; the limit is " + Integer.MAX_VALUE
                                + ", in at most " + MAX_TOKEN + " digits"));
            }
        }
        if (length == signLength || (next != ' ' && next != '\n' && !Blanks.endsToken(window, length))) {
            throw unexpected(what);
        }
        if (strict && (signLength > 0 || (first == '0' && length > 1))) {
            flaw("the number " + quotedWord() + " has a sign or a leading zero");
        }
        consume(length);
        return (int) (first == '-' ? -value : value);
    }

    /** Whether the text comes from a pipe whose writer has paused here, perhaps to wait for an answer. */
    public boolean fallsSilent() throws IOException {
        return window.fallsSilent();
    }

    /** Reads a vertex that counts from 1, and returns it counting from 0. Out of range it is a flaw, and 0. */
    public int vertex(String what, int vertices) throws IOException, BadInputException {
        return checkedVertex(number(what), vertices);
    }

    /** As {@link #vertex}, for a number that has been read already. */
    public int checkedVertex(int vertex, int vertices) {
        if (vertex < 1 || vertex > vertices) {
            flaw("vertex " + vertex + " is out of range; vertices count from 1 to " + vertices);
            return 0;
        }
        return vertex - 1;
    }

    /** Reads one printable ASCII character, which need not stand alone. */
    public byte character(String what) throws IOException, BadInputException {
        if (!hasNext() || !isPrintable(window.peek(0))) {
            throw unexpected(what);
        }
        consume(1);
        return window.bytes[window.position - 1];
    }

    /**
     * A quick way to read rows of {@code length} characters, each on a line of its own. In {@code rows}, they follow
     * each other with no gap. It stops after the last character that it takes.
     *
     * @return how many rows it took; none, if the next must be read character by character
     */
    public int tidyRows(byte[] rows, int offset, int length, int mostRows) {
        int taken = strict ? 0 : tidyRows.read(rows, offset, length, mostRows);
        if (taken > 0) {
            line += taken - 1;
            lastTokenLine = line;
        }
        return taken;
    }

    /**
     * A quick way to read whole lines of vertices that have one digit each, beginning on the next line. Like {@link #vertex},
     * it gives them counting from 0. It stops after the last digit. If it returns false, it has not moved, and the lines must
     * be read number by number. There is one line, or each has two vertices; and {@code into} has room up to a multiple of four.
     */
    public boolean digitLines(byte[] into, int lines, int perLine, int vertices) {
        int count = lines * perLine;
        if (!NumberLines.digitsFollow(window, into, count, perLine, vertices)) {
            return false;
        }
        line += lines;
        consume(2 * count);
        return true;
    }

    /**
     * A quick way to read a whole line of small numbers with single blanks between them. The reader stands at its start, or at the
     * end of the line before. It stops after the last digit, and {@link #numberAt} then gives the numbers.
     *
     * @return how many it took; if none, it has not moved, and the line must be read number by number
     */
    public int numberLine() {
        int count = numberLines.read(!atLineStart());
        if (count > 0) {
            line += atLineStart() ? 0 : 1;
            lastTokenLine = line;
        }
        return count;
    }

    public int numberAt(int index) {
        return numberLines.numbers[index];
    }

    /**
     * Steps over n lines of n small letters, if they begin on the next line and have the contest's exact layout. It stops
     * after the last letter. If it returns false, it has not moved.
     */
    public boolean skipLetterRows(int n) throws IOException {
        if (!LetterRows.follow(window, n)) {
            return false;
        }
        line += n;
        consume(2 * n * n);
        return true;
    }

    /**
     * Steps over puzzles that have arrived whole, end before an offset, and have the contest's exact layout. The reader stands at the first
     * one's token, and stops after the last one's last digit. Returns how many.
     */
    public int skipDigitGraphs(int most, long limit) {
        int end = (int) Math.max(0, Math.min(window.limit, window.position + limit - window.offset()));
        int at = window.position;
        int cases = 0;
        for (int edges; cases < most && (edges = DigitGraphs.edgesAt(window.bytes, at, end)) > 0; cases++) {
            line += edges + (cases == 0 ? 1 : 2);
            at += DigitGraphs.lengthOf(edges);
        }
        if (cases > 0) {
            consume(at - 1 - window.position);
        }
        return cases;
    }

    /** Reads the next token, which must exist. One longer than {@link #MAX_TOKEN} is cut there. */
    public String word() throws IOException {
        String word = peekWord();
        while (!Blanks.endsToken(window, 0)) {
            consume(Math.max(1, wordLength()));
        }
        return word;
    }

    /** Reads the rest of the line, with one blank between its tokens. Of a longer line it gives only about {@code most} characters. */
    public String restOfLine(int most) throws IOException {
        StringBuilder text = new StringBuilder();
        while (hasMoreOnLine()) {
            text.append(text.isEmpty() || text.length() > most ? "" : " ");
            for (int length = wordLength(); length > 0; length = wordLength()) {
                text.append(text.length() > most ? "" : new String(window.bytes, window.position, length, UTF_8));
                consume(length);
            }
            if (window.peek(0) < 0 || Blanks.lineEnd(window, 0) > 0) {
                expectLineEnd();
            } else {
                expectBlank();
            }
        }
        return text.toString();
    }

    /** Whether the token that {@link #hasNext} found is this ASCII word. */
    public boolean isNext(String word) throws IOException {
        for (int i = 0; i < word.length(); i++) {
            if (window.peek(i) != word.charAt(i)) {
                return false;
            }
        }
        return Blanks.endsToken(window, word.length());
    }

    /** The same, and if so it moves past the word. */
    public boolean takes(String word) throws IOException {
        boolean found = isNext(word);
        if (found) {
            consume(word.length());
        }
        return found;
    }

    /** Whether a plain space, and not a tab or another blank, follows the last token. */
    public boolean hasSpaceNext() throws IOException {
        return window.peek(0) == ' ';
    }

    /** For a strict reader: exactly one blank must follow, and then a token. */
    public void expectBlank() throws IOException {
        if (strict && (window.peek(0) != ' ' || Blanks.endsToken(window, 1))) {
            flaw("expected one blank and a token, found " + describeGap());
        }
    }

    /** For a strict reader: exactly one LF must follow, and then a token or the end of the file. */
    public void expectLineEnd() throws IOException {
        if (strict && (window.peek(0) != '\n' || (window.peek(1) >= 0 && Blanks.endsToken(window, 1)))) {
            flaw("expected one line feed, found " + describeGap());
        }
    }

    /** Notes that the current case is invalid, though it can be read to its end. The first flaw counts. */
    public void flaw(String cause) {
        flaw(Fault.invalid(line, cause));
    }

    public void flaw(@Nullable Fault fault) {
        if (flaw == null) {
            flaw = fault;
        }
    }

    public boolean hasFlaw() {
        return flaw != null;
    }

    /** Returns the current case's flaw, if any, and forgets it. */
    public @Nullable Fault takeFlaw() {
        Fault taken = flaw;
        flaw = null;
        return taken;
    }

    /** The error for finding the next token, or the end of the file, in place of {@code what}. */
    public BadInputException unexpected(String what) throws IOException {
        return new BadInputException(
                hasNext()
                        ? Fault.invalid(line, "expected " + what + ", found " + quotedWord())
                        : Fault.invalid(lastTokenLine(), "expected " + what + ", found the end of the file"));
    }

    /** The next token, shortened and made safe to print, in quotes. */
    public String quotedWord() throws IOException {
        String word = peekWord();
        String shown = word.length() > QUOTED_LENGTH ? word.substring(0, QUOTED_LENGTH) + "..." : word;
        return "'" + Printable.of(shown) + "'";
    }

    private String peekWord() throws IOException {
        int length = wordLength();
        return new String(window.bytes, window.position, length, UTF_8);
    }

    private int wordLength() throws IOException {
        int length = 0;
        while (length < MAX_TOKEN && !Blanks.endsToken(window, length)) {
            // The last byte of a UTF-8 character may be A0, which alone is a blank.
            boolean leadByte = window.peek(length++) >= 0xC2;
            for (int i = 0; leadByte && i < 3 && (window.peek(length) & 0xC0) == 0x80; i++) {
                length++;
            }
        }
        return length;
    }

    private String describeGap() throws IOException {
        int first = window.peek(0);
        if (first == ' ' && Blanks.endsToken(window, 1)) {
            return Blanks.blank(window, 1) > 0 ? "several blanks" : "a blank at the end of the line";
        }
        if (first == '\n' && window.peek(1) >= 0 && Blanks.endsToken(window, 1)) {
            return Blanks.blank(window, 1) > 0 ? "a blank at the start of the next line" : "an empty line after it";
        }
        return switch (first) {
            case -1 -> "the end of the file";
            case ' ' -> "a blank";
            case '\t' -> "a tab";
            case '\r' -> "a carriage return";
            case '\n' -> "the end of the line";
            default -> Blanks.endsToken(window, 0) ? "an invisible character" : quotedWord();
        };
    }

    private void consume(int length) {
        window.position += length;
        lastTokenLine = line;
    }

    private static boolean isPrintable(int character) {
        return character >= '!' && character <= '~';
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }
}
