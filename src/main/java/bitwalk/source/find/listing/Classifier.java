package bitwalk.source.find.listing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import bitwalk.source.Skip;
import bitwalk.source.find.archive.Archive;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Classified.Role;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.Roles;
import bitwalk.source.find.names.TableName;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Says what each file is, once, when it is met. It goes by names, and opens only a CSV or JSON file that the user has picked. */
final class Classifier {
    private final Roles roles;
    private final Folders folders;
    private final AnswerUse answers;
    private final TableSniffer sniffer;

    /** For each folder that was asked about: {@code example}, if it holds {@code example.01.a}. */
    private final Map<Location, Set<String>> polygonStems = new HashMap<>();

    Classifier(Storage storage, Roles roles, Folders folders, AnswerUse answers) {
        this.roles = roles;
        this.folders = folders;
        this.answers = answers;
        this.sniffer = new TableSniffer(storage);
    }

    /** A file that is an argument is read whatever its name. */
    Classified named(Node file) throws IOException {
        return unlessExcluded(
                new Classified(file, isTable(file) && !sniffer.isContestText(file) ? Role.TABLE : Role.INPUT, null));
    }

    /** What a glob that begins at {@code top} has matched. Any extension will do. */
    Classified matched(Node node, Location top) throws IOException {
        boolean inWorkFolder = TableName.of(node.name()) != null && isInWorkFolder(node, top);
        boolean table = isTable(node) && (inWorkFolder || !node.isFile() || !sniffer.isContestText(node));
        Classified found = byName(node, table, inWorkFolder, true);
        return unlessExcluded(found.role() == Role.ANSWER ? Classified.skipped(node, Skip.ANSWER) : found);
    }

    /** What a walk has met below {@code top}, and doesn't enter. An archive holds no tables. */
    Classified met(Node node, Location top) throws IOException {
        Classified found = byName(
                node,
                isTable(node) && folders.archiveAround(node.location()) == null,
                isInWorkFolder(node, top),
                false);
        boolean numberedOutput = answers != AnswerUse.IGNORED
                && found.isInput()
                && Conventions.isAnswer(node.name())
                && !roles.isInput(node.location());
        return unlessExcluded(numberedOutput ? new Classified(node, Role.ANSWER, Skip.ANSWER) : found);
    }

    /** A file in a folder of answers. Unless that is {@code shared} with inputs, one that is named like an input is an answer too. */
    Classified amongAnswers(Node file, boolean shared) {
        boolean answer = Conventions.isAnswer(file.name())
                || roles.isAnswer(file.location())
                || (!shared && Conventions.isInput(file.name()) && !Conventions.isIcon(file.stat()));
        return unlessExcluded(new Classified(file, answer ? Role.ANSWER : Role.MAYBE_ANSWER, null));
    }

    /** An excluded input keeps its role, so that its answer file is left out with it. */
    Classified unlessExcluded(Classified found) {
        return roles.isExcluded(found.node().location())
                ? new Classified(
                        found.node(), found.isInput() && found.node().isFile() ? Role.INPUT : Role.NONE, Skip.EXCLUDED)
                : found;
    }

    private Classified byName(Node node, boolean table, boolean inWorkFolder, boolean anyExtension) throws IOException {
        String name = node.name();
        boolean marker = inWorkFolder || Conventions.isMarker(name);
        Role input = marker ? Role.MARKER_OR_INPUT : Role.INPUT;
        if (FileNames.isHidden(name)) {
            return Classified.skipped(node, Skip.HIDDEN);
        } else if (node.stat().isFolder()) {
            return Classified.skipped(
                    node,
                    roles.isExcluded(node.location())
                            ? Skip.EXCLUDED
                            : folders.isRun(node.location()) ? Skip.RUN : Skip.ANSWER_FOLDER);
        } else if (!node.isFile()) {
            return Classified.skipped(node, Skip.SPECIAL);
        } else if (name.startsWith("Icon") && Conventions.isIcon(node.stat())) {
            return Classified.skipped(node, Skip.ICON);
        } else if (table) {
            boolean debris = inWorkFolder
                    || (marker && requireNonNull(TableName.of(name)).kind() != TableName.Kind.PARQUET);
            return new Classified(node, Role.TABLE, debris ? Skip.MARKER : null);
        } else if (Conventions.isProjectFile(name)) {
            return Classified.skipped(node, Skip.PROJECT_FILE);
        } else if (roles.isInput(node.location())) {
            return new Classified(node, input, null);
        } else if (Conventions.hasAnswerExtension(name) || roles.isAnswer(node.location())) {
            return new Classified(node, Role.ANSWER, Skip.ANSWER);
        } else if (anyExtension || Conventions.isInput(name) || isNumberedInput(node)) {
            return new Classified(node, input, null);
        }
        return Archive.forName(name) == null
                ? new Classified(node, Role.MAYBE_ANSWER, Skip.OTHER_EXTENSION)
                : Classified.skipped(node, Skip.ARCHIVE);
    }

    private boolean isTable(Node file) {
        return TableName.of(file.name()) != null && !roles.isInput(file.location());
    }

    private static boolean isInWorkFolder(Node node, Location top) {
        String path = node.location().parent().below(top);
        return path.contains("_") && Stream.of(path.split("/", -1)).anyMatch(TableName::isWorkFolder);
    }

    /** A number alone makes no input, since {@code libz.so.1} has one too. */
    private boolean isNumberedInput(Node file) throws IOException {
        Location folder = file.location().parent();
        if (!Conventions.isNumbered(file.name())) {
            return false;
        }
        Collection<Node> siblings = folders.list(folder);
        Set<String> stems = polygonStems.computeIfAbsent(
                folder,
                unused -> siblings.stream()
                        .map(Node::name)
                        .filter(name ->
                                FileNames.extension(name).equals(".a") && Conventions.isNumbered(FileNames.stem(name)))
                        .map(name -> FileNames.stem(FileNames.stem(name)))
                        .collect(toSet()));
        return WordSwap.hasInputWord(file.name())
                || WordSwap.hasInputWord(folder.name())
                || stems.contains(FileNames.stem(file.name()));
    }
}
