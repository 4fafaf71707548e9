package bitwalk.source.generated;

import bitwalk.source.generated.draws.CaseSequence;
import bitwalk.source.generated.draws.Draws;
import bitwalk.source.generated.draws.GenerationContext;
import java.io.IOException;
import java.util.List;

/** A way to make cases. Most are an {@link IndexedMethod}. */
public interface Method {
    /** The problem's name. */
    String problem();

    /** Its entries in the manifest's settings, as records and maps. */
    List<Object> settings();

    /** About how long a case's text is; 0 if that can't be told before the run. */
    double meanLength();

    /** The driver's files that it needs on the executors. */
    default List<String> ship() {
        return List.of();
    }

    /** Its first {@code count} cases, repeats included. */
    CaseSequence first(long count, GenerationContext context) throws IOException;

    /** Its cases as candidates, from which the driver chooses. */
    Draws draws(GenerationContext context);
}
