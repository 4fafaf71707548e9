package bitwalk.source.find.pairing;

import bitwalk.source.find.archive.Node;
import bitwalk.storage.Location;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The pairs that have been made so far. */
final class Pairs {
    private final Map<Location, Node> chosen = new HashMap<>();
    private final Map<Location, Set<Node>> others = new HashMap<>();
    private final Set<Location> claimed = new HashSet<>();

    /** The first file becomes the input's answer, unless it has one. The rest are its spares. */
    void offer(Location input, List<Node> files) {
        for (Node file : files) {
            claimed.add(file.location());
            if (chosen.putIfAbsent(input, file) != null) {
                others.computeIfAbsent(input, unused -> new LinkedHashSet<>()).add(file);
            }
        }
    }

    boolean hasAnswer(Location input) {
        return chosen.containsKey(input);
    }

    /** Whether a file is some input's answer or spare. */
    boolean isClaimed(Location file) {
        return claimed.contains(file);
    }

    Map<Location, Node> answersOf(Set<Location> inputs) {
        Map<Location, Node> answers = new HashMap<>(chosen);
        answers.keySet().retainAll(inputs);
        return Collections.unmodifiableMap(answers);
    }

    /** A file that is one input's answer is no spare of another. */
    Map<Location, List<Node>> spares() {
        Set<Node> answers = others.isEmpty() ? Set.of() : new HashSet<>(chosen.values());
        Map<Location, List<Node>> spares = new HashMap<>();
        others.forEach((input, files) -> spares.put(
                input, files.stream().filter(file -> !answers.contains(file)).toList()));
        return Collections.unmodifiableMap(spares);
    }
}
