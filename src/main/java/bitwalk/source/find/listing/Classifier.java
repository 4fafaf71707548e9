package bitwalk.source.find.listing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import bitwalk.source.Skip;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Listing.Entry;
import bitwalk.source.find.listing.Listing.Origin;
import bitwalk.source.find.names.NamingRules;
import bitwalk.source.find.names.Roles;
import bitwalk.source.find.names.TableName;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.NaturalOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Step two: says what each entry is, by its name and by how it was reached. It asks the file system nothing. */
public final class Classifier {
    /**
     * The entries by their kind.
     *
     * @param inputs in natural order; pairing may yet show some to be answer files
     * @param excludedInputs the files that would be inputs but for {@code --exclude}
     * @param named the input files that are arguments themselves
     * @param picked the files that were named or matched, and not met in a folder
     * @param others the files whose names make them neither inputs nor answers, though pairing may
     * @param unreadFolders those that are excluded or hold invalid tests
     * @param skipped includes answer files and their folders, since only pairing tells which of them are read
     */
    public record Result(
            List<Node> inputs,
            List<Node> excludedInputs,
            Set<Location> named,
            Set<Location> picked,
            List<Node> tables,
            List<Node> answers,
            List<Node> others,
            List<Location> unreadFolders,
            Map<Location, Skip> skipped) {}

    private final Roles roles;
    private final Map<Location, Node> inputs = new LinkedHashMap<>();
    private final List<Node> excludedInputs = new ArrayList<>();
    private final Set<Location> named = new HashSet<>();
    private final Set<Location> picked = new HashSet<>();
    private final Map<Location, Node> tables = new LinkedHashMap<>();
    private final Map<Location, Entry> answerFiles = new LinkedHashMap<>();
    private final List<Node> others = new ArrayList<>();
    private final List<Location> unreadFolders = new ArrayList<>();
    private final Map<Location, Skip> skipped = new HashMap<>();

    private Classifier(Roles roles) {
        this.roles = roles;
    }

    public static Result classify(Listing listing, AnswerUse answers) {
        Classifier files = new Classifier(listing.roles());
        listing.groups().forEach(group -> files.addGroup(group, answers));
        if (listing.answersApart()) {
            files.inputs.keySet().removeIf(requireNonNull(listing.answersFolder())::holds);
        }
        files.skipAnswersAmongInputs();
        // What one argument skips, another may read.
        files.inputs.keySet().forEach(files.skipped::remove);
        files.tables.keySet().forEach(files.skipped::remove);
        return new Result(
                files.inputs.values().stream()
                        .sorted(Comparator.comparing(
                                Node::location,
                                Comparator.comparing(Location::root, NaturalOrder::compare)
                                        .thenComparing(Location::path, NaturalOrder::compare)))
                        .toList(),
                List.copyOf(files.excludedInputs),
                Collections.unmodifiableSet(files.named),
                Collections.unmodifiableSet(files.picked),
                List.copyOf(files.tables.values()),
                files.answerFiles.values().stream().map(Entry::node).toList(),
                List.copyOf(files.others),
                List.copyOf(files.unreadFolders),
                Collections.unmodifiableMap(files.skipped));
    }

    /** A group's archives, if it has no input file and no table. A {@code .json} beside them more likely describes them. */
    static List<Entry> onlyArchives(List<Entry> group, Roles roles) {
        EntryRules rules = new EntryRules(group, roles);
        List<Entry> archives = new ArrayList<>();
        for (Entry entry : group) {
            if (!EntryRules.isAmongAnswers(entry)
                    && !roles.isExcluded(entry.node().location())) {
                Skip reason = rules.reasonToSkip(entry);
                if (reason == null && EntryRules.kindOf(entry) != TableName.Kind.JSON) {
                    return List.of();
                } else if (reason == Skip.ARCHIVE && entry.origin() == Origin.IN_FOLDER) {
                    archives.add(entry);
                }
            }
        }
        return archives;
    }

