package bitwalk.source.find.names;

import static java.util.stream.Collectors.joining;

import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A value of {@code --pair}, such as {@code q*.x=r*.y}. Each side is held against the end of a path. */
public final class PairRule {
    private final String rule;
    private final List<String> answerParts;
    private final Pattern input;
    private final Pattern answer;
    private final boolean inputIsNarrower;

    public PairRule(String rule) throws RefusedException {
        this.rule = rule;
        String[] sides = rule.split("=", -1);
        if (sides.length != 2 || sides[0].isEmpty() || sides[1].isEmpty() || sides[0].equals(sides[1])) {
            throw new RefusedException("--pair " + rule + " needs two different names, as in 'q*.x=r*.y'");
        }
        List<String> inputParts = List.of(sides[0].split("\\*", -1));
        answerParts = List.of(sides[1].split("\\*", -1));
        if (inputParts.size() != answerParts.size()) {
            throw new RefusedException("--pair " + rule + " needs as many stars on the right as on the left");
        }
        input = patternOf(inputParts);
        answer = patternOf(answerParts);
        inputIsNarrower = sides[0].length() > sides[1].length();
    }

    private static Pattern patternOf(List<String> parts) {
        return Pattern.compile(parts.stream().map(Pattern::quote).collect(joining("([^/]*)", "(?<=/)", "\\z")));
    }

    /** A file that fits both sides, as {@code x.a} does under {@code *=*.a}, belongs to the longer one. */
    public boolean isInput(Location file) {
        return input.matcher(file.path()).find()
                && (inputIsNarrower || !answer.matcher(file.path()).find());
    }

    public boolean isAnswer(Location file) {
        return answer.matcher(file.path()).find() && !isInput(file);
    }

    /** Null if the file is no input by this rule. */
    @Nullable
    public Location answerOf(Location file) {
        Matcher match = input.matcher(file.path());
        if (!isInput(file) || !match.find()) {
            return null;
        }
        StringBuilder path = new StringBuilder(file.path().substring(0, match.start())).append(answerParts.get(0));
        for (int star = 1; star < answerParts.size(); star++) {
            path.append(match.group(star)).append(answerParts.get(star));
        }
        return new Location(file.root(), "").child(path.toString());
    }

    @Override
    public String toString() {
        return rule;
    }
}
