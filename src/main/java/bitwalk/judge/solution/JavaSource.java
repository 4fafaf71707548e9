package bitwalk.judge.solution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to build and start a Java file whose name says nothing about its classes.
 *
 * @param publicType after which javac wants the file named
 * @param mainClasses the binary names of the classes that declare {@code main}
 */
record JavaSource(String text, @Nullable String publicType, List<String> mainClasses) {
    /** Comments and literals, whose words and braces don't count. The loops are possessive, so long ones need no stack. */
    private static final Pattern PROSE = Pattern.compile(
            "//[^\\r\\n]*+|/\\*.*?\\*/|\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'",
            Pattern.DOTALL);

    private static final String NAME = "\\p{javaJavaIdentifierPart}++";
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([^;]+);");
    private static final Pattern TYPE = Pattern.compile("(?<![.\\w])(?:class|interface|enum|record)\\s+(" + NAME + ")");
    private static final Pattern PUBLIC = Pattern.compile("\\bpublic\\b");
    private static final Pattern MAIN = Pattern.compile(
            "\\bvoid\\s+main\\s*\\(\\s*(?:\\)|[^,()]*\\bString\\s*(?:" + NAME + "\\s*)?[\\[.][^,()]*\\))");

    /** Bytes that aren't UTF-8, as in the comments of old files, are read as Latin-1. */
    static JavaSource read(byte[] bytes) {
        String text = decoded(bytes);
        String code = PROSE.matcher(text).replaceAll(" ");
        Matcher inPackage = PACKAGE.matcher(code);
        String prefix = inPackage.find() ? inPackage.group(1).replaceAll("\\s", "") + "." : "";
        String publicType = null;
        List<String> mainClasses = new ArrayList<>();
        // For each open brace, the type whose body it starts, or nothing.
        List<String> open = new ArrayList<>();
        int from = 0;
        for (int at = 0; at < code.length(); at++) {
            char symbol = code.charAt(at);
            if (symbol == '{') {
                String heading = code.substring(from, at);
                Matcher type = TYPE.matcher(heading);
                String name = type.find() ? type.group(1) : "";
                if (open.isEmpty() && !name.isEmpty() && PUBLIC.matcher(heading).find()) {
                    publicType = name;
                }
                if (!open.isEmpty()
                        && !open.contains("")
                        && MAIN.matcher(heading).find()) {
                    mainClasses.add(prefix + String.join("$", open));
                }
                open.add(name);
            } else if (symbol == '}' && !open.isEmpty()) {
                open.remove(open.size() - 1);
            }
            // An annotation's array is no end of a heading.
            if (symbol == ';' || ((symbol == '{' || symbol == '}') && !hasOpenParenthesis(code, from, at))) {
                from = at + 1;
            }
        }
        return new JavaSource(text, publicType, mainClasses);
    }

    private static boolean hasOpenParenthesis(String code, int from, int to) {
        String heading = code.substring(from, to);
        return heading.contains("@") && heading.lastIndexOf('(') > heading.lastIndexOf(')');
    }

    private static String decoded(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            return new String(bytes, ISO_8859_1);
        }
    }
}
