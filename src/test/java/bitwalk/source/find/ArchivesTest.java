package bitwalk.source.find;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bitwalk.cli.Cli;
import bitwalk.input.UnreadableException;
import bitwalk.run.rows.Column;
import bitwalk.source.files.Staging;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.storage.Blob;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import bitwalk.testing.InlineCluster;
import bitwalk.work.Cluster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is found in tars and zips, and under names that are not UTF-8. */
class ArchivesTest {
    private final Storage storage = new Storage(new Configuration());

    @TempDir
    Path folder;

    /** {@code text} is a file's content or a link's target. */
    private record Item(String name, byte type, String text) {}

    private static Item file(String name, String content) {
        return new Item(name, TarConstants.LF_NORMAL, content);
    }

    private static Item link(String name, String target) {
        return new Item(name, TarConstants.LF_SYMLINK, target);
    }

    private static byte[] tar(Charset names, int longNames, Item... items) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes, names.name())) {
            tar.setLongFileMode(longNames);
            for (Item item : items) {
                TarArchiveEntry entry = new TarArchiveEntry(item.name, item.type, true);
                boolean isFile = item.type == TarConstants.LF_NORMAL;
                byte[] content = (isFile ? item.text : "").getBytes(UTF_8);
                entry.setLinkName(isFile ? "" : item.text);
                entry.setSize(content.length);
                entry.setModTime(0);
                tar.putArchiveEntry(entry);
                tar.write(content);
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] tar(Item... items) throws IOException {
        return tar(UTF_8, TarArchiveOutputStream.LONGFILE_GNU, items);
    }

    private Path archive(String name, Item... items) throws IOException {
        if (name.contains(".t")) {
            return Folder.write(folder, name, name.endsWith("gz") ? Cases.gzip(tar(items)) : tar(items));
        }
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(folder.resolve(name))) {
            for (Item item : items) {
                ZipArchiveEntry entry = new ZipArchiveEntry(item.name);
                entry.setUnixMode(item.type == TarConstants.LF_SYMLINK ? UnixStat.LINK_FLAG : UnixStat.FILE_FLAG);
                zip.putArchiveEntry(entry);
                zip.write(item.text.getBytes(UTF_8));
                zip.closeArchiveEntry();
            }
        }
        return folder.resolve(name);
    }

    private Inputs find(Path input) throws IOException {
        return InputFinder.find(storage, Selection.of(List.of(input.toString()), null), AnswerFileUse.READ);
    }

    private List<String> read(Path input) throws IOException {
        return read(find(input));
    }

    /** Each input's name within its archive, its text, and its answer's text. */
    private List<String> read(Inputs inputs) throws IOException {
        List<String> lines = new ArrayList<>();
        for (InputFile file : inputs.files()) {
            lines.add(
                    file.refusal() != null
                            ? file.refusal().cause()
                            : file.name().substring(file.name().indexOf('/') + 1) + ": " + text(file.blob())
                                    + (file.stored() == null
                                            ? ""
                                            : " = " + text(file.stored().blob())));
        }
        return lines;
    }

    private String text(Blob blob) throws IOException {
        try (InputStream in = blob.open(storage)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (UnreadableException e) {
            return e.getMessage();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"s.tar", "s.tar.gz", "s.tgz", "s.kpp"})
    void anArchiveIsReadLikeAFolder(String name) throws IOException {
        Inputs inputs = find(archive(
                name,
                file("./a.out", "x".repeat(600)),
                file("./._a.in", "resource fork"),
                file("./a.in", "first"),
                file("a.in", "second"),
                file("/root.in", "slash"),
                file("../up.in", "dots"),
                file("é.in", "")));
        String[] expected = {
            "../up.in: dots", "a.in: first = " + "x".repeat(600), "a~2.in: second", "root.in: slash", "é.in: "
        };
        assertThat(read(inputs)).containsExactlyInAnyOrder(expected);

        Location scratch = Location.local(folder.resolve("scratch"));
        Cluster cluster = new InlineCluster(1) {
            @Override
            public boolean isLocal() {
                return false;
            }
        };
        Inputs staged = Staging.stage(cluster, inputs, scratch);
        Files.delete(folder.resolve(name));
        assertThat(read(staged)).containsExactlyInAnyOrder(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {TarArchiveOutputStream.LONGFILE_GNU, TarArchiveOutputStream.LONGFILE_POSIX})
    void longNamesAreKeptWhole(int format) throws IOException {
        String name = "é".repeat(300) + ".in";
        assertThat(read(Folder.write(folder, "s.tar", tar(UTF_8, format, file(name, "1"), link("z.in", name)))))
                .containsExactlyInAnyOrder(name + ": 1", "z.in: 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"s.tar", "s.tgz", "s.zip"})
    void linksAreFollowedOnlyWithinTheArchive(String name) throws IOException {
        Path outside = Folder.write(folder, "outside.in", "outside");
        Inputs inputs = find(archive(
                name,
                link("a/chain.in", "../again/1.in"),
                link("again", "in"),
                link("in/1.in", "../.store/1.in"),
                link("in/top", ".."),
                link("linked", ".store"),
                link("out", ".answers"),
                file(".store/1.in", "case"),
                file(".answers/1.ans", "answer"),
                link("x1.in", "../outside.in"),
                link("x2.in", outside.toString()),
                link("x3.in", "gone"),
                link("x4.in", "x4.in")));
        assertThat(read(inputs))
                .containsExactly(
                        "a/chain.in: case",
                        "in/1.in: case = answer",
                        "linked/1.in: case = answer",
                        "x1.in: it is a link to ../outside.in, which leads out of the archive",
                        "x2.in: it is a link to " + outside + ", which leads out of the archive",
                        "x3.in: it is a link to gone, which is not in the archive",
                        "x4.in: it is a link to x4.in, which leads into a loop of links");
    }

    @Test
    void hardLinksAreReadAndDevicesAreNot() throws IOException {
        assertThat(read(archive(
                        "s.tgz",
                        file("./d/1.in", "case"),
                        new Item("e/2.in", TarConstants.LF_LINK, "d/1.in"),
                        new Item("e/3.in", TarConstants.LF_LINK, "gone"),
                        new Item("pipe.in", TarConstants.LF_FIFO, ""),
                        new Item("disk.in", TarConstants.LF_BLK, ""))))
                .containsExactly(
                        "d/1.in: case",
                        "e/2.in: case",
                        "e/3.in: it is a hard link to gone, which is not in the archive");
    }

    @Test
    void theHolesOfASparseFileAreNeverFilled() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            TarArchiveEntry entry = new TarArchiveEntry("holes.in");
            entry.setSize(1);
            // The writer would act on the real keys, so they are put in afterwards.
            Map.of("GNU.spxrse.size", "2000000000", "GNU.spxrse.map", "0,1").forEach(entry::addPaxHeader);
            tar.putArchiveEntry(entry);
            tar.write('1');
            tar.closeArchiveEntry();
        }
        String sparse = bytes.toString(ISO_8859_1).replace("spxrse", "sparse").substring(0, bytes.size() - 1024);
        String both = sparse + new String(tar(file("next.in", "2")), ISO_8859_1);
        assertThat(read(Folder.write(folder, "s.tar", both.getBytes(ISO_8859_1))))
                .containsExactly("holes.in: it is stored as a sparse file; unpack the tar first", "next.in: 2");
    }

    @Test
    void aTarThatIsCutOrDamagedIsRefusedWhole() throws IOException {
        byte[] whole = tar(file("1.in", "1"), file("long".repeat(30) + ".in", "2"));
        List<byte[]> broken = new ArrayList<>();
        for (int length = 0; length <= whole.length - 1024; length += 256) {
            broken.add(Arrays.copyOf(whole, length));
        }
        for (int header : new int[] {0, 1024, 2048}) {
            byte[] flipped = whole.clone();
            flipped[header] ^= 1;
            byte[] zeroed = whole.clone();
            Arrays.fill(zeroed, header, header + 512, (byte) 0);
            broken.addAll(List.of(flipped, zeroed));
        }
        byte[] packed = Cases.gzip(whole);
        broken.add(Arrays.copyOf(packed, packed.length - 4));
        broken.add(Cases.gzip(Cases.PUZZLE.getBytes(UTF_8)));
        for (byte[] bytes : broken) {
            assertThat(read(Folder.write(folder, "s.tar.gz", bytes)))
                    .singleElement()
                    .asString()
                    .contains("is damaged or cut short");
        }
    }

    @Test
    void endlessHeadersAndNamesAreRefused() throws IOException {
        Path path = folder.resolve("s.tar");
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(Files.newOutputStream(path))) {
            TarArchiveEntry entry = new TarArchiveEntry("1.in");
            entry.addPaxHeader("comment", "a".repeat(2 << 20));
            tar.putArchiveEntry(entry);
            tar.closeArchiveEntry();
        }
        assertThat(read(path)).containsExactly("a member's headers are longer than the limit of 1 MB");
        assertThat(read(archive("s.zip", file("a/".repeat(3000) + "1.in", ""))))
                .containsExactly("a name in it is longer than the limit of 4096 characters");
    }

    @Test
    void namesInATarThatAreNotUtf8AreAllRead() throws IOException {
        byte[] tar = tar(ISO_8859_1, TarArchiveOutputStream.LONGFILE_GNU, file("è.in", "1"), file("é.in", "2"));
        assertThat(read(Folder.write(folder, "s.tar", tar)))
                .containsExactlyInAnyOrder("?.in: 1", FileNames.numbered("?.in", 2) + ": 2");
    }

    @Test
    void localNamesThatAreNotUtf8AreReadAndKeptApart() throws IOException {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "other systems refuse such names");
        for (String name : List.of("%FF/%E8+%20.in", "%FF/%E9.in", "%FF/%E9.ans", "%FF/%EF%BF%BDE9.in")) {
            Path file = Path.of(URI.create(folder.toUri() + name));
            Files.createDirectories(file.getParent());
            Files.writeString(file, name.substring(4));
        }
        assertThat(read(folder))
                .containsExactlyInAnyOrder(
                        "\uFFFDE8+ .in: %E8+%20.in",
                        "\uFFFDE9.in: %E9.in = %E9.ans", "\uFFFDEF\uFFFDBF\uFFFDBDE9.in: %EF%BF%BDE9.in");
        assertThatThrownBy(() -> find(folder.resolve("\uFFFD"))).hasMessageContaining("its name is not UTF-8");
        assertThat(Cli.run("answer", folder.resolve("\uFFFD")).expect(2).err()).contains("its name is not UTF-8");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10, 40_000})
    void zerosAfterGzipAreNoDamageUnlessMoreFollows(int zeros) {
        byte[] gzip = Cases.gzip(Cases.PUZZLE.getBytes(UTF_8));
        byte[] padded = Arrays.copyOf(gzip, gzip.length + zeros);
        assertThat(Cli.pipe(padded, "answer").expect(0).out()).isEqualTo("2\n");
        padded[padded.length - 1] = 1;
        assertThat(Cli.pipe(padded, "answer").expect(1).err()).contains("other bytes follow the compressed data");
    }

    @Test
    void checkGivesARowToEachCaseAndToEachArchiveThatItRefuses() throws IOException {
        Item[] set = {file("1.in", Cases.PUZZLE), file("1.ans", "2\n"), link("2.in", "1.in"), link("2.ans", "1.ans")};
        Path run = folder.resolve("run");
        Cli.run(
                        "check",
                        archive("a.tar", set),
                        archive("b.tgz", set),
                        archive("bomb.tgz", file("1.in", " ".repeat(70 << 20))),
                        Folder.write(folder, "cut.tar", Arrays.copyOf(tar(set), 1024)),
                        archive("dangling.zip", link("1.in", "gone")),
                        "--output",
                        run)
                .expect(1);
        assertThat(Folder.table(run, Column.SOURCE, Column.STATUS))
                .containsExactly(
                        "a.tar/1.in solved",
                        "a.tar/2.in solved",
                        "b.tgz/1.in solved",
                        "b.tgz/2.in solved",
                        "bomb.tgz too_large",
                        "cut.tar invalid",
                        "dangling.zip/1.in invalid");
        assertThat(Folder.table(run, Column.VERDICT)).startsWith("AC", "AC", "AC", "AC");
    }
}
