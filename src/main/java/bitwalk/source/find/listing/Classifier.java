package bitwalk.source.find.listing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import bitwalk.input.Text;
import bitwalk.source.Skip;
import bitwalk.source.find.archive.Archive;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Entry.Origin;
import bitwalk.source.find.listing.Entry.Role;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.TableName;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives files their verdicts. It goes by names, and opens only a CSV or JSON file that the user has picked. */
final class Classifier {
    /**
     * What a file's own name and place say of it.
     *
     * @param reason why it is no input file; null if it is one
     * @param marker whether a writer of tables may have left it beside its data
     */
    private record Looks(Node file, @Nullable Skip reason, boolean marker, boolean excluded) {
        boolean isTable() {
            return reason == Skip.TABLE && !excluded;
        }

        /** Such a file more likely describes the files beside it than holds tests. */
        boolean isJson() {
            return requireNonNull(TableName.of(file.name())).kind() == TableName.Kind.JSON;
        }
    }

    private final Layout layout;
    private final AnswerFileUse answers;
    private final TableSniffer sniffer;
    /** For each folder that was asked about: {@code example}, if it holds {@code example.01.a}. */
    private final Map<Location, Set<String>> polygonStems = new HashMap<>();

    Classifier(Layout layout, AnswerFileUse answers) {
        this.layout = layout;
        this.answers = answers;
        this.sniffer = new TableSniffer(layout.folders);
    }

    /**
     * The files of one folder below {@code top}, or one that the user has picked. They are a data set if there are tables among
     * them, and no input file but markers. Archives are opened only where there is nothing else to read.
     */
    List<Entry> classify(List<Node> files, Origin origin, Location top, boolean onlyTables) throws IOException {
        List<Looks> all = new ArrayList<>();
        for (Node file : files) {
            all.add(looksOf(file, origin, top));
        }
        List<Looks> inputs = all.stream()
                .filter(file -> file.reason == null && !file.excluded)
                .toList();
        boolean dataSet = onlyTables
                || (all.stream().anyMatch(Looks::isTable) && inputs.stream().allMatch(Looks::marker));
        boolean opensArchives =
                !onlyTables && inputs.isEmpty() && all.stream().noneMatch(file -> file.isTable() && !file.isJson());
        return all.stream()
                .map(file -> verdict(file, origin, dataSet, opensArchives))
                .toList();
    }

    private Entry verdict(Looks looks, Origin origin, boolean dataSet, boolean opensArchives) {
        Node file = looks.file;
        if (looks.excluded) {
            return new Entry(file, origin, looks.reason == null ? Role.EXCLUDED_INPUT : Role.NONE, Skip.EXCLUDED);
        } else if (looks.reason == null
                && layout.answersApart
                && requireNonNull(layout.answersFolder).holds(file.location())) {
            return new Entry(file, origin, Role.NONE, Skip.ANSWER);
        } else if (looks.reason == Skip.TABLE) {
            return dataSet
                    ? new Entry(file, origin, Role.TABLE, null)
                    : new Entry(file, origin, Role.NONE, looks.isJson() ? Skip.OTHER_EXTENSION : Skip.TABLE);
        } else if (looks.reason == Skip.ARCHIVE
                && opensArchives
                && layout.folders.archiveAround(file.location().parent()) == null) {
            return new Entry(file, origin, Role.OPENED, null);
        } else if (dataSet) {
            return new Entry(file, origin, Role.NONE, requireNonNullElse(looks.reason, Skip.MARKER));
        } else if (looks.reason == Skip.ANSWER || (looks.reason == null && isNumberedOutput(file, origin))) {
            return new Entry(file, origin, origin == Origin.MET ? Role.ANSWER : Role.NONE, Skip.ANSWER);
        }
        return new Entry(file, origin, looks.reason == null ? Role.INPUT : Role.NONE, looks.reason);
    }

    /** A file in a folder of answers. Unless that is {@code shared} with inputs, one that is named like an input is an answer too. */
    Entry amongAnswers(Node file, boolean shared) {
        if (layout.exclusions.covers(file.location())) {
            return new Entry(file, Origin.MET, Role.NONE, Skip.EXCLUDED);
        }
        boolean answer = Conventions.isAnswer(file.name())
                || layout.isRuledAnswer(file.location())
                || (!shared && Conventions.isInput(file.name()));
        return new Entry(
                file, Origin.MET, answer && Conventions.whyNoTest(file.stat()) == null ? Role.ANSWER : Role.NONE, null);
    }

