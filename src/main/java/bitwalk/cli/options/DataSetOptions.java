package bitwalk.cli.options;

import bitwalk.job.GeneratedSource;
import bitwalk.source.generated.Shares;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options for making cases that {@code stress} lacks, or reads otherwise. */
public final class DataSetOptions {
    @Option(
            names = "--ship",
            paramLabel = "FILE",
            description = "A file to put in the generator's working folder on each executor. May be repeated.")
    List<String> ship = new ArrayList<>();

    @Option(
            names = "--strict",
            description = "Hold what the generator prints to the contest's promises and exact layout.")
    boolean strict;

    @Option(
            names = "--split",
            paramLabel = "NAME=SHARE,...",
            converter = ShareList.class,
            description =
                    "Deal the cases to splits such as train=80,test=20, with no twins across them, and write those to _dataset/.")
    @Nullable
    Shares shares;

    /** As {@link GenerationOptions#order}, which reads these options. */
    public GeneratedSource.Order orderOf(GenerationOptions cases, boolean inMemory) throws IOException {
        if (!cases.hasProgram()) {
            cases.forbid(List.of("--ship", "--strict", "--env"), "needs --generator");
        }
        return cases.order(inMemory);
    }

    static final class ShareList implements CommandLine.ITypeConverter<Shares> {
        @Override
        public Shares convert(String text) {
            try {
                return Shares.parse(text);
            } catch (IllegalArgumentException e) {
                throw new CommandLine.TypeConversionException(e.getMessage());
            }
        }
    }
}
