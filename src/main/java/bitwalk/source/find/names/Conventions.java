package bitwalk.source.find.names;

import bitwalk.storage.FileNames;
import bitwalk.storage.Stat;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a name says about a file in a set of tests. Letter case never matters, and a final {@code .gz} is looked through. */
public final class Conventions {
    private static final Set<String> ANSWER_EXTENSIONS = Set.of(".ans", ".out", ".a");
    private static final Set<String> INPUT_EXTENSIONS = Set.of(".in", ".inp", ".input", ".inputs");
    private static final Set<String> PLAIN_EXTENSIONS = Set.of("", ".txt", ".dat");
    private static final Pattern NUMBER = Pattern.compile("\\.(?!7z$)((in|inp|inputs?)[-_]?)?\\d[\\w-]*");
    private static final Pattern NUMBERED_OUTPUT = Pattern.compile("(?i)output\\d+\\.txt");

    private Conventions() {}

    public static boolean isInput(String name) {
        return hasInputExtension(name) || PLAIN_EXTENSIONS.contains(FileNames.extension(name));
    }

    /** Whether the extension says outright that this is an input, as {@code .txt} doesn't. */
    public static boolean hasInputExtension(String name) {
        return INPUT_EXTENSIONS.contains(FileNames.extension(name));
    }

    /** Whether a test's number stands for the extension, as in {@code p.in.1a}, {@code p.in1} and {@code example.01}. */
    public static boolean isNumbered(String name) {
        return NUMBER.matcher(FileNames.extension(name)).matches();
    }

    /** A Kattis package keeps tests that its validators must reject in folders such as {@code invalid_input}, and the tests of its output validator in {@code valid_output}. */
    public static boolean isInvalidTestsFolder(String name) {
        return name.toLowerCase(Locale.ROOT).matches("(?s)invalid_.*|valid_outputs?");
    }

    /** The folders that a Kattis package has beside {@code data}. */
    public static boolean isPackagePart(String name) {
        return name.matches(
                "submissions|include|attachments|generators|solution|(problem_)?statement|\\w+_(validator|visualizer)s?");
    }

    /** macOS keeps a folder's icon beside an empty file, whose name some copies strip of its carriage return. */
    public static boolean isIcon(Stat file) {
        return file.name().equals("Icon\r") || (file.name().matches("Icon[?_\\uF00D]?") && file.length() == 0);
    }

    public static boolean hasAnswerExtension(String name) {
        return ANSWER_EXTENSIONS.contains(FileNames.extension(name));
    }

    /** Also true of {@code output07.txt}, which has an input's extension. */
    public static boolean isAnswer(String name) {
        return hasAnswerExtension(name) || NUMBERED_OUTPUT.matcher(name).matches();
    }

    /** Writers of Parquet leave files such as {@code _SUCCESS} and {@code _metadata} beside it. */
    public static boolean isMarker(String name) {
        return name.startsWith("_") && !FileNames.extension(name).equals(".in");
    }

    public static boolean isProjectFile(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.startsWith("readme")
                || lower.startsWith("license")
                || lower.equals("makefile")
                || lower.equals("cmakelists.txt");
    }

    public static boolean isInputFolder(String name) {
        return name.equalsIgnoreCase("in") || name.equalsIgnoreCase("input");
    }

    public static boolean isAnswerFolder(String name) {
        return name.equalsIgnoreCase("out") || name.equalsIgnoreCase("output");
    }

    public static boolean isJudgesFolder(String name) {
        return isAnswerFolder(name) || isInvalidTestsFolder(name);
    }
}
