package bitwalk.storage;

import java.util.Locale;
import org.apache.commons.lang3.function.FailablePredicate;

/** The parts of a file's name. Letter case never matters, and a final {@code .gz} is looked through. */
public final class FileNames {

    private FileNames() {}

    public static String withoutGzip(String name) {
        return hasExtension(name, ".gz") ? name.substring(0, name.length() - 3) : name;
    }

    /** With its dot, in lower case; empty if there is none. */
    public static String extension(String name) {
        return withoutGzip(name).substring(stem(name).length()).toLowerCase(Locale.ROOT);
    }

    /** The name or path without its extension. */
    public static String stem(String name) {
        String plain = withoutGzip(name);
        int dot = plain.lastIndexOf('.');
        return dot > plain.lastIndexOf('/') + 1 ? plain.substring(0, dot) : plain;
    }

    /** {@code a.in} becomes {@code a~2.in}. */
    public static String numbered(String name, int number) {
        return stem(name) + "~" + number + name.substring(stem(name).length());
    }

    /** The first of {@code a.in}, {@code a~2.in}, {@code a~3.in} and so on that is free. */
    public static <E extends Exception> String firstFree(String name, FailablePredicate<String, E> isFree) throws E {
        return firstFree(stem(name), name.substring(stem(name).length()), isFree);
    }

    /** The same, with the number between these two parts of the name. */
    public static <E extends Exception> String firstFree(String start, String end, FailablePredicate<String, E> isFree)
            throws E {
        String name = start + end;
        for (int copy = 2; !isFree.test(name); copy++) {
            name = start + "~" + copy + end;
        }
        return name;
    }

    public static boolean hasExtension(String name, String extension) {
        return name.regionMatches(true, name.length() - extension.length(), extension, 0, extension.length());
    }

    /** A zip entry may lie in a folder called {@code ..}, which hides nothing. */
    public static boolean isHidden(String name) {
        return name.startsWith(".") && !name.equals("..");
    }
}
