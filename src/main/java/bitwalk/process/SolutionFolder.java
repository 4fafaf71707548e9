package bitwalk.process;

import java.io.IOException;
import java.nio.file.Path;

/** The folder of a solution whose command bitwalk wrote, so that no other command would help it to start. */
public record SolutionFolder(OwnFolder folder) implements Workplace {
    @Override
    public Path prepare(Path spare) throws IOException {
        return folder.prepare(spare);
    }

    @Override
    public String advice(String program) {
        return "; install what it needs wherever tasks run";
    }
}
