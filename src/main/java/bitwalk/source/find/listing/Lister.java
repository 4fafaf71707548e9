package bitwalk.source.find.listing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.UnreadableException;
import bitwalk.manifest.RunFiles;
import bitwalk.source.Skip;
import bitwalk.source.find.archive.Archive;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Classified.Role;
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
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows the arguments through folders, globs, archives, runs and links, and has each file classified as it is met. */
public final class Lister {
    private final Storage storage;
    private final AnswerUse answers;
    private final Folders folders;
    private final Roles roles;
    private final Listing listing;
    private final Classifier classifier;
    private final LoggedTables loggedTables;
    private final List<Argument> arguments = new ArrayList<>();

    /** For each argument, the folder that it is or lies in. */
    private final List<Location> homes = new ArrayList<>();

    private final List<Location> namedFolders = new ArrayList<>();
    private final Set<Location> entered = new HashSet<>();

    /** What the arguments have led to, in the groups that {@link Listing#add} takes. */
    private final List<List<Classified>> groups = new ArrayList<>();

    /** {@code stat} is null for a glob. */
    private record Argument(
            String typed, Location location, @Nullable Stat stat) {}

    private Lister(
            Storage storage, Selection selection, AnswerUse answers, Map<Location, Stat> known, Feedback feedback)
            throws IOException {
        this.storage = storage;
        this.answers = answers;
        this.folders = new Folders(storage, feedback);
        Location answersFolder = selection.answers() == null ? null : storage.locate(selection.answers());
        Map<String, Location> located = new HashMap<>();
        for (String typed : selection.inputs()) {
            Location location = storage.locate(typed);
            Argument argument = new Argument(
                    typed, location, known.containsKey(location) ? known.get(location) : storage.stat(location));
            arguments.add(argument);
            homes.add(homeOf(argument));
            located.put(typed, location);
        }
        Location base = Folders.around(homes.get(0), homes);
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
        this.listing = new Listing(base, answersFolder, roles, folders);
        this.classifier = new Classifier(storage, roles, folders, answers);
        this.loggedTables = new LoggedTables(folders);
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

    private String problemOfRun(Argument argument) throws IOException {
        Location home = homeOf(argument);
        Location run = home.name().equals(RunFiles.DATA) ? home.parent() : home;
        boolean isPart = argument.stat() == null
                ? argument.typed().endsWith(".parquet")
                : RunFiles.isParquetPart(argument.stat());
        boolean isRun = argument.stat() != null && argument.stat().isFolder() && folders.isRun(argument.location());
        RunFiles files =
                (isRun || isPart || !run.equals(home)) && folders.isRun(run) ? RunFiles.peek(storage, run) : null;
        return files == null ? "" : requireNonNullElse(files.manifest().setting("problem"), "");
    }

    private Listing list() throws IOException {
        for (Argument argument : arguments) {
            addArgument(argument.typed(), argument.location(), argument.stat());
            listing.runProblems.add(problemOfRun(argument));
        }
        Location answersFolder = listing.answersFolder;
        boolean apart = answersFolder != null && homes.stream().noneMatch(answersFolder::holds);
        if (answersFolder != null) {
            addAnswersFolder(answersFolder, apart);
        } else if (answers != AnswerUse.IGNORED) {
            addMirrors();
        }
        for (List<Classified> group : groups) {
            loggedTables.refuse(group);
            listing.add(group);
        }
        if (apart) {
            listing.inputs.keySet().removeIf(requireNonNull(answersFolder)::holds);
        }
        // What one argument skips, another may read.
        listing.inputs.keySet().forEach(listing.skipped::remove);
        listing.tables.keySet().forEach(listing.skipped::remove);
        return listing;
    }

    private void addArgument(String argument, Location location, @Nullable Stat stat) throws IOException {
        if (stat == null) {
            addGlob(argument, location);
            return;
        }
        listing.used.add(location);
        Node node = Node.of(stat);
        if (stat.kind() == Stat.Kind.SPECIAL) {
            throw new RefusedException(argument + " is a pipe or a device; save it to a file, or give it to 'answer'");
        } else if (roles.isExcluded(location)) {
            groups.add(List.of(classifier.named(node)));
        } else if (answers == AnswerUse.UPDATED && addIfAmongInvalidTests(node, listing.base.parent())) {
            listing.warnings.add(
                    argument + ": skipped, since --update never touches a folder called invalid_* or valid_output");
        } else if (stat.isFolder() && folders.isRun(location)) {
            addRun(argument, location);
        } else if (stat.isFolder()) {
            addTableOrFolder(location);
        } else if (!addIfArchive(node)) {
            addNamed(classifier.named(node));
        }
    }

    private void addNamed(Classified file) {
        groups.add(List.of(file));
        listing.named.add(file.node().location());
        listing.picked.add(file.node().location());
    }

    private void addGlob(String argument, Location pattern) throws IOException {
        int first = groups.size();
        Location start = Glob.base(pattern);
        List<Node> matches = Glob.matches(argument, pattern, folders, true);
        folders.listAhead(matches.stream()
                .filter(match -> match.stat().isFolder() && mayList(match))
                .toList());
        for (Node match : matches) {
            listing.used.add(match.location());
            if (addIfAmongInvalidTests(match, answers == AnswerUse.UPDATED ? listing.base.parent() : start)) {
                continue;
            }
            boolean wanted = !roles.isExcluded(match.location()) && !FileNames.isHidden(match.name());
            if (wanted && folders.mayEnter(match, true)) {
                addFolder(match.location(), start);
            } else if (!(wanted && match.isFile() && addIfArchive(match))) {
                Classified file = classifier.matched(match, start);
                groups.add(List.of(file));
                if (file.skip() == null) {
                    listing.picked.add(match.location());
                }
            }
        }
        List<Node> passed = passedOver(first);
        if (!passed.isEmpty()) {
            addTables(
                    Glob.matches(argument, pattern, folders, false).stream()
                            .filter(match -> passed.stream()
                                    .anyMatch(folder -> folder.location().holds(match.location())))
                            .toList(),
                    start);
        }
    }

    /** Adds the {@code invalid_*} folder below {@code top} that the node is or lies in, if there is one. */
    private boolean addIfAmongInvalidTests(Node node, Location top) {
        Location folder =
                node.stat().isFolder() ? node.location() : node.location().parent();
        for (; top.holds(folder) && !top.equals(folder); folder = folder.parent()) {
            if (Conventions.isInvalidTestsFolder(folder.name())) {
                groups.add(List.of(classifier.unlessExcluded(Classified.skipped(
                        Node.of(new Stat(folder, Stat.Kind.FOLDER, 0, 0, false)), Skip.INVALID_TESTS))));
                return true;
            }
        }
        return false;
    }

    private boolean addIfArchive(Node file) throws IOException {
        Archive archive = Archive.forName(file.name());
        if (archive == null) {
            return false;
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
            addNamed(new Classified(file, Role.INPUT, null));
            listing.refusals.put(file.location(), Reason.of(e));
        }
        return true;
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
                    .map(part -> classifier.unlessExcluded(new Classified(Node.of(part), Role.TABLE, null)))
                    .toList());
        } else {
            throw new RefusedException(argument
                    + " is a run that holds no inputs; only runs of generated cases, and Parquet runs of stress, do");
        }
    }

    private void addTableOrFolder(Location folder) throws IOException {
        LakeTable.Format format = loggedTables.formatOf(folder);
        if (format == null) {
            addNamedFolder(folder);
        } else {
            listing.lakeTables.add(new LakeTable(
                    folder.equals(listing.base) ? folder.name() : folder.below(listing.base), format, folder, ""));
        }
    }

    private void addNamedFolder(Location folder) throws IOException {
        namedFolders.add(folder);
        addFolder(folder, folder);
    }

    /** A folder that holds archives, and no input file or table, is read through them. */
    private void addFolder(Location folder, Location argument) throws IOException {
        folders.listAhead(folder, this::mayList);
        int first = groups.size();
        Walk walk = new Walk(listing, classifier, answers, argument, entered, true);
        walk.enter(folder);
        List<Classified> met = walk.finish(folder);
        boolean hasOthers = met.stream().anyMatch(file -> file.isInput() || (file.is(Role.TABLE) && !file.isJson()));
        Predicate<Classified> opened = file -> !hasOthers
                && file.skip() == Skip.ARCHIVE
                && folders.archiveAround(file.node().location().parent()) == null;
        groups.add(met.stream().filter(opened.negate()).toList());
        for (Classified archive : met.stream().filter(opened).toList()) {
            addIfArchive(archive.node());
        }
        addTables(passedOver(first), argument);
    }

    /** The judges' folders in the groups from {@code first} on, unless those hold a contest file. */
    private List<Node> passedOver(int first) {
        List<Classified> own = groups.subList(first, groups.size()).stream()
                .flatMap(List::stream)
                .toList();
        return own.stream().anyMatch(Classified::isContestFile)
                ? List.of()
                : own.stream()
                        .map(Classified::node)
                        .filter(node -> node.stat().isFolder() && Conventions.isJudgesFolder(node.name()))
                        .toList();
    }

    /**
     * To a table, {@code output} and {@code invalid_reason=none} are folders like any other. Their table files join the last group,
     * and the folders stay open to later arguments.
     */
    private void addTables(List<Node> places, Location argument) throws IOException {
        if (places.isEmpty()) {
            return;
        }
        Walk walk = new Walk(listing, classifier, answers, argument, new HashSet<>(entered), false);
        for (Node place : places) {
            walk.meet(place);
        }
        List<Classified> last = groups.remove(groups.size() - 1);
        groups.add(Stream.concat(
                        last.stream(),
                        walk.finish(argument).stream()
                                .filter(file -> file.role() == Role.TABLE
                                        || (file.skip() == Skip.EXCLUDED
                                                && TableName.of(file.node().name()) != null)))
                .toList());
    }

    private void addAnswersFolder(Location folder, boolean apart) throws IOException {
        if (!folders.isFolder(folder)) {
            String absent = "--answers " + folder.shown() + " is no folder";
            if (answers != AnswerUse.UPDATED) {
                throw new RefusedException(absent);
            }
            listing.warnings.add(absent + "; --update creates it");
        }
        listing.used.add(folder);
        // A file or glob picks only some inputs of a set. The answers of the others must not be reported as extra.
        if (namedFolders.size() == homes.size()) {
            addAnswers(folder, !apart);
        }
    }

    /** Lists the {@code out} folder beside each named {@code in} folder, so that answers with no input are noticed. */
    private void addMirrors() throws IOException {
        for (Location folder : namedFolders) {
            if (Conventions.isInputFolder(folder.name())) {
                for (Location mirror : new AnswerFolders(listing).mirrors(folder)) {
                    addAnswers(mirror, false);
                }
            }
        }
    }

    private void addAnswers(Location folder, boolean shared) throws IOException {
        folders.listAhead(folder, this::mayList);
        Walk walk = new Walk(listing, classifier, answers, folder, entered, true);
        walk.enterForAnswers(folder, shared);
        groups.add(walk.finish(folder));
    }
}
