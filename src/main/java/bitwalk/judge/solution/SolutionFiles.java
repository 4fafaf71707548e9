package bitwalk.judge.solution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import bitwalk.storage.FileNames;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists and reads the files of a solution as its author saved them. */
final class SolutionFiles {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

    /** A script's first line, with or without a byte order mark; ELF; and Mach-O, thin or fat. */
    private static final List<String> EXECUTABLE_STARTS =
            List.of("2321", "efbbbf2321", "7f454c46", "cffaedfe", "cafebabe");

    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");
    private static final Pattern IMPORT = Pattern.compile("(?m)^\\s*(?:import ([\\w., ]+)|from ([\\w.]+) import (.*))");

    private SolutionFiles() {}

    static byte[] withoutMark(byte[] bytes) {
        int length = BYTE_ORDER_MARK.length;
        boolean isMarked = bytes.length >= length && Arrays.equals(bytes, 0, length, BYTE_ORDER_MARK, 0, length);
        return isMarked ? Arrays.copyOfRange(bytes, length, bytes.length) : bytes;
    }

    static boolean isHidden(Path path) {
        return FileNames.isHidden(String.valueOf(path.getFileName()));
    }

    /** All files below a folder but the hidden ones, in order. Links are followed, except in circles. */
    static List<Path> filesIn(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return isHidden(inner) && !inner.equals(folder)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && !isHidden(file)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (failure instanceof FileSystemLoopException) {
                    return FileVisitResult.CONTINUE;
                }
                throw new RefusedException(Reason.of(failure));
            }
        });
        Collections.sort(files);
        return files;
    }

    /** The source files that a program could start from: in Python those that no other imports, and elsewhere those with a {@code main}. */
    static List<Path> startsAmong(List<Path> sources) throws IOException {
        List<Path> starts = new ArrayList<>();
        Set<String> imported = new HashSet<>();
        for (Path file : sources) {
            String text = new String(Files.readAllBytes(file), ISO_8859_1);
            boolean python = FileNames.extension(file.toString()).startsWith(".py");
            if (python ? !file.endsWith("__init__.py") : MAIN.matcher(text).find()) {
                starts.add(file);
            }
            IMPORT.matcher(python ? text : "")
                    .results()
                    .flatMap(line -> modulesIn(line, sources))
                    .filter(word -> !word.equals(stemOf(file)))
                    .forEach(imported::add);
        }
        starts.removeIf(file -> imported.contains(stemOf(file)));
        return starts;
    }

    /** What follows "from X import" is a module only if X is a folder of the solution. */
    private static Stream<String> modulesIn(MatchResult line, List<Path> sources) {
        String from = line.group(2);
        boolean fromFolder = from != null
                && (from.endsWith(".")
                        || sources.stream()
                                .anyMatch(
                                        file -> requireNonNull(file.getParent()).endsWith(from.replace('.', '/'))));
        return Stream.of((from == null ? line.group(1) : fromFolder ? line.group() : from).split("\\W+"));
    }

    /** Whether another of the sources names this one, or its header. */
    static boolean isNamedAmong(Path helper, List<Path> sources) throws IOException {
        Pattern name = Pattern.compile("\\b" + Pattern.quote(stemOf(helper)) + "\\b");
        for (Path file : sources) {
            if (!file.equals(helper)
                    && name.matcher(Files.readString(file, ISO_8859_1)).find()) {
                return true;
            }
        }
        return stemOf(helper).matches("__init__|mod");
    }

    private static String stemOf(Path file) {
        return FileNames.stem(String.valueOf(file.getFileName()));
    }

    /** Some file systems call every file executable, so the permission alone says little. */
    static boolean startsLikeExecutable(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String start = HexFormat.of().formatHex(in.readNBytes(5));
            return !file.toString().endsWith(".class")
                    && EXECUTABLE_STARTS.stream().anyMatch(start::startsWith);
        }
    }

    /** A script from Windows gets the first bytes and line ends that the system and the shell need. */
    static void writeExecutable(byte[] bytes, Path copy) throws IOException {
        String text = new String(bytes, ISO_8859_1);
        boolean isFromWindows = text.startsWith("#!") && text.startsWith("\r\n", text.indexOf('\n') - 1);
        Files.write(copy, isFromWindows ? text.replace("\r\n", "\n").getBytes(ISO_8859_1) : bytes);
        if (!copy.toFile().setExecutable(true)) {
            throw new RefusedException("can't make " + copy + " executable");
        }
    }
}
