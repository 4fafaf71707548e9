package bitwalk.judge.solution;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;

/** How to start a solution that has been built, wherever its folder has been taken. */
public final class Program implements Serializable {
    private static final long serialVersionUID = 1L;

    private final Template command;
    private final List<String> included;

    Program(Template command, List<String> included) {
        this.command = command;
        this.included = List.copyOf(included);
    }

    /** A shell command that runs it on this machine, from any working folder. {@code folder} is a copy of the build's. */
    public String command(Path folder) {
        return command.with("folder", folder.toAbsolutePath().toString())
                .with("java", Jdk.tool("java"))
                .filled();
    }

    /** The files in its folder that come from its package. A judge has them in the working folder too. */
    public List<String> included() {
        return included;
    }
}
