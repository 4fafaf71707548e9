package bitwalk.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.ParentCommand;

/** One of bitwalk's commands. It returns its exit status. */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    Commands top;
}
