package bitwalk.source.find.names;

import bitwalk.source.find.archive.Node;
import bitwalk.storage.FileNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The table of the names that judges give to an input's answer file. */
public final class NamingRules {
    /** The layout of {@code x.in.ans}, which keeps the input's whole name. */
    public static final String WHOLE_NAME = "whole name";

    /** An answer file's name. Its {@code layout} is the same for all inputs whose answers are named alike. */
    public record Name(String layout, String file) {}

    @FunctionalInterface
    private interface Rule {
        /** Null if the rule doesn't apply to this input, or not in its own folder ({@code beside}). */
        @Nullable
        Name answerOf(String input, boolean beside);
    }

    private static final String OTHER_WORD = "other word";

    /** In the order in which they are tried. */
    private static final List<Rule> RULES = List.of(
            ending(".ans"),
            ending(".out"),
            ending(".a"),
            word("input", "output"),
            word("Input", "Output"),
            word("INPUT", "OUTPUT"),
            (input, beside) -> beside ? null : new Name("same name " + FileNames.extension(input), input),
            ending(".ANS"),
            ending(".OUT"),
            ending(".A"));

    private final List<Rule> rules = new ArrayList<>(RULES);

    /** The table, and a row for each other spelling that a folder's files use, such as {@code .Ans} or {@code .out.GZ}. */
    public NamingRules(Collection<Node> folder) {
        folder.stream()
                .map(Node::name)
                .filter(Conventions::hasAnswerExtension)
                .map(name -> name.substring(FileNames.stem(name).length()))
                .filter(spelling -> !spelling.equals(spelling.toLowerCase(Locale.ROOT)))
                .distinct()
                .forEach(spelling -> rules.add(ending(spelling)));
    }

    /** The name from each rule, then each of those with {@code .gz}, then the whole name. */
    public List<Name> answersOf(String input, boolean beside) {
        String plain = FileNames.withoutGzip(input);
        List<Name> names = new ArrayList<>();
        rules.stream()
                .map(rule -> rule.answerOf(plain, beside))
                .filter(Objects::nonNull)
                .forEach(names::add);
        List.copyOf(names).forEach(name -> names.add(new Name(name.layout() + ".gz", name.file() + ".gz")));
        names.add(new Name(WHOLE_NAME, input + ".ans"));
        names.removeIf(name -> beside && name.file().equals(input));
        return names;
    }

    /** {@code output07.txt} for {@code input07.txt}; null for a name that starts with no such word. */
    public static @Nullable String outputName(String input) {
        for (Rule rule : RULES) {
            Name name = rule.answerOf(input, true);
            if (name != null && name.layout().equals(OTHER_WORD)) {
                return name.file();
            }
        }
        return null;
    }

    private static Rule word(String from, String to) {
        return (input, beside) ->
                input.startsWith(from) ? new Name(OTHER_WORD, to + input.substring(from.length())) : null;
    }

    private static Rule ending(String ending) {
        return (input, beside) -> new Name(ending, stemOf(input) + ending);
    }

    /** What an ending is added to. The number of Polygon's {@code example.01} is part of it. */
    public static String stemOf(String input) {
        return Conventions.isNumbered(input) ? input : FileNames.stem(input);
    }

    /** The names that have this stem and an answer's extension. */
    public List<String> byEnding(String stem) {
        return answersOf(stem + ".in", true).stream()
                .filter(name -> name.layout().startsWith("."))
                .map(Name::file)
                .toList();
    }
}
