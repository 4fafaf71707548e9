package bitwalk.source.find.listing;

import bitwalk.input.UnreadableException;
import bitwalk.run.RunFiles;
import bitwalk.source.find.archive.Archive;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Listing.Entry;
import bitwalk.source.find.listing.Listing.Origin;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.Exclusions;
import bitwalk.source.find.names.PairRule;
import bitwalk.source.find.names.Roles;
import bitwalk.source.find.names.TableName;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.Feedback;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Step one: follows the arguments through folders, globs, archives, runs and links, and lists what it meets. */
public final class Lister {
    private final Storage storage;
    private final TableSniffer sniffer;
    private final AnswerUse answers;
    private final Folders folders;
    private final List<List<Entry>> groups = new ArrayList<>();
    /** For each argument, the folder that it is or lies in. */
    private final List<Location> homes = new ArrayList<>();

    private final List<Location> namedFolders = new ArrayList<>();
    private final Map<Location, String> refusals = new HashMap<>();
    private final List<Location> used = new ArrayList<>();
    private final Walk.Trail trail = new Walk.Trail(new HashSet<>(), new ArrayList<>(), new ArrayList<>());
    private final List<String> warnings = new ArrayList<>();

    private final Roles roles;
    private final Location base;
    private final @Nullable Location answersFolder;

    /** {@code stat} is null for a glob. */
    private record Argument(
            String typed, Location location, @Nullable Stat stat) {}

    private final List<Argument> arguments = new ArrayList<>();

    private Lister(
            Storage storage, Selection selection, AnswerUse answers, Map<Location, Stat> known, Feedback feedback)
            throws IOException {
        this.sniffer = new TableSniffer(storage);
        this.storage = storage;
        this.answers = answers;
        this.folders = new Folders(storage, Folders.Snapshot.EMPTY, feedback);
        this.answersFolder = selection.answers() == null ? null : storage.locate(selection.answers());
        Map<String, Location> located = new HashMap<>();
        for (String typed : selection.inputs()) {
            Location location = storage.locate(typed);
            Argument argument = new Argument(
                    typed, location, known.containsKey(location) ? known.get(location) : storage.stat(location));
            arguments.add(argument);
            homes.add(homeOf(argument));
            located.put(typed, location);
        }
        this.base = Folders.around(homes.get(0), homes);
        List<PairRule> pairRules = new ArrayList<>();
        for (String rule : selection.pair()) {
            pairRules.add(new PairRule(rule));
        }
        this.roles = new Roles(
                new Exclusions(
                        selection.exclude(),
                        answersFolder == null ? List.of(base) : List.of(base, answersFolder),
                        located),
                pairRules);
    }

    /** {@code known} has the arguments that are known to be files. */
    public static Listing list(
            Storage storage, Selection selection, AnswerUse answers, Map<Location, Stat> known, Feedback feedback)
            throws IOException {
        return new Lister(storage, selection, answers, known, feedback).list();
    }

    private Location homeOf(Argument argument) throws IOException {
        Location location = argument.location();
        if (argument.stat() == null) {
            return Glob.base(location);
        } else if (!argument.stat().isFolder()) {
            return location.parent();
        }
        Location data = location.child(RunFiles.DATA);
        return folders.isRun(location) && folders.isFolder(data) ? data : location;
    }

    private Listing list() throws IOException {
        for (Argument argument : arguments) {
            addArgument(argument.typed(), argument.location(), argument.stat());
        }
        boolean apart = answersFolder != null && homes.stream().noneMatch(answersFolder::holds);
        if (answersFolder != null) {
            addAnswersFolder(answersFolder, apart ? Origin.IN_ANSWER_FOLDER : Origin.IN_SHARED_FOLDER);
        } else if (answers != AnswerUse.IGNORED) {
            addMirrors(new Mirrors(folders, base, null));
        }
        LoggedTables.refuse(groups, roles, folders);
        used.addAll(trail.links());
        return new Listing(
                List.copyOf(groups),
                base,
                answersFolder,
                apart,
                roles,
                Map.copyOf(refusals),
                List.copyOf(trail.leftovers()),
                List.copyOf(used),
                List.copyOf(warnings),
                folders.snapshot());
    }

