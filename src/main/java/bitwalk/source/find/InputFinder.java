package bitwalk.source.find;

import static java.util.Objects.requireNonNull;

import bitwalk.source.Notes;
import bitwalk.source.Skip;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Argument;
import bitwalk.source.find.listing.Entry;
import bitwalk.source.find.listing.Entry.Origin;
import bitwalk.source.find.listing.Entry.Role;
import bitwalk.source.find.listing.Folders;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.Layout;
import bitwalk.source.find.listing.LoggedTables;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.find.listing.Walk;
import bitwalk.source.find.names.Conventions;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Storage;
import bitwalk.work.Feedback;
import bitwalk.work.Warnings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Turns INPUT arguments into input files, tables and answer files, in two steps that change nothing: walk, and then pair.
 * It goes by names, and opens only an archive's directory, a run's manifest, the start of an {@code a.out} or of a CSV or
 * JSON file that is named, and a file that may be either an input or an answer.
 */
public final class InputFinder {
    private final Layout layout;
    private final List<Entry> entries;
    private final Pairer.Pairs pairs;

    private InputFinder(Layout layout, List<Entry> entries, Pairer.Pairs pairs) {
        this.layout = layout;
        this.entries = entries;
        this.pairs = pairs;
    }

    /** The same, for arguments that are yet to be located, and showing no progress. */
    public static Inputs find(Storage storage, Selection selection, AnswerFileUse answers) throws IOException {
        return find(storage, selection, Argument.locate(storage, selection.inputs()), answers, Feedback.NONE);
    }

    /** Throws {@link RefusedException} if an argument leads nowhere, or all of them to no input. */
    public static Inputs find(
            Storage storage, Selection selection, List<Argument> arguments, AnswerFileUse answers, Feedback feedback)
            throws IOException {
        Layout layout = new Layout(storage, new Folders(storage, feedback), selection, arguments);
        List<Entry> entries = Walk.walk(storage, arguments, layout, answers);
        LoggedTables.refuseFilesOf(layout.folders, entries);
        refuseArrow(entries);
        Inputs inputs = new InputFinder(layout, entries, Pairer.pair(entries, layout, answers))
                .inputs(storage, selection, arguments, answers);

        if (answers == AnswerFileUse.UPDATED && !inputs.tables().isEmpty()) {
            throw new RefusedException(
                    "--update can't write into a table of plain files; 'regenerate TABLE NEW' writes a copy with the right answers");
        } else if (inputs.files().isEmpty() && !inputs.hasTable() && !selection.allowEmpty()) {
            throw noInput(selection.inputs(), inputs.notes());
        } else if (!inputs.files().isEmpty()
                && !inputs.hasTable()
                && !selection.table().equals(TableChoice.DEFAULT)) {
            throw new RefusedException("--where and the options for columns need a table, but "
                    + String.join(", ", selection.inputs()) + " holds contest files, such as "
                    + inputs.files().get(0).name());
        }
        return inputs;
    }

    /** Beside tests that can be read, such a file is skipped like any other. JSON beside it only describes it. */
    private static void refuseArrow(List<Entry> entries) throws RefusedException {
        boolean hasTests = entries.stream()
                .anyMatch(entry -> entry.role() == Role.INPUT
                        || (entry.role() == Role.TABLE
                                && !FileNames.hasExtension(entry.node().name(), ".json")));
        for (Entry entry : entries) {
            if ((entry.role() == Role.INPUT || (!hasTests && entry.skip() == Skip.OTHER_EXTENSION))
                    && (FileNames.hasExtension(entry.node().name(), ".arrow")
                            || FileNames.hasExtension(entry.node().name(), ".feather"))) {
                throw new RefusedException(
                        entry.location().shown()
                                + " is an Arrow file, which bitwalk doesn't read; export it as Parquet, in Hugging Face's datasets with to_parquet");
            }
        }
    }

