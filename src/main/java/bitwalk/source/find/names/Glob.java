package bitwalk.source.find.names;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Hadoop's syntax for globs, plus {@code **} for any number of folders. Hadoop's own patterns let a star match a slash. The JDK's
 * refuse nested braces, take {@code [^a]} literally, and match only names that the JVM's locale can spell.
 */
public final class Glob {
    private Glob() {}

    /** The pattern has a group for each star. Throws {@link IllegalArgumentException} if the glob is malformed. */
    public static Pattern compile(String glob) {
        StringBuilder regex = new StringBuilder();
        int braces = 0;
        boolean inSet = false;
        for (int at = 0; at < glob.length(); at = glob.offsetByCodePoints(at, 1)) {
            char symbol = glob.charAt(at);
            if (symbol == '\\' && at + 1 < glob.length()) {
                regex.append(literal(glob, ++at));
            } else if (inSet) {
                inSet = symbol != ']';
                boolean negates = "!^".indexOf(symbol) >= 0 && regex.charAt(regex.length() - 1) == '[';
                regex.append(negates ? "^" : symbol == '-' || !inSet ? String.valueOf(symbol) : literal(glob, at));
            } else if (glob.startsWith("**/", at) && (at == 0 || "/{,".indexOf(glob.charAt(at - 1)) >= 0)) {
                regex.append("(?:.*/)?");
                at += 2;
            } else {
                inSet = symbol == '[';
                regex.append(
                        switch (symbol) {
                            case '*' -> "([^/]*)";
                            case '?' -> "[^/]";
                            case '[' -> "[";
                            case '{' -> "(?:";
                            case ',' -> braces > 0 ? "|" : ",";
                            case '}' -> braces > 0 ? ")" : "\\}";
                            default -> literal(glob, at);
                        });
                braces = Math.max(0, braces + (symbol == '{' ? 1 : symbol == '}' ? -1 : 0));
            }
        }
        try {
            return Pattern.compile(regex.toString(), Pattern.DOTALL);
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(e.getDescription(), e);
        }
    }

    /** The same, but it also matches what lies in a folder that the glob matches. */
    public static Pattern compileWithContents(String glob) {
        return Pattern.compile(compile(glob).pattern() + "(?:/.*)?", Pattern.DOTALL);
    }

    /** The glob that matches this text and no other. */
    public static String quote(String text) {
        return text.replaceAll("[\\\\*?\\[\\]{},]", "\\\\$0");
    }

    private static String literal(String glob, int at) {
        return "\\x{" + Integer.toHexString(glob.codePointAt(at)) + "}";
    }
}
