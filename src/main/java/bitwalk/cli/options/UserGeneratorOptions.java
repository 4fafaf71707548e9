package bitwalk.cli.options;

import bitwalk.job.GeneratedSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** What a user's generator is given, and held to, where no other program runs. */
public final class UserGeneratorOptions {
    @Option(
            names = "--ship",
            paramLabel = "FILE",
            description = "A file to put in the generator's working folder on each executor. May be repeated.")
    List<String> ship = new ArrayList<>();

    @Option(
            names = "--strict",
            description = "Hold what the generator prints to the contest's promises and exact layout.")
    boolean strict;

    /** As {@link GenerationOptions#order}, which reads these options. */
    public GeneratedSource.Order orderOf(GenerationOptions cases, boolean inMemory) throws IOException {
        if (!cases.hasProgram()) {
            cases.forbid(List.of("--ship", "--strict", "--env"), "needs --generator");
        }
        return cases.order(inMemory);
    }
}
