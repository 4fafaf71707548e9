package bitwalk.job.tables;

import static java.util.Objects.requireNonNullElse;

import bitwalk.source.table.ScannedTable;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Fills the draft of a new table, and accounts for every file of the old one. */
public final class TableCopy {
    /** Hadoop's checksums and Parquet's summaries would be wrong for the new files, and fail their readers. */
    private static final Pattern DEBRIS_FILE = Pattern.compile("\\..*\\.crc|_metadata|_common_metadata");

    private static final Pattern DEBRIS_FOLDER = Pattern.compile("_temporary|\\.(spark|hive)-staging.*");
    private static final Set<String> CARDS = Set.of("README.md", "dataset_info.json", "dataset_infos.json");

    /**
     * What became of the files that are no part of the table. A name that ends in a slash stands for all of a folder.
     *
     * @param described those that list the columns, and now have the answers' too
     * @param left pipes, devices, and links to nothing or to a folder above, which can't be copied
     */
    public record Others(List<String> copied, List<String> described, List<String> left) {
        static final Others NONE = new Others(List.of(), List.of(), List.of());
    }

    private final Storage storage;
    private final ScannedTable table;
    private final boolean withPaths;
    private final Location top;
    private final Set<Location> placed = new HashSet<>();
    /** The new files by where the old ones really lie, so that a link to a folder of the table gets the new answers too. */
    private final Map<Location, Location> rewritten = new HashMap<>();

    private final Set<Location> entered = new HashSet<>();
    private final Others others = new Others(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

    TableCopy(Storage storage, ScannedTable table, boolean withPaths, Location top) {
        this.storage = storage;
        this.table = table;
        this.withPaths = withPaths;
        this.top = top;
    }

    void place(Location written, Location old, Location target) throws IOException {
        storage.makeFolders(target.parent());
        storage.move(written, target);
        keepFileMode(old, target);
        placed.add(target);
        rewritten.put(storage.real(old), target);
    }

    Others addOthers(Location draft) throws IOException {
        boolean unused = copyFolder(top, draft);
        return others;
    }

    /** Returns whether a file of the table lies below it. */
    private boolean copyFolder(Location from, Location to) throws IOException {
        Location real = storage.real(from);
        entered.add(real);
        storage.makeFolders(to);
        boolean holdsTable = false;
        for (Stat entry : storage.list(from)) {
            Location target = to.child(entry.name());
            if (placed.contains(target)) {
                holdsTable = true;
            } else if (entry.kind() == Stat.Kind.SPECIAL || (entry.link() && leadsNowhere(entry.location()))) {
                others.left.add(entry.location().below(top));
            } else if (!(entry.isFolder() ? DEBRIS_FOLDER : DEBRIS_FILE)
                    .matcher(entry.name())
                    .matches()) {
                holdsTable |=
                        entry.isFolder() ? copySubfolder(entry.location(), target) : copyFile(entry.location(), target);
            }
        }
        // Its owner must be able to move the draft, and to clear it.
        storage.copyMode(from, to, mode -> mode | 0700);
        entered.remove(real);
        return holdsTable;
    }

    private boolean leadsNowhere(Location link) throws IOException {
        Location target = storage.real(link);
        return !storage.exists(target) || entered.stream().anyMatch(target::holds);
    }

    private boolean copySubfolder(Location from, Location to) throws IOException {
        int first = others.copied.size();
        boolean holdsTable = copyFolder(from, to);
        if (!holdsTable && others.copied.size() > first) {
            others.copied.subList(first, others.copied.size()).clear();
            others.copied.add(from.below(top) + "/");
        }
        return holdsTable;
    }

    private boolean copyFile(Location from, Location to) throws IOException {
        Location updated = rewritten.get(storage.real(from));
        String card = CARDS.contains(from.name()) && placed.stream().anyMatch(to.parent()::holds)
                ? storage.readText(from)
                : "";
        String described = card.isEmpty() ? card : table.described(from.name(), card, withPaths);
        if (!described.equals(card)) {
            storage.writeText(to, described);
            others.described.add(from.below(top));
        } else {
            storage.write(to, storage.contentOf(requireNonNullElse(updated, from)));
            if (updated == null) {
                others.copied.add(from.below(top));
            }
        }
        keepFileMode(from, to);
        return updated != null;
    }

    /** The copy may have another owner, so it gets no set-user-ID bit. */
    private void keepFileMode(Location old, Location copy) throws IOException {
        storage.copyMode(old, copy, mode -> mode & 0777);
    }
}
