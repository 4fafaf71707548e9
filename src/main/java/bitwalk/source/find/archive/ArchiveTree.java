package bitwalk.source.find.archive;

import bitwalk.input.UnreadableException;
import bitwalk.source.find.archive.Archive.Member;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.NaturalOrder;
import bitwalk.storage.Reason;
import bitwalk.storage.Stat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An archive's members as folders and files below its own location. Links are followed within it, and never out. */
public final class ArchiveTree {
    /** A way through more links than this is taken for a loop, as Linux takes it. */
    private static final int MOST_LINKS = 40;

    private final Stat archive;
    private final Location top;
    /** What each folder holds. The slash after a folder's name keeps it apart from a file of the same name. */
    private final Map<Location, Map<String, Member>> folders = new HashMap<>();

    private final Map<Location, Integer> copies = new HashMap<>();

    public ArchiveTree(Stat archive, List<Member> members) throws UnreadableException {
        this.archive = archive;
        this.top = archive.location();
        folders.put(top, new HashMap<>());
        for (Member member : members) {
            if (member.path().length() > Archive.LONGEST_PATH) {
                throw new UnreadableException(
                        "a name in it is longer than the limit of " + Archive.LONGEST_PATH + " characters");
            }
            Location place = top.child(member.path());
            folder(member.kind() == Stat.Kind.FOLDER || place.equals(top) ? place : place.parent());
        }
        members.stream().filter(member -> member.kind() != Stat.Kind.FOLDER).forEach(this::add);
    }

    /** In natural order; empty if it is no folder. Through a link, the nodes lie below the link. */
    public SortedMap<String, Node> list(Location folder) {
        SortedMap<String, Node> listing = new TreeMap<>(NaturalOrder::compare);
        Location real = real(folder);
        folders.getOrDefault(real, Map.of())
                .forEach((key, member) -> listing.put(key, node(folder.child(key), real.child(key), member)));
        return listing;
    }

    /** The place with all links resolved, or as it is if it leads nowhere. */
    public Location real(Location place) {
        try {
            Way way = new Way();
            Location real = top;
            for (String name : place.below(top).split("/", -1)) {
                real = way.step(real, name);
            }
            return real;
        } catch (UnreadableException e) {
            return place;
        }
    }

    private Map<String, Member> folder(Location place) {
        Map<String, Member> known = folders.get(place);
        if (known == null) {
            known = new HashMap<>();
            folders.put(place, known);
            folder(place.parent()).put(place.name() + "/", Member.other(place.name(), archive, Stat.Kind.FOLDER));
        }
        return known;
    }

    /** An archive may hold a name twice, and both files are read. */
    private void add(Member member) {
        Location wanted = top.child(member.path()).equals(top) ? top.child("unnamed") : top.child(member.path());
        Map<String, Member> siblings = folder(wanted.parent());
        String name = wanted.name();
        while (siblings.containsKey(name) || (member.target() != null && siblings.containsKey(name + "/"))) {
            name = FileNames.numbered(wanted.name(), 1 + copies.merge(wanted, 1, Integer::sum));
        }
        siblings.put(name, member);
    }

    private @Nullable Member fileAt(Location place) {
        return folders.getOrDefault(place.parent(), Map.of()).get(place.name());
    }

    /** A link that leads nowhere is a file that can't be opened, as on a disk. */
    private Node node(Location shown, Location stored, Member member) {
        boolean link = member.target() != null;
        Member content = member;
        if (link) {
            try {
                Location end = new Way().step(stored.parent(), stored.name());
                Member file = fileAt(end);
                content = file == null || file.target() != null
                        ? Member.other(member.path(), archive, Stat.Kind.FOLDER)
                        : file;
            } catch (UnreadableException e) {
                String reason = "it is a link to " + member.target() + ", which " + Reason.of(e);
                content = Member.file(member.path(), Archive.unreadable(archive, reason));
            }
        }
        return new Node(new Stat(shown, content.kind(), content.blob().length(), 0, link), content.blob());
    }

    /** One attempt to get somewhere, which counts the links that it follows. */
    private final class Way {
        private int links;

        /** Where a name in a real folder leads. */
        Location step(Location folder, String name) throws UnreadableException {
            Location place = folder.child(name);
            if (folders.containsKey(place)) {
                return place;
            }
            Member member = fileAt(place);
            if (member == null) {
                throw new UnreadableException("is not in the archive");
            }
            String target = member.target();
            return target == null ? place : follow(folder, target);
        }

        private Location follow(Location folder, String target) throws UnreadableException {
            if (++links > MOST_LINKS) {
                throw new UnreadableException("leads into a loop of links");
            }
            if (target.isEmpty() || target.length() > Archive.LONGEST_PATH) {
                throw new UnreadableException("is not in the archive");
            }
            Location place = folder;
            for (String name : target.split("/", -1)) {
                if (target.startsWith("/") || (name.equals("..") && place.equals(top))) {
                    throw new UnreadableException("leads out of the archive");
                }
                if (!folders.containsKey(place)) {
                    throw new UnreadableException("is not in the archive");
                }
                place = name.equals("..") ? place.parent() : step(place, name);
            }
            return place;
        }
    }
}
