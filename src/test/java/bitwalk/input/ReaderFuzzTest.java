package bitwalk.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.problem.SearchResult;
import bitwalk.problem.board.text.Boards;
import bitwalk.search.Budget;
import bitwalk.solve.CaseSolver;
import bitwalk.testing.Cases;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Seeded mutations of valid files. For a longer run: {@code mvn test -Dtest=ReaderFuzzTest -Dfuzz.files=1000000}. */
class ReaderFuzzTest {
    /** Matches bytes of UTF-8, taken as a character each. */
    private static final Pattern LINE_END = Pattern.compile("\r{0,2}\n|\r|\u00C2\u0085|\u00E2\u0080[\u00A8\u00A9]");

    private static final List<String> INSERTS = List.of(
            " ",
            "\n",
            "\r",
            "\r\n",
            "\t",
            "0",
            "1",
            "9",
            "-",
            "a",
            "#",
            ",",
            "x",
            "~",
            "\177",
            "\0",
            "\1",
            "\u2028",
            "\uD83D\uDE00",
            "Title\n",
            "\u00A0",
            "\u3000",
            "\uFEFF",
            "é",
            "2049 ",
            "17 ",
            "99999999999",
            "2147483647");

    @Test
    @Timeout(value = 2, unit = TimeUnit.HOURS)
    void anyBytesGiveAnswersOrLocatedErrorsHoweverTheyAreRead() throws IOException {
        CaseSolver solvers = CaseSolver.tuned(new Budget(1L << 30));
        int faults = 0;
        int answers = 0;
        int files = Integer.getInteger("fuzz.files", 6000);
        for (int seed = 0; seed < files; seed++) {
            Dice dice = new Dice(seed);
            boolean boards = seed % 3 == 0;
            byte[] file = boards ? mutated(Boards.file(dice, 3), dice) : mutant(dice);
            ReadOptions options = new ReadOptions(
                    boards && dice.below(8) > 0 ? "board" : null, dice.below(5) == 0, dice.below(20) == 0);
            List<Entry> entries = Cases.read(new ByteArrayInputStream(file), options);
            // A byte at a time, no row is ever in the buffer whole, so only the general reader runs.
            assertThat(describe(Cases.read(trickle(file, 1), options)))
                    .as("seed %d", seed)
                    .isEqualTo(describe(entries));
            assertThat(describe(resumingAtEveryCase(file, options)))
                    .as("seed %d, split", seed)
                    .isEqualTo(describe(entries));
            long lines = Math.max(1, countLines(file));
            for (Entry entry : entries) {
                if (entry.fault() != null) {
                    faults++;
                    assertThat(entry.fault().line())
                            .as("seed %d: %s", seed, entry)
                            .isBetween(1L, lines);
                    assertThat(entry.line()).as("seed %d: %s", seed, entry).isBetween(1L, lines);
                } else {
                    answers++;
                    SearchResult solution = solvers.solve(entry.problem(), entry.value(), true);
                    assertThat(entry.value().isSolvedBy(solution.path())).isEqualTo(solution.isPossible());
                }
            }
        }
        assertThat(faults).isGreaterThan(files / 4);
        assertThat(answers).isGreaterThan(files / 4);
    }

    @Test
    void aMissingEndMarkIsBlamedOnTheLastLine() throws IOException {
        List<Entry> entries = Cases.read("1 1 1 1\na\n", new ReadOptions(null, true, false));

        assertThat(entries).extracting(Entry::line).containsExactly(1L, 2L);
    }

