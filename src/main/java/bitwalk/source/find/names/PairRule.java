package bitwalk.source.find.names;

import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A value of {@code --pair}, such as {@code q*.x=r*.y}. Each side is held against the end of a path. */
public record PairRule(String left, String right, Pattern input, Pattern answer) {
    public static PairRule parse(String rule) throws RefusedException {
        String[] sides = rule.split("=", -1);
        if (sides.length != 2 || sides[0].isEmpty() || sides[1].isEmpty() || sides[0].equals(sides[1])) {
            throw new RefusedException("--pair " + rule + " needs two different names, as in 'q*.x=r*.y'");
        } else if (StringUtils.countMatches(sides[0], '*') != StringUtils.countMatches(sides[1], '*')) {
            throw new RefusedException("--pair " + rule + " needs as many stars on the right as on the left");
        }
        return new PairRule(sides[0], sides[1], patternOf(sides[0]), patternOf(sides[1]));
    }

    /** Only a star is special, and two stars are not {@code **}. */
    private static Pattern patternOf(String side) {
        return Glob.compile("**/" + Glob.quote(side).replace("\\*", "{*}"));
    }

    /** A file that fits both sides, as {@code x.a} does under {@code *=*.a}, belongs to the longer one. */
    public boolean isInput(Location file) {
        return input.matcher(file.path()).matches()
                && (left.length() > right.length()
                        || !answer.matcher(file.path()).matches());
    }

    public boolean isAnswer(Location file) {
        return answer.matcher(file.path()).matches() && !isInput(file);
    }

    /** Null if the file is no input by this rule. */
    public @Nullable Location answerOf(Location file) {
        Matcher match = input.matcher(file.path());
        if (!isInput(file) || !match.matches()) {
            return null;
        }
        Location folder = file.parent();
        for (int up = StringUtils.countMatches(left, '/'); up > 0; up--) {
            folder = folder.parent();
        }
        String[] parts = right.split("\\*", -1);
        StringBuilder path = new StringBuilder(parts[0]);
        for (int star = 1; star < parts.length; star++) {
            path.append(match.group(star)).append(parts[star]);
        }
        return folder.child(path.toString());
    }
}