    static boolean holdsContestFile(List<Entry> group, Roles roles) {
        EntryRules rules = new EntryRules(group, roles);
        return group.stream()
                .anyMatch(entry -> !EntryRules.isAmongAnswers(entry)
                        && !roles.isExcluded(entry.node().location())
                        && rules.reasonToSkip(entry) == null
                        && !rules.isTable(entry)
                        && !EntryRules.isMarker(entry));
    }

    /** A group is a data set if it has tables and no input file but markers. Any other group's tables are skipped. */
    private void addGroup(List<Entry> group, AnswerUse answers) {
        EntryRules rules = new EntryRules(group, roles);
        List<Entry> groupInputs = new ArrayList<>();
        List<Entry> groupTables = new ArrayList<>();
        List<Entry> groupAnswers = new ArrayList<>();
        for (Entry entry : group) {
            Node node = entry.node();
            if (roles.isExcluded(node.location())) {
                exclude(entry, rules);
                continue;
            }
            boolean answer = answers != AnswerUse.IGNORED && rules.isAnswerFile(entry);
            if (answer) {
                groupAnswers.add(entry);
            }
            if (EntryRules.isAmongAnswers(entry)) {
                if (!answer) {
                    others.add(node);
                }
                continue;
            }
            Skip reason = rules.reasonToSkip(entry);
            if (reason != null) {
                skip(node, reason);
            } else {
                (rules.isTable(entry) ? groupTables : groupInputs).add(entry);
            }
            if (entry.origin() == Origin.NAMED) {
                named.add(node.location());
            }
            if (reason == null && (entry.origin() == Origin.NAMED || entry.origin() == Origin.MATCHED)) {
                picked.add(node.location());
            }
        }
        if (!groupTables.isEmpty() && groupInputs.stream().allMatch(EntryRules::isMarker)) {
            groupTables.forEach(table -> tables.put(table.node().location(), table.node()));
            groupInputs.forEach(marker -> skipped.put(marker.node().location(), Skip.MARKER));
        } else {
            groupInputs.forEach(input -> inputs.put(input.node().location(), input.node()));
            groupTables.forEach(table -> skip(
                    table.node(), EntryRules.kindOf(table) == TableName.Kind.JSON ? Skip.OTHER_EXTENSION : Skip.TABLE));
            groupAnswers.forEach(entry -> answerFiles.putIfAbsent(entry.node().location(), entry));
        }
    }

    private void exclude(Entry entry, EntryRules rules) {
        Node node = entry.node();
        skipped.put(node.location(), Skip.EXCLUDED);
        if (node.stat().isFolder()) {
            unreadFolders.add(node.location());
        } else if (!EntryRules.isAmongAnswers(entry) && rules.reasonToSkip(entry) == null && !rules.isTable(entry)) {
            excludedInputs.add(node);
        }
    }

    private void skip(Node node, Skip reason) {
        skipped.put(node.location(), reason);
        if (reason == Skip.OTHER_EXTENSION) {
            others.add(node);
        } else if (reason == Skip.INVALID_TESTS) {
            unreadFolders.add(node.location());
        }
    }

    /**
     * {@code output07.txt} has an input's extension. It is no input file if {@code input07.txt} lies beside it, or if a
     * walk took it for an answer file. A file that is named outright stays an input file.
     */
    private void skipAnswersAmongInputs() {
        List<Location> outputs = answerFiles.values().stream()
                .filter(entry -> entry.origin() != Origin.IN_MIRROR)
                .map(entry -> entry.node().location())
                .collect(toCollection(ArrayList::new));
        Stream.concat(inputs.values().stream(), excludedInputs.stream()).forEach(input -> {
            String output = NamingRules.outputName(FileNames.withoutGzip(input.name()));
            if (output != null) {
                outputs.addAll(List.of(
                        input.location().sibling(output), input.location().sibling(output + ".gz")));
            }
        });
        for (Location output : outputs) {
            if (!named.contains(output) && !roles.isInput(output) && inputs.remove(output) != null) {
                skipped.put(output, Skip.ANSWER);
            }
        }
    }
}
