package bitwalk.source.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.input.Bookmark;
import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.problem.Dice;
import bitwalk.problem.board.text.Boards;
import bitwalk.source.Catalog;
import bitwalk.source.Skip;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.Splitter;
import bitwalk.source.StoredAnswers;
import bitwalk.source.find.AnswerFile;
import bitwalk.source.find.InputFile;
import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import bitwalk.testing.Cases;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.InlineCluster;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Chunks and unsurveyed files against a serial read. For a longer run: {@code -Dsplit.files=100000}. */
class FileSourceTest {
    private static final List<String> LINE_ENDS =
            List.of("\n", "\n", "\n", "\n", "\r\n", "\r", "\r\r\n", "\u2028", " \n\n ");
    private static final List<String> BLANKS = List.of(" ", " ", " ", " ", " ", "\t", "\u00A0", "\u3000");
    private static final List<String> INSERTS =
            List.of("", " ", "\n", "\r", "0", "\n0\n", "7", "a", "\177", "à", "\uFEFF", "2049 ", "\n1 1 1 1\na\n");

    private final InlineCluster cluster = new InlineCluster(1);

    @TempDir
    Path folder;

    @AfterEach
    void unhook() {
        FaultyFileSystem.reset();
    }

    @Test
    void whereverTheChunksFallAFileReadsAsItDoesSerially() throws IOException {
        int files = Integer.getInteger("split.files", 600);
        int divided = 0;
        for (int seed = 0; seed < files; seed++) {
            Dice dice = new Dice(seed);
            String problem = dice.pick(List.of("hike", "hike", "puzzle", "hop", "board", "board"));
            String named = problem.equals("board") && dice.below(8) > 0 ? problem : null;
            ReadOptions options = new ReadOptions(
                    dice.below(8) == 0 ? dice.pick(List.of("hike", "puzzle")) : named,
                    dice.below(4) == 0,
                    dice.below(5) == 0);
            int cases = dice.between(1, 40);
            byte[] input =
                    untidy(dice, (options.skipCount() ? dice.between(1, 40) + "\n" : "") + text(dice, problem, cases));
            StringBuilder tokens = new StringBuilder();
            for (int i = dice.between(0, 2 * cases); i > 0; i--) {
                tokens.append("answer-à-").append(i).append(dice.pick(List.of("\n", "\n", " ")));
            }
            byte[] answers = untidy(dice, tokens.toString());
            InputFile file = new InputFile(
                    "a.in", blob("a.in", input), false, new AnswerFile("a.ans", blob("a.ans", answers)), null);

            Catalog catalog =
                    split(new FileSource(List.of(file), List.of(), options, dice.between(1, 200)), dice.between(2, 24));

            assertThat(read(catalog, options)).as("seed %d", seed).isEqualTo(serially(input, answers, options));
            divided += catalog.splits().size() > 3 ? 1 : 0;
        }
        assertThat(divided).isGreaterThan(files / 3);
    }

    @Test
    void theChunksOfATidyFileAreEachOpenedOnceAndLeaveNoGap() throws IOException {
        // A puzzle may leave a gap, since its edge "9 3" reads as a header if three edges follow.
        for (String problem : List.of("hike", "hop")) {
            byte[] input =
                    Cases.file(Cases.recipe(problem, "random", 0, 1), 400).getBytes(UTF_8);
            InputFile file = new InputFile("a.in", watched(problem, input), false, null, null);
            List<String> opened = watchOpens();
            split(new FileSource(List.of(file), List.of(), ReadOptions.DEFAULT, 1), 8);
            assertThat(opened).as("the head and eight chunks of %s", problem).hasSize(9);
        }
    }

