package bitwalk.source.find.listing;

import static java.util.Objects.requireNonNull;

import bitwalk.input.UnreadableException;
import bitwalk.manifest.RunFiles;
import bitwalk.source.Skip;
import bitwalk.source.find.archive.Archive;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Entry.Origin;
import bitwalk.source.find.listing.Entry.Role;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.TableName;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows the arguments through folders, globs, archives, runs and links, and gives each file that it meets one verdict. */
public final class Walk {
    private final Storage storage;
    private final Layout layout;
    private final Folders folders;
    private final AnswerFileUse answers;
    private final Classifier classifier;
    /** The real places of the folders that earlier arguments have led through. */
    private final Set<Location> enteredEarlier = new HashSet<>();

    private Walk(Storage storage, Layout layout, AnswerFileUse answers) {
        this.storage = storage;
        this.layout = layout;
        this.folders = layout.folders;
        this.answers = answers;
        this.classifier = new Classifier(layout, answers);
    }

    /** One entry for each place. What one argument skips, another may read. */
    public static List<Entry> walk(Storage storage, List<Argument> arguments, Layout layout, AnswerFileUse answers)
            throws IOException {
        Walk walk = new Walk(storage, layout, answers);
        List<Entry> all = new ArrayList<>();
        for (Argument argument : arguments) {
            all.addAll(walk.follow(argument));
        }
        // A file or glob picks only some inputs of a set. The answers of the others must not be reported as extra.
        if (layout.answersFolder != null && arguments.stream().allMatch(Argument::isFolder)) {
            all.addAll(walk.answersIn(layout.answersFolder, !layout.answersApart));
        }
        Map<Location, Entry> entries = new LinkedHashMap<>();
        BinaryOperator<Entry> stronger =
                BinaryOperator.minBy(Comparator.comparing(Entry::role).thenComparing(Entry::origin));
        all.forEach(entry -> entries.merge(entry.location(), entry, stronger));
        return List.copyOf(entries.values());
    }

    /** If the judges' rules find no input file, {@code output} and {@code invalid_reason=none} may be parts of a table. */
    private List<Entry> follow(Argument argument) throws IOException {
        Pass pass = new Pass(argument, true);
        if (!pass.has(entry -> entry.role() == Role.INPUT)
                && pass.has(entry -> entry.skip() == Skip.ANSWER_FOLDER || entry.skip() == Skip.INVALID_TESTS)) {
            Pass forTables = new Pass(argument, false);
            pass = forTables.has(entry -> entry.role() == Role.TABLE) ? forTables : pass;
        }
        enteredEarlier.addAll(pass.entered);
        return pass.entries;
    }

    private List<Entry> answersIn(Location folder, boolean shared) throws IOException {
        if (answers == AnswerFileUse.IGNORED) {
            return List.of();
        }
        folders.listAhead(folder, below -> !layout.isLeftOut(below));
        return layout.filesBelow(folder).stream()
                .map(file -> classifier.amongAnswers(file, shared))
                .toList();
    }

    /** All that one argument leads to: by the judges' rules, or else in a search for tables alone. */
    private final class Pass {
        private final List<Entry> entries = new ArrayList<>();
        private final Set<Location> entered = new HashSet<>();
        private final Deque<Node> linkedFolders = new ArrayDeque<>();
        private final Argument argument;
        private final boolean asJudges;

        Pass(Argument argument, boolean asJudges) throws IOException {
            this.argument = argument;
            this.asJudges = asJudges;
            if (argument.stat() != null) {
                addPicked(Node.of(argument.stat()), Origin.NAMED, argument.location());
                return;
            }
            Set<Node> matches = argument.matches(folders, asJudges);
            if (matches.isEmpty() && !layout.selection.allowEmpty()) {
                throw new RefusedException("nothing matches " + argument.typed());
            }
            folders.listAhead(matches.stream()
                    .filter(match -> match.isFolder() && mayList(match))
                    .toList());
            Location top = argument.home(folders);
            boolean hasTable = matches.stream().anyMatch(match -> TableName.of(match.name()) != null);
            for (Node match : matches) {
                if (hasTable
                        && match.isFile()
                        && Conventions.isMarker(match.name())
                        && FileNames.extension(match.name()).isEmpty()) {
                    entries.add(new Entry(match, Origin.MATCHED, Role.NONE, Skip.MARKER));
                } else {
                    addPicked(match, Origin.MATCHED, top);
                }
            }
        }

        boolean has(Predicate<Entry> wanted) {
            return entries.stream().anyMatch(wanted);
        }

