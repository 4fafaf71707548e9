package bitwalk.judge.solution;

import bitwalk.source.find.LocalCopy;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A solution's files, copied to the folder where it is built, in the form that its compiler wants. */
final class BuildFolder {
    /** What starts a solution that is a folder without source files. */
    static final String RUN_FILE = "run";

    private static final Language EXECUTABLE =
            new Language("executable", List.of(), null, new Template("exec {folder}/{main}"));

    private static final Pattern INCLUDE =
            Pattern.compile("(?m)^\\s*#\\s*include\\s*\"([\\w./ +-]+\\.(?:h|hh|hpp|hxx|inc|inl|tcc|c|cc|cpp))\"");

    private final SolutionSource submission;
    private final Path origin;
    private final Path folder;
    private final Language language;
    private final List<Path> sources = new ArrayList<>();
    private final List<String> mainClasses = new ArrayList<>();
    private final List<String> included = new ArrayList<>();

    private BuildFolder(SolutionSource submission, Path origin, Path folder, Language language) {
        this.submission = submission;
        this.origin = origin;
        this.folder = folder;
        this.language = language;
    }

    static BuildFolder copy(SolutionSource submission, Languages languages, Path folder) throws IOException {
        Path path = Path.of(submission.path());
        boolean isFolder = Files.isDirectory(path);
        List<Path> files = isFolder ? SolutionFiles.filesIn(path) : List.of(path);
        List<Language> used = files.stream()
                .flatMap(file -> languages.of(file).stream())
                .distinct()
                .toList();
        if (used.size() > 1) {
            throw new RefusedException(
                    submission.name() + " mixes " + used.get(0).name() + " and "
                            + used.get(1).name() + "; it is one solution, and needs one language");
        }
        if (used.isEmpty()
                && !(isFolder
                        ? Files.isRegularFile(path.resolve(RUN_FILE))
                        : SolutionFiles.startsLikeExecutable(path))) {
            throw new RefusedException("can't build " + submission.name() + ": "
                    + (!isFolder && LocalCopy.isArchive(submission.path())
                            ? "it can't be unpacked"
                            : "it has no source in " + languages.names() + "; other languages go in "
                                    + languages.file()));
        }
        if (submission.problem() != null
                && files.stream().mapToLong(file -> file.toFile().length()).sum()
                        > submission.problem().mostCodeBytes()) {
            throw new RefusedException(
                    "can't build " + submission.name() + ": it is larger than the package's limit on code");
        }
        Path origin = isFolder ? path : Objects.requireNonNull(path.getParent());
        BuildFolder copied = new BuildFolder(submission, origin, folder, used.isEmpty() ? EXECUTABLE : used.get(0));
        Path extras = submission.problem() == null ? null : submission.problem().included(copied.language);
        for (Path file : files) {
            Path copy = folder.resolve(origin.relativize(file));
            Files.createDirectories(copy.getParent());
            if (languages.of(file).isPresent()) {
                copied.addSource(copied.read(file), copy);
            } else if (used.isEmpty() && (!isFolder || file.equals(path.resolve(RUN_FILE)))) {
                SolutionFiles.writeExecutable(copied.read(file), copy);
                copied.sources.add(copy);
            } else {
                copied.copyData(file, copy);
            }
        }
        if (extras != null) {
            for (Path file : SolutionFiles.filesIn(extras)) {
                boolean isSource = languages.of(file).equals(Optional.of(copied.language));
                copied.include(file, extras.relativize(file), isSource);
            }
        }
        return copied;
    }

    /** A package's file takes the place of the solution's own of that name. */
    private void include(Path file, Path name, boolean isSource) throws IOException {
        Path copy = folder.resolve(name);
        Files.createDirectories(copy.getParent());
        sources.remove(copy);
        included.add(name.toString());
        if (isSource) {
            addSource(read(file), copy);
        } else {
            copyData(file, copy);
        }
    }

    /** The copy keeps its mode and any byte-order mark. */
    private void copyData(Path file, Path copy) throws IOException {
        Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
        if (submission.problem() != null && copy.toFile().setWritable(true)) {
            Files.write(copy, submission.problem().filled(Files.readAllBytes(file)));
        }
    }