    @Test
    void aReaderThatBridgesAGapStopsWhereItMeetsALaterChunk() throws IOException {
        String line = "5 hop 2 from 3";
        byte[] input =
                ((line + "\n").repeat(100) + (line + " ").repeat(300) + (line + "\n").repeat(400)).getBytes(UTF_8);
        InputFile file = new InputFile("a.in", blob("a.in", input), false, null, null);
        Survey.Options options = new Survey.Options(ReadOptions.DEFAULT, Location.local(folder), false, 1, 1500);
        List<Skimmed> head =
                new Survey(cluster.worker(), options).inputs(List.of(file)).skimmed();

        List<Splitter.Range<Bookmark>> ranges = new Chunks(ReadOptions.DEFAULT, 1500, 1)
                .complete(cluster, head)
                .get(0)
                .cases()
                .ranges();

        assertThat(ranges.stream().mapToLong(Splitter.Range::items).sum()).isEqualTo(800);
        // A reader makes at most 16 ranges, so those of the last 300 cases must have come from several.
        assertThat(ranges)
                .filteredOn(range -> range.from() != null && range.from().index() > 500)
                .hasSizeGreaterThan(16);
    }

    @Test
    void manySmallFilesAreOpenedOnceAndReadAsIfSurveyed() throws IOException {
        byte[] hike = Cases.HIKE.getBytes(UTF_8);
        byte[] gzip = Cases.gzip(hike);
        List<byte[]> contents = List.of(
                hike,
                gzip,
                Arrays.copyOf(gzip, gzip.length - 3),
                "\177ELF\0\0\0\1".getBytes(UTF_8),
                "no test".getBytes(UTF_8),
                ("# A title\n" + Cases.HIKE + "the end").getBytes(UTF_8),
                new byte[0]);
        List<InputFile> files = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            AnswerFile stored = new AnswerFile(i + ".ans", watched(i + ".ans", contents.get(i % 5)));
            files.add(new InputFile(
                    "" + i, watched("" + i, contents.get(i % 7)), i % 2 == 0, i % 11 == 0 ? null : stored, null));
        }
        Files.delete(folder.resolve("1"));
        Files.delete(folder.resolve("7.ans"));
        FileSource source = new FileSource(files, List.of(), ReadOptions.DEFAULT);
        Catalog surveyed = split(source, 300);
        List<String> expected = read(surveyed, ReadOptions.DEFAULT);
        assertThat(surveyed.splits()).noneMatch(SmallFile.class::isInstance);

        List<String> opened = watchOpens();
        Catalog catalog = split(source, 4);

