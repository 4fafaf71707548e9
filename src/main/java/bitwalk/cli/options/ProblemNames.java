package bitwalk.cli.options;

import bitwalk.problem.Problems;
import java.util.Iterator;
import picocli.CommandLine;

/** The problems' names, for help, completion and checking an argument. */
final class ProblemNames implements Iterable<String>, CommandLine.ITypeConverter<String> {
    @Override
    public Iterator<String> iterator() {
        return Problems.names().iterator();
    }

    @Override
    public String convert(String name) {
        try {
            // As it was typed, since board-usual says more than board.
            Problems.named(name);
            return name;
        } catch (IllegalArgumentException e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
        }
    }
}
