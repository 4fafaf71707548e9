package bitwalk.source.find;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Argument;
import bitwalk.source.find.listing.Entry;
import bitwalk.source.find.listing.Folders;
import bitwalk.source.find.listing.Layout;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.find.listing.Walk;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.testing.Folder;
import bitwalk.work.Feedback;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for any test set, whichever rules pair its files. */
public class RandomLayoutsTest {
    private static final int LAYOUTS = 300;
    private static final List<String> FOLDERS =
            List.of("", "in/", "out/", "g/", "g/in/", "g/in/s/", "g/out/s/", ".git/", "inputs/", "ans/");
    private static final List<String> STEMS =
            List.of("x", "x", "x", "input1", "output1", "README", ".x", "x_in", "X_out");
    private static final List<String> ENDINGS = List.of(
            "", ".in", ".in", ".txt", ".in.gz", ".ans", ".out", ".Ans", ".a.gz", ".in.ans", ".csv", ".inp", ".sol",
            ".in.1", ".out.1");

    private final Storage storage = new Storage(new Configuration());

    @TempDir
    Path temporary;

    @Test
    void everyFileIsAccountedFor() throws IOException {
        int paired = 0;
        int unpaired = 0;
        int sharedAnswers = 0;
        for (int seed = 0; seed < LAYOUTS; seed++) {
            Path set = temporary.resolve(seed + "/set");
            List<Location> files = layOut(set, new Random(seed));
            Selection selection = Selection.of(List.of(set.toString()), null);
            List<Argument> arguments = Argument.locate(storage, selection.inputs());
            Layout layout = new Layout(storage, new Folders(storage, Feedback.NONE), selection, arguments);
            List<Entry> entries = Walk.walk(storage, arguments, layout, AnswerFileUse.UPDATED);
            Pairer.Pairs pairs = Pairer.pair(entries, layout, AnswerFileUse.UPDATED);
            List<Location> inputs = pairs.inputs().stream().map(Entry::location).toList();
            List<Location> answers = inputs.stream()
                    .filter(pairs.answers()::containsKey)
                    .map(input -> pairs.answers().get(input).get(0).location())
                    .toList();
            List<Location> extra = locations(pairs.unpaired());
            for (Location file : files) {
                long roles = Stream.of(inputs, answers, extra)
                        .filter(role -> role.contains(file))
                        .count();
                boolean skipped = pairs.recognised().contains(file)
                        || entries.stream()
                                .anyMatch(entry ->
                                        entry.skip() != null && entry.location().holds(file));
                // An answer file is first skipped as an input, and then read or not.
                assertThat(roles == 0 ? skipped : roles == 1)
                        .as("%s has one role", file)
                        .isTrue();
                assertThat(skipped && inputs.contains(file))
                        .as("%s is read and skipped", file)
                        .isFalse();
            }
            assertThat(inputs).as("seed %d", seed).doesNotHaveDuplicates().isSubsetOf(files);

            paired += answers.size();
            unpaired += extra.size();
            sharedAnswers += answers.size() - new HashSet<>(answers).size();
        }
        assertThat(List.of(paired, unpaired, sharedAnswers))
                .as("the layouts hold each kind of case")
                .allMatch(count -> count > 30);
    }

    /** Files of different folders share a name only where one folder mirrors the other. */
    public static List<Location> layOut(Path set, Random random) throws IOException {
        List<Location> files = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            String folder = pick(FOLDERS, random);
            int number = FOLDERS.indexOf(folder.replace("out/", "in/").replace("ans/", "inputs/"));
            String name = folder + pick(STEMS, random) + number + pick(ENDINGS, random);
            files.add(Location.local(Folder.write(set, name, "")));
        }
        return files;
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<Location> locations(Collection<Node> nodes) {
        return nodes.stream().map(Node::location).toList();
    }
}
