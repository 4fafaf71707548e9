package bitwalk.problem;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A named way to make cases.
 *
 * @param share how many turns it has in the default mix; 0 for a slow profile, which is left out
 * @param sizes the numbers of vertices that it can make
 * @param mixedSizes those at which the default mix has it. Adding one changes the cases of every seed
 */
public record Profile(
        String name, String description, int share, List<Integer> sizes, List<Integer> mixedSizes, Maker maker) {
    /** In place of a number of vertices: let the profile choose among the contest's sizes. */
    public static final int ANY_SIZE = 0;

    public Profile(String name, String description, int share, List<Integer> sizes, Maker maker) {
        this(name, description, share, sizes, sizes, maker);
    }

    /** Makes a case from the dice and the size alone, in a bounded number of steps. */
    @FunctionalInterface
    public interface Maker {
        Case make(Dice dice, int vertices);
    }

    public static List<Integer> sizes(int least, int most) {
        return IntStream.rangeClosed(least, most).boxed().toList();
    }

    /** The size that was asked for, or else the usual one. */
    public static int sizeOr(int vertices, int usual) {
        return vertices == ANY_SIZE ? usual : vertices;
    }
}
