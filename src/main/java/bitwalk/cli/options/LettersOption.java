package bitwalk.cli.options;

import static java.util.Objects.requireNonNullElseGet;

import bitwalk.problem.Problems;
import bitwalk.solve.PathNotation;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code --letters} and {@code --tile-letters}. */
public final class LettersOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--letters",
            description = "As --path, for boards, with the empty cell's moves as one word of U, D, L and R.")
    private boolean letters;

    @Option(
            names = "--tile-letters",
            description = "With --letters or --check-path: a letter gives the way of the tile, not of the empty cell.")
    private boolean ofTiles;

    public boolean ofTiles() {
        return ofTiles;
    }

    /** {@code path} says whether the command's own option asks for paths. */
    public PathNotation notation(boolean path) {
        if (ofTiles && !letters && !spec.commandLine().getParseResult().hasMatchedOption("--check-path")) {
            throw new UsageException("--tile-letters needs --letters or --check-path");
        }
        if (!letters) {
            return path ? PathNotation.PAIRS : PathNotation.NONE;
        }
        CommandSpec command = spec.commandLine().getCommandSpec();
        ArgSpec problem = requireNonNullElseGet(
                command.findOption("--problem"),
                () -> command.positionalParameters().stream()
                        .filter(argument -> argument.paramLabel().equals("PROBLEM"))
                        .findFirst()
                        .orElseThrow());
        String name = problem.getValue();
        if (name == null || !Problems.named(name).hasLetters()) {
            throw new UsageException(
                    name == null ? "--letters needs --problem board" : "--letters is for board, not for " + name);
        }
        return ofTiles ? PathNotation.TILE_LETTERS : PathNotation.LETTERS;
    }
}
