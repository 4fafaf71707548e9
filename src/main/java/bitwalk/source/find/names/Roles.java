package bitwalk.source.find.names;

import bitwalk.storage.Location;
import java.util.List;

/** What the user has said about single files, with {@code --exclude} and {@code --pair}. */
public record Roles(Exclusions exclusions, List<PairRule> pairRules) {
    public boolean isExcluded(Location location) {
        return exclusions.covers(location);
    }

    public boolean isInput(Location file) {
        return !pairRules.isEmpty() && pairRules.stream().anyMatch(rule -> rule.isInput(file));
    }

    public boolean isAnswer(Location file) {
        return !pairRules.isEmpty() && pairRules.stream().anyMatch(rule -> rule.isAnswer(file)) && !isInput(file);
    }
}