    private Inputs inputs(Storage storage, Selection selection, List<Argument> arguments, AnswerFileUse answers)
            throws IOException {
        Set<Location> used = new LinkedHashSet<>();
        Set<String> runProblems = new TreeSet<>();
        for (Argument argument : arguments) {
            runProblems.add(argument.problemOfRun(storage, layout.folders));
            if (argument.stat() != null) {
                used.add(argument.location());
            }
        }
        List<InputFile> tables = new ArrayList<>();
        List<LakeTable> lakeTables = new ArrayList<>();
        List<Location> leftovers = new ArrayList<>();
        List<InputFile> mustBeInvalid = new ArrayList<>();
        for (Entry entry : entries) {
            Location place = entry.location();
            if (entry.origin() != Origin.MET || entry.node().stat().link()) {
                used.add(place);
            }
            if (entry.role() == Role.TABLE) {
                tables.add(
                        new InputFile(nameOf(place), entry.node().blob(), entry.origin() != Origin.NAMED, null, null));
            } else if (entry.role() == Role.LAKE_TABLE) {
                LakeTable.Format format = requireNonNull(LoggedTables.formatOf(layout.folders, place));
                lakeTables.add(
                        new LakeTable(place.equals(layout.base) ? place.name() : nameOf(place), format, place, ""));
            } else if (entry.origin() == Origin.MET
                    && FileNames.isHidden(place.name())
                    && Storage.isTemporary(place.name())) {
                leftovers.add(place);
            } else if (answers != AnswerFileUse.IGNORED
                    && entry.skip() == Skip.INVALID_TESTS
                    && place.name().matches("invalid_inputs?")) {
                layout.filesBelow(place).stream()
                        .filter(file -> Conventions.hasInputExtension(file.name())
                                && !FileNames.isHidden(file.name())
                                && !layout.exclusions.covers(file.location()))
                        .forEach(file -> mustBeInvalid.add(
                                new InputFile(nameOf(file.location()), file.blob(), false, null, null)));
            }
        }
        List<Node> stored = pairs.inputs().stream()
                .flatMap(input -> answersOf(input).stream().limit(1))
                .toList();
        stored.forEach(answer -> used.add(answer.location()));
        Stream.ofNullable(layout.answersFolder).forEach(used::add);
        Notes notes = skips(stored);
        warn(selection, answers, notes.warnings());
        return new Inputs(
                pairs.inputs().stream().map(this::inputFile).toList(),
                tables,
                lakeTables,
                pairs.unpaired().stream().map(this::answerFile).toList(),
                new Inputs.Extent(layout.roots(), layout),
                notes,
                leftovers,
                List.copyOf(used),
                mustBeInvalid,
                runProblems);
    }

    private String nameOf(Location place) {
        return place.below(layout.base);
    }

    private List<Node> answersOf(Entry input) {
        return pairs.answers().getOrDefault(input.location(), List.of());
    }

    private InputFile inputFile(Entry input) {
        boolean optional = input.origin() != Origin.NAMED
                && FileNames.extension(input.node().name()).isEmpty();
        AnswerFile stored =
                answersOf(input).isEmpty() ? null : answerFile(answersOf(input).get(0));
        return new InputFile(nameOf(input.location()), input.node().blob(), optional, stored, input.refusal());
    }

    /** An answer file outside the inputs' folder is named by the way to it. */
    private AnswerFile answerFile(Node answer) {
        Location file = answer.location();
        Location above = layout.base.parent();
        return new AnswerFile(
                layout.base.holds(file) ? nameOf(file) : above.holds(file) ? "../" + file.below(above) : file.shown(),
                answer.blob());
    }

    /** An answer file or table that is read doesn't count as skipped, nor do the folders that hold it. */
    private Notes skips(List<Node> stored) {
        Set<Location> read = new HashSet<>();
        List<Node> files = new ArrayList<>(stored);
        files.addAll(pairs.unpaired());
        entries.stream().filter(entry -> entry.role() == Role.TABLE).forEach(entry -> files.add(entry.node()));
        for (Node file : files) {
            Location place = file.location();
            while (read.add(place)) {
                place = place.parent();
            }
        }
        Notes notes = new Notes();
        for (Entry entry : entries) {
            boolean isAnswer =
                    entry.origin() != Origin.NAMED && pairs.recognised().contains(entry.location());
            Skip skip = isAnswer && (entry.role() == Role.INPUT || entry.skip() != null) ? Skip.ANSWER : entry.skip();
            if (skip != null && !read.contains(entry.location())) {
                notes.skip(skip, nameOf(entry.location()));
            }
        }
        return notes;
    }