    private void addArgument(String argument, Location location, @Nullable Stat stat) throws IOException {
        if (stat == null) {
            addGlob(argument, location);
            return;
        }
        used.add(location);
        if (stat.kind() == Stat.Kind.SPECIAL) {
            throw new RefusedException(argument + " is a pipe or a device; save it to a file, or give it to 'answer'");
        } else if (roles.isExcluded(location)) {
            groups.add(List.of(new Entry(Node.of(stat), Origin.NAMED)));
        } else if (answers == AnswerUse.UPDATED && addIfAmongInvalidTests(Node.of(stat), base.parent())) {
            warnings.add(
                    argument + ": skipped, since --update never touches a folder called invalid_* or valid_output");
        } else if (!stat.isFolder()) {
            addFile(Node.of(stat), Origin.NAMED);
        } else if (folders.isRun(location)) {
            addRun(argument, location);
        } else {
            addNamedFolder(location);
        }
    }

    private void addGlob(String argument, Location pattern) throws IOException {
        int first = groups.size();
        List<Node> matches = Glob.matches(argument, pattern, folders, true);
        folders.listAhead(matches.stream()
                .filter(match -> match.stat().isFolder() && mayList(match))
                .toList());
        Location top = answers == AnswerUse.UPDATED ? base.parent() : Glob.base(pattern);
        for (Node match : matches) {
            used.add(match.location());
            if (addIfAmongInvalidTests(match, top)) {
                continue;
            }
            if (TableName.of(match.name()) != null && Walk.isInWorkFolder(match.location(), Glob.base(pattern))) {
                groups.add(List.of(new Entry(match, Origin.MATCHED, Listing.Hint.IN_WORK_FOLDER)));
            } else if (roles.isExcluded(match.location())) {
                groups.add(List.of(new Entry(match, Origin.MATCHED)));
            } else if (match.isFile() && !FileNames.isHidden(match.name())) {
                addFile(match, Origin.MATCHED);
            } else if (folders.mayEnter(match, true)) {
                addFolder(match.location(), Glob.base(pattern));
            } else {
                groups.add(List.of(Walk.entry(match, Origin.MATCHED, folders)));
            }
        }
        List<Node> passed = passedOver(first);
        if (!passed.isEmpty()) {
            addTables(
                    Glob.matches(argument, pattern, folders, false).stream()
                            .filter(match -> passed.stream()
                                    .anyMatch(folder -> folder.location().holds(match.location())))
                            .toList(),
                    Glob.base(pattern));
        }
    }

    /** Lists the {@code invalid_*} folder below {@code top} that the node is or lies in, if there is one. */
    private boolean addIfAmongInvalidTests(Node node, Location top) {
        Location folder =
                node.stat().isFolder() ? node.location() : node.location().parent();
        for (; top.holds(folder) && !top.equals(folder); folder = folder.parent()) {
            if (Conventions.isInvalidTestsFolder(folder.name())) {
                groups.add(List.of(
                        new Entry(Node.of(new Stat(folder, Stat.Kind.FOLDER, 0, 0, false)), Origin.INVALID_TESTS)));
                return true;
            }
        }
        return false;
    }

    private void addFile(Node file, Origin origin) throws IOException {
        Archive archive = Archive.forName(file.name());
        if (archive == null) {
            groups.add(List.of(new Entry(
                    file, origin, sniffer.isContestText(file) ? Listing.Hint.CONTEST_TEXT : Listing.Hint.NONE)));
            return;
        }
        if (answers == AnswerUse.UPDATED) {
            throw new RefusedException(
                    "--update can't write into " + file.location().shown() + "; unpack it first");
        }
        try {
            folders.mount(file.stat(), archive);
            addFolder(file.location(), file.location());
        } catch (UnreadableException e) {
            // As a named input file, it gets a row that says what is wrong.
            groups.add(List.of(new Entry(file, Origin.NAMED)));
            refusals.put(file.location(), Reason.of(e));
        }
    }

