package bitwalk.cli;

import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of the commands whose finished tasks are worth keeping: all that write a run, but {@code stress}. */
class ResumableRunOptions extends RunOptions {
    @Option(
            names = "--resume",
            description = "Go on from the finished tasks of an interrupted run at --output. With none, start afresh.")
    boolean resume;

    @Override
    boolean resumes() {
        if (resume && output == null) {
            throw new ParameterException(spec.commandLine(), "--resume needs the --output of the interrupted run");
        }
        return resume || YarnAttempt.isRetry();
    }
}