        private void addPicked(Node node, Origin origin, Location top) throws IOException {
            Location place = node.location();
            Location highest = answers == AnswerFileUse.UPDATED ? layout.base.parent() : top;
            Location invalid =
                    asJudges ? Conventions.invalidTestsAround(node.isFolder() ? place : place.parent(), highest) : null;
            if (origin == Origin.NAMED && node.stat().kind() == Stat.Kind.SPECIAL) {
                throw new RefusedException(
                        argument.typed() + " is a pipe or a device; save it to a file, or give it to 'answer'");
            } else if (invalid != null && !layout.exclusions.covers(place)) {
                Node folder = Node.of(new Stat(invalid, Stat.Kind.FOLDER, 0, 0, false));
                entries.add(new Entry(folder, origin, Role.NONE, Skip.INVALID_TESTS));
            } else if (!node.isFolder()) {
                addFiles(List.of(node), origin, top);
            } else if (origin == Origin.NAMED && !layout.exclusions.covers(place)) {
                addNamedFolder(node);
            } else if (!skipsFolder(node, origin)) {
                entries.add(new Entry(node, origin, Role.OPENED, null));
                addFolder(place, top);
            }
        }

        private void addNamedFolder(Node node) throws IOException {
            Location folder = argument.home(folders);
            RunFiles run = folders.isRun(node.location()) ? RunFiles.open(storage, node.location()) : null;
            if (run != null && folder.equals(node.location())) {
                if (!run.manifest().hasInputColumn()) {
                    throw new RefusedException(
                            argument.typed()
                                    + " is a run that holds no inputs; only runs of generated cases, and Parquet runs of stress, do");
                }
                addFiles(run.parts().stream().map(Node::of).toList(), Origin.MET, folder);
            } else if (LoggedTables.formatOf(folders, folder) != null) {
                entries.add(new Entry(node, Origin.NAMED, Role.LAKE_TABLE, null));
            } else {
                addFolder(folder, folder);
                // The "out" beside an "in" is listed so that answers with no input are noticed.
                boolean isIn = answers != AnswerFileUse.IGNORED && Conventions.isInputFolder(folder.name());
                for (Layout.Twin twin : isIn ? layout.twins(folder) : List.<Layout.Twin>of()) {
                    if (twin.inputs().equals(folder) && twin.isInAndOut()) {
                        entries.addAll(answersIn(twin.answers(), false));
                    }
                }
            }
        }

        /** Links come last, so that a folder is read under its own name where it has one. */
        private void addFolder(Location folder, Location top) throws IOException {
            folders.listAhead(folder, this::mayList);
            List<Node> files = new ArrayList<>();
            gather(folder, files);
            while (!linkedFolders.isEmpty()) {
                Node link = linkedFolders.remove();
                Location target = folders.real(link.location());
                boolean readAnyway = entered.contains(target)
                        || enteredEarlier.contains(target)
                        || target.holds(folders.real(folder));
                entries.add(new Entry(
                        link, Origin.MET, readAnyway ? Role.NONE : Role.OPENED, readAnyway ? Skip.LINK : null));
                if (!readAnyway) {
                    gather(link.location(), files);
                }
            }
            addFiles(files, Origin.MET, top);
        }

        private void gather(Location folder, List<Node> files) throws IOException {
            Location real = folders.real(folder);
            if (enteredEarlier.contains(real) || !entered.add(real)) {
                return;
            }
            for (Node node : folders.list(folder)) {
                if (!node.isFolder()) {
                    files.add(node);
                } else if (!skipsFolder(node, Origin.MET)) {
                    if (node.stat().link()) {
                        linkedFolders.add(node);
                    } else {
                        gather(node.location(), files);
                    }
                }
            }
        }

        /** If it does, the folder has got its entry, and so have the answers in it. */
        private boolean skipsFolder(Node folder, Origin origin) throws IOException {
            boolean met = origin == Origin.MET;
            Skip skip = whySkipped(folder, met);
            if (skip != null) {
                entries.add(new Entry(folder, origin, Role.NONE, skip));
                entries.addAll(met && skip == Skip.ANSWER_FOLDER ? answersIn(folder.location(), false) : List.of());
            }
            return skip != null;
        }

        private @Nullable Skip whySkipped(Node folder, boolean met) throws IOException {
            if (layout.exclusions.covers(folder.location())) {
                return Skip.EXCLUDED;
            }
            boolean part = met
                    && Conventions.isPackagePart(folder.name())
                    && folders.file(folder.location().parent(), "problem.yaml") != null;
            return part ? Skip.PACKAGE_PART : folders.whyClosed(folder, asJudges);
        }

        private boolean mayList(Node folder) {
            return !layout.isLeftOut(folder)
                    && (answers != AnswerFileUse.IGNORED
                            || !asJudges
                            || !Conventions.isAnswerFolder(
                                    folder.location().parent().name()));
        }

        private void addFiles(List<Node> files, Origin origin, Location top) throws IOException {
            for (Entry entry : classifier.classify(files, origin, top, !asJudges)) {
                entries.add(entry.role() == Role.OPENED ? openArchive(entry) : entry);
            }
        }

        private Entry openArchive(Entry archive) throws IOException {
            Node file = archive.node();
            if (answers == AnswerFileUse.UPDATED) {
                throw new RefusedException(
                        "--update can't write into " + file.location().shown() + "; unpack it first");
            }
            try {
                folders.mount(file.stat(), requireNonNull(Archive.forName(file.name())));
            } catch (UnreadableException e) {
                return new Entry(file, Origin.NAMED, Role.INPUT, null, e.at(1));
            }
            addFolder(file.location(), file.location());
            return archive;
        }
    }
}
