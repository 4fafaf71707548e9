package bitwalk.judge.solution;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A section of the languages file.
 *
 * @param extensions with their dots
 * @param build null if there is nothing to build
 */
record Language(
        String name, List<String> extensions, @Nullable Template build, Template run) {
    /** The file's name with an extension that a compiler knows: {@code A.CXX} becomes {@code A.cpp}. */
    String plainName(String name) {
        int dot = name.lastIndexOf('.');
        return extensions.contains(name.substring(dot)) ? name : name.substring(0, dot) + extensions.get(0);
    }
}
