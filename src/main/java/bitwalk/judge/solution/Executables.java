package bitwalk.judge.solution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** Programs that need no build: scripts and machine code. */
final class Executables {
    /** A script's first line, with or without a byte order mark; ELF; and Mach-O, thin or fat. */
    private static final List<String> STARTS = List.of("2321", "efbbbf2321", "7f454c46", "cffaedfe", "cafebabe");

    private Executables() {}

    /** Some file systems call every file executable, so the permission alone says little. */
    static boolean startsLikeOne(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String start = HexFormat.of().formatHex(in.readNBytes(5));
            return !file.toString().endsWith(".class") && STARTS.stream().anyMatch(start::startsWith);
        }
    }

    /** A script from Windows gets the first bytes and line ends that the system and the shell need. */
    static void copy(Path file, Path copy) throws IOException {
        byte[] bytes = SolutionFiles.withoutMark(Files.readAllBytes(file));
        String text = new String(bytes, ISO_8859_1);
        boolean isFromWindows = text.startsWith("#!") && text.startsWith("\r\n", text.indexOf('\n') - 1);
        Files.write(copy, isFromWindows ? text.replace("\r\n", "\n").getBytes(ISO_8859_1) : bytes);
        if (!copy.toFile().setExecutable(true)) {
            throw new RefusedException("can't make " + copy + " executable");
        }
    }
}