    private Looks looksOf(Node file, Origin origin, Location top) throws IOException {
        boolean inWorkFolder = origin != Origin.NAMED
                && file.location().path().contains("/_")
                && Stream.of(file.location().parent().below(top).split("/", -1)).anyMatch(TableName::isWorkFolder);
        return new Looks(
                file,
                whyNoInput(file, origin, inWorkFolder),
                inWorkFolder || Conventions.isMarker(file.name()),
                layout.exclusions.covers(file.location()));
    }

    /** A file that is an argument is read whatever its name, and one that a glob has matched may have any extension. */
    private @Nullable Skip whyNoInput(Node file, Origin origin, boolean inWorkFolder) throws IOException {
        String name = file.name();
        Skip noTest = origin == Origin.NAMED ? null : Conventions.whyNoTest(file.stat());
        boolean ruled = layout.isRuledInput(file.location());
        TableName table = ruled || layout.folders.archiveAround(file.location()) != null ? null : TableName.of(name);
        if (noTest != null && (noTest != Skip.PROJECT_FILE || table == null)) {
            return noTest;
        } else if (table != null
                && (inWorkFolder
                        || origin == Origin.MET
                        || layout.selection.table().lastCellColumn() != null
                        || !sniffer.isContestText(file))) {
            boolean debris =
                    origin != Origin.NAMED && Conventions.isMarker(name) && table.kind() != TableName.Kind.PARQUET;
            return inWorkFolder || debris ? Skip.MARKER : Skip.TABLE;
        } else if (Archive.forName(name) != null) {
            return Skip.ARCHIVE;
        } else if (ruled || origin == Origin.NAMED) {
            return null;
        } else if (Conventions.hasAnswerExtension(name) || layout.isRuledAnswer(file.location())) {
            return Skip.ANSWER;
        }
        return origin == Origin.MATCHED || Conventions.isInput(name) || isNumberedInput(file)
                ? null
                : Skip.OTHER_EXTENSION;
    }

    /** Where {@code output07.txt} is picked, or no answers are read, only pairing can show that it is no input. */
    private boolean isNumberedOutput(Node file, Origin origin) {
        return origin == Origin.MET
                && answers != AnswerFileUse.IGNORED
                && Conventions.isAnswer(file.name())
                && !layout.isRuledInput(file.location());
    }

    /** A number alone makes no input, since {@code libz.so.1} has one too. */
    private boolean isNumberedInput(Node file) throws IOException {
        Location folder = file.location().parent();
        Collection<Node> siblings = layout.folders.list(folder);
        Set<String> stems = polygonStems.computeIfAbsent(
                folder,
                unused -> siblings.stream()
                        .map(Node::name)
                        .filter(name ->
                                FileNames.extension(name).equals(".a") && Conventions.isNumbered(FileNames.stem(name)))
                        .map(name -> FileNames.stem(FileNames.stem(name)))
                        .collect(toSet()));
        return Conventions.isNumbered(file.name())
                && (stems.contains(FileNames.stem(file.name()))
                        || !WordSwap.inputWords(folder.name() + "/" + file.name())
                                .isEmpty());
    }

    /**
     * Tells tables from contest files that are named like them. A file that is named is read whatever its name, so {@code
     * cases.csv} may be a contest file. No header has only numbers and a board's empty cell.
     */
    private static final class TableSniffer {
        private static final Pattern NUMBERS = Pattern.compile(
                "\\uFEFF?\\s*(([xX_]|-1)[ \\t,]+)?\\d([\\d \\t,;]|(?<=[ \\t,])([xX_]|-1)(?![^\\s,]))*(\\R|\\z)");

        /** On a store each look is a request. If this many files of a kind agree, the others are taken to be like them. */
        private static final int ENOUGH = 8;

        private final Folders folders;
        private final Map<TableName.Kind, List<Boolean>> seenOnStores = new EnumMap<>(TableName.Kind.class);

        TableSniffer(Folders folders) {
            this.folders = folders;
        }

        boolean isContestText(Node file) throws IOException {
            TableName name = TableName.of(file.name());
            if (name == null || name.kind() == TableName.Kind.PARQUET) {
                return false;
            } else if (!file.location().isOnObjectStore()) {
                return folders.shows(file, TableSniffer::startsWithNumbers);
            }
            List<Boolean> seen = seenOnStores.computeIfAbsent(name.kind(), kind -> new ArrayList<>());
            if (seen.size() < ENOUGH || seen.contains(!seen.get(0))) {
                seen.add(folders.shows(file, TableSniffer::startsWithNumbers));
            }
            return seen.get(seen.size() - 1);
        }

        private static boolean startsWithNumbers(Text text) throws IOException {
            return NUMBERS.matcher(new String(text.bytes().readNBytes(256), UTF_8))
                    .lookingAt();
        }
    }
}