        assertThat(read(catalog, ReadOptions.DEFAULT)).isEqualTo(expected);
        assertThat(catalog.splits().stream().filter(SmallFile.class::isInstance).map(SmallFile.class::cast))
                .hasSize(300 - 32)
                .allMatch(small -> Collections.frequency(opened, small.file().name()) == 1)
                .allMatch(small -> Collections.frequency(opened, small.file().name() + ".ans") <= 1);
    }

    @Test
    void manySmallFilesAreSurveyedIfTheyAreSlowOrAllBinary() throws IOException {
        Blob slow = blob(
                "slow", Cases.file(Cases.recipe("puzzle", "ring", 12, 1), 2).getBytes(UTF_8));
        assertThat(split(copiesOf(slow), 4).splits()).hasSize(600);
        assertThat(split(copiesOf(blob("binary", new byte[] {1, 2, 3, 4})), 4).files())
                .isZero();
    }

    private static FileSource copiesOf(Blob blob) {
        List<InputFile> files = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            files.add(new InputFile("" + i, blob, true, null, null));
        }
        return new FileSource(files, List.of(), ReadOptions.DEFAULT);
    }

    private static String text(Dice dice, String problem, int cases) {
        String text = problem.equals("board")
                ? Boards.file(dice, cases) + dice.pick(List.of("", "", "That is all\n"))
                : Cases.file(Cases.recipe(problem, problem.equals("hike") ? "small" : "", 0, dice.below(1000)), cases);
        if (problem.equals("hike") && dice.below(3) == 0) {
            StringBuilder digits = new StringBuilder();
            int colours = dice.between(1, 4);
            text.chars().forEach(c -> digits.append((char) (c >= 'a' ? '1' + c % colours : c)));
            text = digits.toString();
        }
        return switch (dice.below(10)) {
            case 0 -> text.replaceAll("(?m)^(\\w \\w \\w) (?=\\w \\w)", "$1\n");
            case 1 -> text.replaceAll("(?<=[a-z]) (?=[a-z]\\b)", "");
            case 2 -> text.replace('\n', ' ');
            case 3 -> text + "the end\n" + text;
            case 4 -> "# A title\n" + text;
            case 5 -> text.substring(0, text.length() - 2);
            default -> text;
        };
    }

    private static byte[] untidy(Dice dice, String text) {
        StringBuilder changed =
                new StringBuilder(text.replace(" ", dice.pick(BLANKS)).replace("\n", dice.pick(LINE_ENDS)));
        for (int edits = dice.pick(List.of(0, 0, 1, 3)); edits > 0 && !changed.isEmpty(); edits--) {
            int at = dice.below(changed.length());
            changed.replace(at, at + dice.below(2), dice.pick(INSERTS));
        }
        return changed.toString().getBytes(UTF_8);
    }

    private Blob blob(String name, byte[] content) throws IOException {
        return Blob.of(cluster.storage().stat(Location.local(Files.write(folder.resolve(name), content))));
    }

    private Blob watched(String name, byte[] content) throws IOException {
        cluster.storage().configuration().set("fs.faulty.impl", FaultyFileSystem.class.getName());
        Path file = Files.write(folder.resolve(name), content);
        return Blob.of(cluster.storage().stat(cluster.storage().locate("faulty:" + file)));
    }

    private static List<String> watchOpens() {
        List<String> opened = new ArrayList<>();
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("open")) {
                opened.add(Path.of(path).getFileName().toString());
            }
        });
        return opened;
    }

    private Catalog split(FileSource source, int tasks) throws IOException {
        return source.split(
                cluster, Location.local(folder.resolve("scratch")), new Source.Grain(tasks, Source.Unit.CASE));
    }

    /** The cases with their stored answers, the answers left over, the warnings, and the files that are no tests. */
    private List<String> read(Catalog catalog, ReadOptions options) throws IOException {
        List<String> seen = new ArrayList<>();
        SplitReader reader = new SplitReader(cluster.worker(), options);
        for (Split split : catalog.splits()) {
            split.read(reader, file -> {
                String missing = file.stored() instanceof StoredAnswers.Missing none ? none.why() : null;
                for (Entry entry = file.next(); entry != null; entry = file.next()) {
                    seen.add(describe(entry) + (missing != null ? missing : nextAnswer(reader.answers())));
                }
                if (file.endsFile() && missing == null) {
                    seen.add(nextAnswer(reader.answers()));
                }
                return true;
            });
        }
        seen.addAll(catalog.notes().warnings().first());
        seen.addAll(reader.notes().warnings().first());
        seen.addAll(catalog.notes().caseless());
        seen.addAll(reader.notes().caseless());
        seen.add("binaries: "
                + (catalog.notes().skipped().getOrDefault(Skip.BINARY, 0L)
                        + reader.notes().skipped().getOrDefault(Skip.BINARY, 0L)));
        return seen;
    }

    private static List<String> serially(byte[] input, byte[] answers, ReadOptions options) throws IOException {
        List<String> seen = new ArrayList<>();
        CaseReader cases = new CaseReader(options);
        cases.open(Text.decode(new ByteArrayInputStream(input)));
        TokenReader tokens = new TokenReader(false);
        tokens.open(new ByteArrayInputStream(answers), Mark.START);
        boolean caseless = false;
        for (Entry entry = cases.next(); entry != null; entry = cases.next()) {
            seen.add(describe(entry) + nextAnswer(tokens));
            caseless |= entry.showsNoCase();
        }
        seen.add(nextAnswer(tokens));
        cases.warnings().forEach(warning -> seen.add(warning.in("a.in")));
        seen.addAll(caseless ? List.of("a.in") : List.of());
        seen.add("binaries: 0");
        return seen;
    }

    private static String describe(Entry entry) {
        return entry.index() + " " + entry.line() + " "
                + (entry.value() == null ? entry.fault() : entry.value().fingerprint());
    }

    private static String nextAnswer(TokenReader tokens) throws IOException {
        return tokens.hasNext() ? " " + tokens.word() + " on line " + tokens.line() : " no answer";
    }
}
