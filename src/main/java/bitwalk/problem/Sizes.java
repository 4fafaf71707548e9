package bitwalk.problem;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The numbers of vertices that a user has asked for, both ends included. */
public record Sizes(int least, int most) implements Serializable {
    /** Each profile chooses among the contest's sizes. */
    public static final Sizes ANY = of(Profile.ANY_SIZE);

    public static Sizes of(int vertices) {
        return new Sizes(vertices, vertices);
    }

    /** Those that it allows of these. */
    List<Integer> among(List<Integer> sizes) {
        return equals(ANY)
                ? List.of(Profile.ANY_SIZE)
                : sizes.stream().filter(size -> least <= size && size <= most).toList();
    }

    /** For the manifest: null, a number, or a range as text. */
    public @Nullable Object setting() {
        return equals(ANY) ? null : least == most ? (Object) least : toString();
    }

    @Override
    public String toString() {
        return least == most ? Integer.toString(least) : least + ".." + most;
    }
}
