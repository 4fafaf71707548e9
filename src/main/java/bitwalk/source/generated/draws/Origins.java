package bitwalk.source.generated.draws;

import bitwalk.source.ContestFile;
import java.io.Serializable;
import java.util.List;

/** The {@code profile} and {@code seed} columns of what a method makes. */
public interface Origins extends Serializable {
    /** The names that take turns: draw n belongs to number n modulo their count. A name may have several turns. */
    List<String> names();

    ContestFile.Origin of(long draw);
}
