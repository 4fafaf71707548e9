package bitwalk.process;

import java.io.Serializable;
import java.util.List;

/** The two files in its folder that a process reads and writes. As at a judge, its standard streams then don't count. */
public record IoFiles(String in, String out) implements Serializable {
    /** @throws IllegalArgumentException with a message for the user, unless these are two plain, different names */
    public IoFiles {
        for (String name : List.of(in, out)) {
            if (name.isBlank() || name.contains("/") || name.equals(".") || name.equals("..")) {
                throw new IllegalArgumentException(
                        "'" + name + "' is not a plain file name; give two without folders, as in hike.in,hike.out");
            }
        }
        if (in.equals(out)) {
            throw new IllegalArgumentException("the input and the output are both '" + in + "'; give two names");
        }
    }
}
