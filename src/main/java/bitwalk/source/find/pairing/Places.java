package bitwalk.source.find.pairing;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Folders;
import bitwalk.source.find.listing.Listing;
import bitwalk.source.find.listing.Mirrors;
import bitwalk.source.find.names.NamingRules;
import bitwalk.source.find.names.PairRule;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says where an input's answer file may lie, and what it may be called there. */
final class Places {
    /** A folder in which answer files are looked for. It is a {@code mirror} unless it is simply the inputs' own. */
    record Place(Location folder, boolean mirror, NamingRules rules) {
        List<NamingRules.Name> namesFor(Location input) {
            return rules.answersOf(input.name(), folder.equals(input.parent()));
        }
    }

    private final Folders folders;
    private final Listing listing;
    private final Mirrors mirrors;
    private final Twins twins;
    private final Map<Location, List<Place>> usual = new HashMap<>();
    private final Map<Location, NamingRules> rules = new HashMap<>();

    Places(Folders folders, Listing listing) {
        this.folders = folders;
        this.listing = listing;
        this.mirrors = new Mirrors(folders, listing.base(), listing.answersFolder());
        this.twins = new Twins(folders, listing.base());
    }

    Mirrors mirrors() {
        return mirrors;
    }

    /** The folder itself and its mirrors, in the order in which they are tried. */
    List<Place> usual(Location folder) throws IOException {
        List<Place> places = usual.get(folder);
        if (places == null) {
            places = new ArrayList<>();
            if (listing.answersFolder() == null) {
                places.add(at(folder, false));
            }
            for (Location mirror : mirrors.of(folder)) {
                places.add(at(mirror, true));
            }
            usual.put(folder, places);
        }
        return places;
    }

    /** None if {@code --answers} says where the answers are. */
    List<Twins.Twin> twins(Location folder) throws IOException {
        return listing.answersFolder() == null ? twins.of(folder) : List.of();
    }

    Place at(Location folder, boolean mirror) throws IOException {
        NamingRules known = rules.get(folder);
        if (known == null) {
            known = new NamingRules(folders.list(folder));
            rules.put(folder, known);
        }
        return new Place(folder, mirror, known);
    }

    /** Where {@code --pair} puts an input's answer; empty if no rule is about it. */
    List<Location> byPairRules(Location input) throws IOException {
        List<Location> answers = new ArrayList<>();
        for (PairRule rule : listing.roles().pairRules()) {
            Location answer = rule.answerOf(input);
            if (answer != null && listing.answersFolder() == null) {
                answers.add(answer);
            } else if (answer != null) {
                mirrors.of(input.parent()).forEach(mirror -> answers.add(mirror.child(answer.name())));
            }
        }
        return answers;
    }

    /** The file, if it exists and may be read as an answer. */
    @Nullable
    Node answerAt(Location folder, String name) throws IOException {
        Node file = folders.file(folder, name);
        return file == null || listing.roles().isExcluded(file.location()) || folders.isProgram(file) ? null : file;
    }
}