    @Property(seed = "2", tries = 3000)
    void encodedAndCompressedFilesReadTheSameHoweverTheyArrive(@ForAll long seed) throws IOException {
        Dice dice = new Dice(seed);
        String encoding = dice.pick(List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"));
        String mark = !encoding.equals("UTF-8") || dice.below(2) == 0 ? "\uFEFF" : "";
        byte[] file = (mark + new String(mutant(dice), UTF_8)).getBytes(Charset.forName(encoding));
        boolean gzipped = dice.below(2) == 0;
        file = gzipped ? Cases.gzip(file) : file;
        switch (dice.below(6)) {
            case 0 -> file = Arrays.copyOf(file, dice.below(file.length + 4));
            case 1, 2 -> file[dice.below(file.length)] = (byte) dice.below(256);
            default -> {}
        }
        List<String> whole = outcome(new ByteArrayInputStream(file));
        assertThat(outcome(trickle(file, 1))).isEqualTo(whole);
        assertThat(outcome(trickle(file, dice.between(2, 40)))).isEqualTo(whole);

        String last = whole.get(whole.size() - 1);
        Statistics.collect(
                last.contains("gzip") ? "damaged gzip" : last.contains("Fault") ? "fault" : encoding + " " + gzipped);
        Statistics.coverage(outcomes -> Stream.of(
                        "damaged gzip", "fault", "UTF-8 true", "UTF-16LE false", "UTF-16BE true", "UTF-32LE false")
                .forEach(outcome -> outcomes.check(outcome).count(count -> count > 20)));
    }

    /** A token lost or doubled must not turn into an answer to some other case. */
    @Property(seed = "1", tries = 3000, maxDiscardRatio = 1)
    void oneTokenTooFewOrTooManyIsNeverAnswered(@ForAll long seed) throws IOException {
        Dice dice = new Dice(seed);
        String clean = dice.below(2) == 0
                ? Cases.file(Cases.recipe("hike", "small", 0, seed), 4)
                : Cases.file(Cases.recipe("puzzle", "sparse", 0, seed), 4);
        List<String> lines = new ArrayList<>(clean.lines().toList());
        int line = dice.below(lines.size() - 1);
        String text = lines.get(line);
        Assume.that(text.contains(" "));
        lines.set(
                line,
                dice.below(2) == 0
                        ? text.substring(0, text.lastIndexOf(' '))
                        : text + text.substring(text.lastIndexOf(' ')));
        List<Entry> entries = Cases.read(String.join("\n", lines), ReadOptions.DEFAULT);
        List<Long> real = Cases.read(clean, ReadOptions.DEFAULT).stream()
                .map(entry -> entry.value().fingerprint())
                .toList();
        assertThat(entries)
                .anyMatch(entry -> entry.fault() != null)
                .allMatch(
                        entry -> entry.value() == null
                                || entry.value().fingerprint() == real.get((int) entry.index() - 1),
                        String.join("\n", lines));
    }

    private static byte[] mutant(Dice dice) {
        String text = Cases.file(
                dice.below(2) == 0
                        ? Cases.recipe("puzzle", "", 0, dice.below(1000))
                        : Cases.recipe("hike", "small", dice.between(1, 26), dice.below(1000)),
                3);
        return mutated(dice.below(4) == 0 ? text.replaceAll("(?<=[a-z]) ", "") : text, dice);
    }

    private static byte[] mutated(String text, Dice dice) {
        StringBuilder changed = new StringBuilder(text);
        for (int edits = dice.below(4); edits > 0 && !changed.isEmpty(); edits--) {
            int at = dice.below(changed.length());
            changed.replace(
                    at, at + dice.pick(List.of(0, 0, 1, 1, 2, 30)), dice.below(3) == 0 ? "" : dice.pick(INSERTS));
        }
        byte[] bytes = changed.toString().getBytes(UTF_8);
        if (dice.below(8) == 0 && bytes.length > 0) {
            bytes[dice.below(bytes.length)] = (byte) dice.below(256);
        }
        return bytes;
    }

    private static List<Entry> resumingAtEveryCase(byte[] file, ReadOptions options) throws IOException {
        byte[] text = decoded(file);
        CaseReader reader = new CaseReader(options);
        reader.open(Text.decode(new ByteArrayInputStream(file)));
        List<Entry> entries = new ArrayList<>();
        for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
            entries.add(entry);
            Bookmark bookmark = reader.bookmark();
            if (bookmark != null) {
                reader = new CaseReader(options);
                reader.resume(
                        new ByteArrayInputStream(text, (int) bookmark.mark().offset(), text.length), bookmark);
            }
        }
        return entries;
    }

    private static byte[] decoded(byte[] file) throws IOException {
        return Text.decode(new ByteArrayInputStream(file)).bytes().readAllBytes();
    }

    /** A line end at the very end of the file starts no further line. */
    private static int countLines(byte[] file) throws IOException {
        String[] lines = LINE_END.split(new String(decoded(file), ISO_8859_1), -1);
        return lines.length - (lines[lines.length - 1].isEmpty() ? 1 : 0);
    }

    /** Whether the file is binary, its entries, and last the damage that ended the reading, if any. */
    private static List<String> outcome(InputStream file) throws IOException {
        List<String> outcome = new ArrayList<>();
        try (Text text = Text.decode(file)) {
            CaseReader reader = new CaseReader(ReadOptions.DEFAULT);
            reader.open(text);
            for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
                outcome.addAll(describe(List.of(entry)));
            }
            outcome.add(0, "binary: " + text.isBinary());
            text.verify();
        } catch (UnreadableException e) {
            outcome.add(e.getMessage());
        }
        return outcome;
    }

    private static InputStream trickle(byte[] file, int bytesPerRead) {
        return new ByteArrayInputStream(file) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(buffer, offset, Math.min(bytesPerRead, length));
            }
        };
    }

    private static List<String> describe(List<Entry> entries) {
        return entries.stream()
                .map(entry -> entry.index() + " " + entry.line() + " "
                        + (entry.value() == null ? entry.fault() : entry.value().fingerprint()))
                .toList();
    }
}
