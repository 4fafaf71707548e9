package bitwalk.problem.board.text;

import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Recipe;
import bitwalk.testing.Cases;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes boards in each layout, for tests. */
public final class Boards {
    private Boards() {}

    /** A file of square boards, in a layout and spelling that the dice choose. */
    public static String file(Dice dice, int count) {
        Layout.Form layout = dice.pick(List.of(Layout.Form.SIZED, Layout.Form.ROWS, Layout.Form.LINE));
        Recipe recipe = Cases.recipe("board", "", dice.pick(List.of(4, 9)), dice.below(1000));
        return IntStream.range(0, count)
                .mapToObj(index -> text(recipe.make(index), layout))
                .collect(Collectors.joining(dice.pick(List.of("", "", "\n", ",,\n"))))
                .replace("0", dice.pick(List.of("0", "0", "x", "_")))
                .replace(" ", dice.pick(List.of(" ", " ", ",")));
    }

    static String text(Case board, Layout.Form layout) {
        StringBuilder sized = new StringBuilder();
        board.write(sized);
        String rows = sized.substring(sized.indexOf("\n") + 1);
        return switch (layout) {
            case ROWS -> rows;
            case LINE -> rows.strip().replace('\n', ' ') + "\n";
            default -> sized.toString();
        };
    }
}