    /** Of options that do nothing, and where the user or the user's judge may take another file for the answer than this run does. */
    private void warn(Selection selection, AnswerFileUse answers, Warnings warnings) throws IOException {
        if (layout.answersFolder != null && !layout.folders.isFolder(layout.answersFolder)) {
            String absent = "--answers " + layout.answersFolder.shown() + " is no folder";
            if (answers != AnswerFileUse.UPDATED) {
                throw new RefusedException(absent);
            }
            warnings.add(absent + "; --update creates it");
        }
        entries.stream()
                .filter(entry -> entry.origin() == Origin.NAMED && entry.skip() == Skip.INVALID_TESTS)
                .forEach(entry -> warnings.add(entry.location().shown()
                        + ": skipped, since --update never touches a folder called invalid_* or valid_output"));
        selection.exclude().stream()
                .filter(glob -> entries.stream().noneMatch(entry -> layout.exclusions.covers(glob, entry.location())))
                .forEach(glob -> warnings.add("--exclude " + glob + " matches nothing"));
        layout.pairRules.stream()
                .filter(rule -> pairs.inputs().stream().noneMatch(input -> rule.isInput(input.location())))
                .forEach(rule -> warnings.add("--pair " + rule.left() + "=" + rule.right() + " matches no input"));
        for (Entry input : pairs.inputs()) {
            List<Node> files = answersOf(input);
            for (int spare = 1; spare < files.size(); spare++) {
                warnings.add(answerFile(files.get(spare)).name() + ": not read, since "
                        + answerFile(files.get(0)).name() + " is the answer of " + nameOf(input.location())
                        + "; keep only one of them");
            }
            if (input.origin() == Origin.NAMED
                    && pairs.inputs().size() > 1
                    && (Conventions.isAnswer(input.node().name())
                            || pairs.recognised().contains(input.location()))) {
                warnings.add(nameOf(input.location())
                        + ": read as an input, since it is named outright; name its folder, or quote the glob");
            }
        }
    }

    /** Words the refusal of arguments that lead to no input: what they hold instead, and what would read it. */
    private static RefusedException noInput(List<String> arguments, Notes notes) {
        Map<Skip, Long> skipped = notes.skipped();
        String held = notes.skippedInWords(reason -> true);
        List<String> sentences = new ArrayList<>();
        sentences.add("no input in " + String.join(", ", arguments)
                + (held.isEmpty() ? ", and no other file" : ", only " + held)
                + (notes.namedFiles().isEmpty() ? "" : " (such as " + String.join(", ", notes.namedFiles()) + ")"));
        if (skipped.containsKey(Skip.EXCLUDED)) {
            sentences.add("Narrow --exclude to read what it leaves out");
        }
        if (skipped.containsKey(Skip.OTHER_EXTENSION) || skipped.containsKey(Skip.ANSWER) || skipped.isEmpty()) {
            String ending = notes.namedFiles().stream()
                    .map(name -> name.substring(FileNames.stem(name).length()))
                    .findFirst()
                    .orElse(".x");
            sentences.add(
                    "In a folder, the inputs are the files that end in .in, .inp, .txt or .dat or have no extension");
            sentences.add("--pair '*" + ending + "=*.ans' reads others, and so does a quoted glob");
        }
        if (Stream.of(Skip.INVALID_TESTS, Skip.ANSWER_FOLDER, Skip.RUN, Skip.HIDDEN)
                .anyMatch(skipped::containsKey)) {
            sentences.add("A skipped file or folder is read if you name it as an INPUT");
        }
        if (skipped.containsKey(Skip.ARCHIVE)) {
            sentences.add("An archive inside an archive must be unpacked first");
        }
        return new RefusedException(String.join(". ", sentences));
    }
}
