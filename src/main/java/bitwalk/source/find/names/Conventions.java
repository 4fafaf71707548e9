package bitwalk.source.find.names;

import bitwalk.source.Skip;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What a name says about a file in a set of tests. Letter case never matters, and a final {@code .gz} is looked through. */
public final class Conventions {
    /** The best first. */
    public static final List<String> ANSWER_EXTENSIONS = List.of(".ans", ".out", ".a");

    private static final Set<String> INPUT_EXTENSIONS = Set.of(".in", ".inp", ".input", ".inputs");
    private static final Set<String> PLAIN_EXTENSIONS = Set.of("", ".txt", ".dat");
    private static final Set<String> BEFORE_NUMBERS = Set.of(".", ".in", ".inp", ".input", ".inputs");

    private static final Set<String> ICONS = Set.of("Icon", "Icon?", "Icon_", "Icon\uF00D");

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
        String extension = FileNames.extension(name);
        int digit = StringUtils.indexOfAny(extension, "0123456789");
        return digit > 0
                && !extension.equals(".7z")
                && BEFORE_NUMBERS.contains(StringUtils.stripEnd(extension.substring(0, digit), "-_"));
    }

    /** What an answer's extension is added to. The number of Polygon's {@code example.01} is part of it. */
    public static String stemOf(String input) {
        return isNumbered(input) ? FileNames.withoutGzip(input) : FileNames.stem(input);
    }

    /** A Kattis package keeps tests that its validators must reject in folders such as {@code invalid_input}, and the tests of its output validator in {@code valid_output}. */
    public static boolean isInvalidTestsFolder(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.startsWith("invalid_") || lower.equals("valid_output") || lower.equals("valid_outputs");
    }

    /** The folder of that kind below {@code top} that this folder is or lies in, if there is one. */
    public static @Nullable Location invalidTestsAround(Location folder, Location top) {
        for (Location above = folder; top.holds(above) && !top.equals(above); above = above.parent()) {
            if (isInvalidTestsFolder(above.name())) {
                return above;
            }
        }
        return null;
    }

    /** The folders that a Kattis package has beside {@code data}. */
    public static boolean isPackagePart(String name) {
        return name.matches(
                "submissions|include|attachments|generators|solution|(problem_)?statement|\\w+_(validator|visualizer)s?");
    }

    /** macOS keeps a folder's icon beside an empty file, whose name some copies strip of its carriage return. */
    private static boolean isIcon(Stat file) {
        return file.name().equals("Icon\r") || (file.length() == 0 && ICONS.contains(file.name()));
    }

    public static boolean hasAnswerExtension(String name) {
        return ANSWER_EXTENSIONS.contains(FileNames.extension(name));
    }

    /** As {@code x.ans} is for {@code x.in}. */
    public static boolean isAnswerByExtension(String input, String answer) {
        return hasAnswerExtension(answer) && FileNames.stem(answer).equals(stemOf(input));
    }

    /** Also true of {@code output07.txt}, which has an input's extension. */
    public static boolean isAnswer(String name) {
        return hasAnswerExtension(name)
                || (name.regionMatches(true, 0, "output", 0, 6)
                        && FileNames.hasExtension(name, ".txt")
                        && StringUtils.isNumeric(name.substring(6, name.length() - 4)));
    }

    /** Writers of Parquet leave files such as {@code _SUCCESS} and {@code _metadata} beside it. */
    public static boolean isMarker(String name) {
        return name.startsWith("_") && !FileNames.extension(name).equals(".in");
    }

    /** Why a file in a folder is neither an input nor an answer, whatever its extension; otherwise null. */
    public static @Nullable Skip whyNoTest(Stat file) {
        if (FileNames.isHidden(file.name())) {
            return Skip.HIDDEN;
        } else if (file.kind() == Stat.Kind.SPECIAL) {
            return Skip.SPECIAL;
        }
        return isIcon(file) ? Skip.ICON : isProjectFile(file.name()) ? Skip.PROJECT_FILE : null;
    }

    private static boolean isProjectFile(String name) {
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
}