    /** Whether a walk that meets this folder lists it. */
    private boolean mayList(Node folder) {
        return !roles.isExcluded(folder.location())
                && !Conventions.isInvalidTestsFolder(folder.name())
                && (answers != AnswerUse.IGNORED
                        || !Conventions.isAnswerFolder(
                                folder.location().parent().name()));
    }

    private void addRun(String argument, Location run) throws IOException {
        RunFiles files = RunFiles.open(storage, run);
        if (folders.isFolder(run.child(RunFiles.DATA))) {
            addNamedFolder(run.child(RunFiles.DATA));
        } else if (files.manifest().hasInputColumn()) {

            groups.add(files.parts().stream()
                    .map(part -> new Entry(Node.of(part), Origin.RUN_PART))
                    .toList());
        } else {
            throw new RefusedException(argument
                    + " is a run that holds no inputs; only runs of generated cases, and Parquet runs of stress, do");
        }
    }

    private void addNamedFolder(Location folder) throws IOException {
        namedFolders.add(folder);
        addFolder(folder, folder);
    }

    /** A folder that holds archives and no other input is read through them. */
    private void addFolder(Location folder, Location argument) throws IOException {
        folders.listAhead(folder, this::mayList);
        int first = groups.size();
        Walk walk = new Walk(folders, roles, answers, trail, true);
        walk.enter(folder);
        walk.finish(folder, argument);
        List<Entry> archives = Classifier.onlyArchives(walk.entries(), roles);
        Set<Entry> opened = new HashSet<>(archives);
        groups.add(walk.entries().stream()
                .filter(entry -> opened.isEmpty() || !opened.contains(entry))
                .toList());
        for (Entry archive : archives) {
            addFile(archive.node(), Origin.MATCHED);
        }
        addTables(passedOver(first), argument);
    }

    /** The judges' folders in the groups from {@code first} on, unless those hold a contest file. */
    private List<Node> passedOver(int first) {
        List<List<Entry>> own = groups.subList(first, groups.size());
        List<Node> passed = own.stream()
                .flatMap(List::stream)
                .map(Entry::node)
                .filter(node -> node.stat().isFolder() && Conventions.isJudgesFolder(node.name()))
                .toList();
        return passed.isEmpty() || own.stream().anyMatch(group -> Classifier.holdsContestFile(group, roles))
                ? List.of()
                : passed;
    }

    /** To a table, {@code output} and {@code invalid_reason=none} are folders like any other. Their table files join the last group. */
    private void addTables(List<Node> places, Location argument) throws IOException {
        if (places.isEmpty()) {
            return;
        }
        Walk walk = new Walk(folders, roles, answers, trail, false);
        for (Node place : places) {
            walk.meet(place, Origin.IN_FOLDER);
        }
        walk.finish(argument, argument);
        List<Entry> last = groups.remove(groups.size() - 1);
        groups.add(Stream.concat(
                        last.stream(), walk.entries().stream().filter(entry -> EntryRules.kindOf(entry) != null))
                .toList());
    }

    private void addAnswersFolder(Location folder, Origin origin) throws IOException {
        if (!folders.isFolder(folder)) {
            String absent = "--answers " + folder.shown() + " is no folder";
            if (answers != AnswerUse.UPDATED) {
                throw new RefusedException(absent);
            }
            warnings.add(absent + "; --update creates it");
        }
        used.add(folder);
        // A file or glob picks only some inputs of a set. The answers of the others must not be reported as extra.
        if (namedFolders.size() == homes.size()) {
            folders.listAhead(folder, this::mayList);
            Walk walk = new Walk(folders, roles, answers, trail, true);
            walk.enterForAnswers(folder, origin);
            groups.add(walk.entries());
        }
    }

    /** Lists the {@code out} folder beside each named {@code in} folder, so that answers with no input are noticed. */
    private void addMirrors(Mirrors mirrors) throws IOException {
        Walk walk = new Walk(folders, roles, answers, trail, true);
        for (Location folder : namedFolders) {
            if (Conventions.isInputFolder(folder.name())) {
                for (Location mirror : mirrors.of(folder)) {
                    folders.listAhead(mirror, this::mayList);
                    walk.enterForAnswers(mirror, Origin.IN_MIRROR);
                }
            }
        }
        groups.add(walk.entries());
    }
}