    private byte[] read(Path file) throws IOException {
        byte[] bytes = SolutionFiles.withoutMark(Files.readAllBytes(file));
        return submission.problem() == null ? bytes : submission.problem().filled(bytes);
    }

    Program program() throws IOException {
        return new Program(fill(language.run()), List.copyOf(included));
    }

    /** The solution itself, and the headers near it that its sources include. A sandbox shows the compiler only these of {@code {origin}}. */
    List<Path> headers() throws IOException {
        List<Path> found = new ArrayList<>(List.of(Path.of(submission.path())));
        Deque<Path> unread = new ArrayDeque<>(sources);
        while (!unread.isEmpty()) {
            Path file = unread.remove();
            for (Matcher include = INCLUDE.matcher(
                            Files.readString(file, StandardCharsets.ISO_8859_1).replace("\u00EF\u00BB\u00BF", ""));
                    include.find(); ) {
                for (Path header : List.of(
                        origin.resolve(include.group(1)).normalize(),
                        file.resolveSibling(include.group(1)).normalize())) {
                    if (Files.isRegularFile(header) && !header.startsWith(folder) && !found.contains(header)) {
                        found.add(header);
                        unread.add(header);
                    }
                }
            }
        }
        return found;
    }

    Language language() {
        return language;
    }

    /** The command, with the words that depend on the solution alone. */
    Template fill(Template command) throws IOException {
        Template filled = command.with(
                        "sources", sources.stream().map(this::argument).toList())
                .with("origin", origin.toString());
        if (command.words().contains("main")) {
            filled = filled.with("main", argument(mainFile()));
        }
        return command.words().contains("class") ? filled.with("class", mainClass()) : filled;
    }

    private void addSource(byte[] bytes, Path asNamed) throws IOException {
        String name = language.plainName(asNamed.getFileName().toString());
        byte[] content = bytes;
        if (name.endsWith(".java")) {
            JavaSource java = JavaSource.read(bytes);
            name = java.publicType() == null ? name : java.publicType() + ".java";
            content = java.text().getBytes(StandardCharsets.UTF_8);
            mainClasses.addAll(java.mainClasses());
        }
        Path copy = asNamed.resolveSibling(name);
        if (sources.contains(copy)) {
            throw new RefusedException(
                    submission.name() + " has two files that must both be named " + name + "; it is one solution");
        }
        sources.add(Files.write(copy, content));
    }

    /** It starts with a dot and a slash, so that no compiler takes it for an option. */
    private String argument(Path file) {
        return "./" + folder.relativize(file);
    }

    private Path mainFile() throws IOException {
        List<Path> own = sources.stream()
                .filter(file -> !included.contains(folder.relativize(file).toString()))
                .toList();
        List<Path> starts = own.size() == 1 ? own : sources.size() == 1 ? sources : SolutionFiles.startsAmong(own);
        return sources.stream()
                .filter(file -> argument(file).matches("(?i)\\./(main|__main__)\\.[^./]+"))
                .min(Comparator.comparing(own::contains))
                .or(() -> starts.stream().filter(file -> starts.size() == 1).findAny())
                .orElseThrow(() -> new RefusedException(
                        submission.name() + " has several source files; name the one to start from main"
                                + language.extensions().get(0)));
    }

    /** Of several, the class that its file is named after comes first, and {@code Main} before all. */
    private String mainClass() throws RefusedException {
        if (mainClasses.isEmpty()) {
            throw new RefusedException(submission.name() + " has no class with a method main(String[])");
        }
        return Collections.min(mainClasses, Comparator.comparingInt(this::rank));
    }

    private int rank(String mainClass) {
        String name = mainClass.substring(mainClass.lastIndexOf('.') + 1);
        boolean namesFile = sources.stream().anyMatch(file -> file.endsWith(name + ".java"));
        return (namesFile ? 0 : 2) + (name.equals("Main") ? 0 : 1);
    }
}
