package bitwalk.source.find.listing;

import static java.util.stream.Collectors.toSet;

import bitwalk.source.Skip;
import bitwalk.source.find.archive.Archive;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Listing.Entry;
import bitwalk.source.find.listing.Listing.Origin;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.Roles;
import bitwalk.source.find.names.TableName;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells from its name what one entry of a group is. */
final class EntryRules {
    private final Roles roles;

    /** {@code example}, where a folder holds {@code example.01.a}. */
    private final Set<Location> polygonStems;

    EntryRules(List<Entry> group, Roles roles) {
        this.roles = roles;
        this.polygonStems = group.stream()
                .map(Entry::node)
                .filter(node -> FileNames.extension(node.name()).equals(".a")
                        && Conventions.isNumbered(FileNames.stem(node.name())))
                .map(node -> node.location().sibling(FileNames.stem(FileNames.stem(node.name()))))
                .collect(toSet());
    }

    /** The first reason that applies, or null for an input file or table. */
    @Nullable
    Skip reasonToSkip(Entry entry) {
        Origin origin = entry.origin();
        Node node = entry.node();
        String name = node.name();
        if (origin == Origin.NAMED || origin == Origin.RUN_PART) {
            return null;
        } else if (FileNames.isHidden(name)) {
            return Skip.HIDDEN;
        } else if (origin == Origin.NESTED_RUN) {
            return Skip.RUN;
        } else if (origin == Origin.INVALID_TESTS) {
            return Skip.INVALID_TESTS;
        } else if (origin == Origin.PACKAGE_PART) {
            return Skip.PACKAGE_PART;
        } else if (origin == Origin.REPEATED_FOLDER) {
            return Skip.LINK;
        } else if (!node.isFile()) {
            return node.stat().isFolder() ? Skip.ANSWER_FOLDER : Skip.SPECIAL;
        } else if (name.startsWith("Icon") && Conventions.isIcon(node.stat())) {
            return Skip.ICON;
        } else if (Conventions.isProjectFile(name) && !isTable(entry)) {
            return Skip.PROJECT_FILE;
        } else if (roles.isInput(node.location())) {
            return null;
        } else if (isTable(entry)
                && isMarker(entry)
                && (entry.hint() == Listing.Hint.IN_WORK_FOLDER || kindOf(entry) != TableName.Kind.PARQUET)) {
            return Skip.MARKER;
        } else if (Conventions.hasAnswerExtension(name) || roles.isAnswer(node.location())) {
            return Skip.ANSWER;
        } else if (origin == Origin.MATCHED || Conventions.isInput(name) || isNumberedInput(node) || isTable(entry)) {
            return null;
        }
        return Archive.forName(name) == null ? Skip.OTHER_EXTENSION : Skip.ARCHIVE;
    }

    /** A number alone makes no input, since {@code libz.so.1} has one too. */
    private boolean isNumberedInput(Node file) {
        Location location = file.location();
        return Conventions.isNumbered(file.name())
                && (WordSwap.hasInputWord(file.name())
                        || WordSwap.hasInputWord(location.parent().name())
                        || polygonStems.contains(location.sibling(FileNames.stem(file.name()))));
    }

    boolean isTable(Entry entry) {
        return kindOf(entry) != null && !roles.isInput(entry.node().location());
    }

    /** Null unless it is named as a table is. */
    static TableName.@Nullable Kind kindOf(Entry entry) {
        TableName name = entry.origin() == Origin.IN_ARCHIVE || entry.hint() == Listing.Hint.CONTEST_TEXT
                ? null
                : TableName.of(entry.node().name());
        return name == null ? null : name.kind();
    }

    /** Whether a writer of tables may have left it beside its data. */
    static boolean isMarker(Entry entry) {
        return entry.hint() == Listing.Hint.IN_WORK_FOLDER
                || Conventions.isMarker(entry.node().name());
    }

    /** Such an entry is an answer file or nothing: its folder is what counts as skipped. */
    static boolean isAmongAnswers(Entry entry) {
        return switch (entry.origin()) {
            case IN_ANSWER_FOLDER, IN_SHARED_FOLDER, IN_MIRROR -> true;
            default -> false;
        };
    }

    boolean isAnswerFile(Entry entry) {
        Node node = entry.node();
        boolean answer = Conventions.isAnswer(node.name()) || roles.isAnswer(node.location());
        return switch (entry.origin()) {
            case IN_FOLDER, IN_ARCHIVE -> answer && node.isFile() && !FileNames.isHidden(node.name());
            case IN_SHARED_FOLDER -> answer;
            case IN_ANSWER_FOLDER, IN_MIRROR ->
                answer || (Conventions.isInput(node.name()) && !Conventions.isIcon(node.stat()));
            default -> false;
        };
    }
}
