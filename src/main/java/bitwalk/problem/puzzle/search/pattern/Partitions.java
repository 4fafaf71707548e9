package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Automorphism;
import bitwalk.problem.puzzle.model.Graph;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Ways to divide a graph's pieces among some tables. A table also serves the image of its group under a symmetry of the graph.
 *
 * @param homes those of the pieces of each table
 * @param all the first two do best on most cases
 */
record Partitions(List<Integer> homes, List<List<Group>> all) {
    static final Graph FIVE_BY_FIVE = Graph.of(25, (u, v) -> v == u + 5 || (v == u + 1 && v % 5 > 0));

    /** The seven of {@code small-compound.cat} in Robert Clausecker's 24puzzle, turned half round. Its best single one comes first. */
    private static final List<String> CATALOGUE = List.of(
            "aabbb aabbb aacdd cccdd ccdd",
            "aabbb aabbb aaccc dddcc dddc",
            "aaaaa abbbb bbccc dddcc dddc",
            "aaaaa abbbb bbcdd cccdd ccdd",
            "aabbc aabbc aabbc dddcc dddc",
            "abccc abccc abbdd abbdd aadd",
            "aaaab acccb acccb dddbb dddb");

    /** The pieces that a table holds if each vertex v is called {@code names[v]}. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing changes or compares it.
    record Group(int table, int homes, int[] names) {}

    /** One partition, and its mirror image if the graph has one. */
    static Partitions single(Graph graph, int groupSize) {
        int[] groups = groupSize == 6 && graph.equals(FIVE_BY_FIVE)
                ? groupsOf(CATALOGUE.get(0))
                : PieceGroups.of(graph, groupSize);
        List<List<Group>> all = Stream.of(IntStream.range(0, graph.size()).toArray(), Automorphism.of(graph, groups))
                .filter(Objects::nonNull)
                .map(names -> IntStream.range(0, groups.length)
                        .mapToObj(table -> group(table, groups[table], names))
                        .toList())
                .toList();
        return new Partitions(IntStream.of(groups).boxed().toList(), all);
    }

    /** The 22 partitions of the 5 by 5 board that the 11 different shapes in the catalogue allow. */
    static Partitions catalogue() {
        List<Set<Integer>> best =
                single(FIVE_BY_FIVE, 6).all.stream().map(Partitions::homesOf).toList();
        Partitions all = ofShapesIn(CATALOGUE);
        return new Partitions(
                all.homes,
                all.all.stream()
                        .sorted(Comparator.comparing(groups -> !best.contains(homesOf(groups))))
                        .toList());
    }

    /** All partitions of the 5 by 5 board into the shapes that these have. */
    static Partitions ofShapesIn(List<String> drawn) {
        List<Integer> homes = new ArrayList<>();
        Map<Integer, Group> images = new LinkedHashMap<>();
        for (int shape : drawn.stream()
                .map(Partitions::groupsOf)
                .flatMapToInt(IntStream::of)
                .toArray()) {
            if (!images.containsKey(shape)) {
                // A table's goal has the empty vertex anywhere in the region of its home.
                int region = FIVE_BY_FIVE.region(24, ~shape);
                IntStream.range(0, 8)
                        .mapToObj(turn -> group(homes.size(), shape, symmetry(turn)))
                        .filter(image -> (region & (1 << image.names[24])) != 0)
                        .forEach(image -> images.putIfAbsent(image.homes, image));
                homes.add(shape);
            }
        }
        return new Partitions(homes, covers(images.values(), (1 << 24) - 1).toList());
    }

    private static Set<Integer> homesOf(List<Group> groups) {
        return groups.stream().map(Group::homes).collect(Collectors.toSet());
    }

    /** All ways to make up a set of homes from some of the groups. */
    private static Stream<List<Group>> covers(Collection<Group> groups, int homes) {
        return homes == 0
                ? Stream.of(List.of())
                : groups.stream()
                        .filter(group ->
                                (group.homes & ~homes) == 0 && Graph.lowest(group.homes) == Graph.lowest(homes))
                        .flatMap(group -> covers(groups, homes ^ group.homes)
                                .map(rest -> Stream.concat(Stream.of(group), rest.stream())
                                        .toList()));
    }

    private static Group group(int table, int tableHomes, int[] names) {
        int homes = 0;
        for (int vertex = 0; vertex < names.length; vertex++) {
            homes |= ((tableHomes >>> names[vertex]) & 1) << vertex;
        }
        return new Group(table, homes, names);
    }

    /** The three bits of {@code turn} flip the board's rows, its columns and its diagonal. */
    private static int[] symmetry(int turn) {
        return IntStream.range(0, 25)
                .map(cell -> {
                    int row = (turn & 1) == 0 ? cell / 5 : 4 - cell / 5;
                    int column = (turn & 2) == 0 ? cell % 5 : 4 - cell % 5;
                    return (turn & 4) == 0 ? 5 * row + column : 5 * column + row;
                })
                .toArray();
    }

    /** Each cell has the letter of its group, from a on. */
    private static int[] groupsOf(String rows) {
        String cells = rows.replace(" ", "");
        int[] groups = new int[(int) cells.chars().distinct().count()];
        for (int cell = 0; cell < cells.length(); cell++) {
            groups[cells.charAt(cell) - 'a'] |= 1 << cell;
        }
        return groups;
    }
}
