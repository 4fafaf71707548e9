package bitwalk.problem;

import bitwalk.search.Budget;
import java.util.List;

/** A problem's way to make cases whose answer is given. It holds no state. */
public interface Aim {
    /** The numbers of vertices that it can make: a run of numbers, in rising order. */
    List<Integer> sizes();

    /** It can make every answer from 0 up to this one. {@code vertices} may be {@link Profile#ANY_SIZE}. */
    int mostMoves(int vertices);

    /**
     * Makes a case with exactly this answer from the dice and the size alone, in a bounded number of steps. Too small a
     * budget gives {@link bitwalk.search.TooLargeException}, and never another case.
     */
    Case make(Dice dice, int moves, int vertices, Budget budget);

    /**
     * As {@link Case#depths}, but it looks no farther than {@code moves} from the goal. So the hardest start is that far
     * away, if any start is.
     */
    Depths depthsUpTo(Case posed, int moves, Budget budget);
}
