package bitwalk.source.table;

import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.rows.ColumnPaths;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Hugging Face lists a data set's columns as {@code features}, and won't load files that have others. This gives each list that
 * has the inputs a feature for the answers.
 */
record DatasetCard(TableChoice choice) {
    private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\uFEFF?\\s*---[ \\t]*\\R.*?\\R(?=---)");
    private static final Pattern FEATURES = Pattern.compile("(?m)^( *)(- +)?features: *(#.*)?\\R");
    private static final Pattern ITEM = Pattern.compile("(?m)^( *)- ");
    private static final Pattern LIST = Pattern.compile("\\b(sequence|list|large_list):");
    private static final Pattern NULL_TYPE = Pattern.compile("(?<=(dtype|sequence|list): )['\"]?null['\"]?");

    /** One feature, as a range of the text. {@code indent} stands before its dash. */
    private record Feature(String name, String indent, int start, int end) {}

    String update(String name, String text) throws IOException {
        return name.endsWith(".json") ? updateJson(text) : updateReadme(text);
    }

    /** Edits lines, since a YAML writer would drop the user's comments and layout. */
    private String updateReadme(String text) throws IOException {
        Matcher front = FRONT_MATTER.matcher(text);
        if (!front.lookingAt()) {
            return text;
        }
        StringBuilder card = new StringBuilder(text);
        List<MatchResult> lists = FEATURES.matcher(front.group()).results().toList();
        // From the last, so that no edit moves the others.
        for (int i = lists.size() - 1; i >= 0; i--) {
            int end = i + 1 < lists.size() ? lists.get(i + 1).start() : front.end();
            updateList(text, lists.get(i).end(), end, card);
        }
        return card.toString();
    }

    private void updateList(String text, int from, int to, StringBuilder card) throws IOException {
        Function<List<String>, List<Feature>> featuresAt = path -> {
            List<Feature> features = featuresIn(text, from, to);
            for (String name : path) {
                Feature struct = named(features, name);
                features =
                        struct == null ? List.of() : featuresIn(text, text.indexOf('\n', struct.start) + 1, struct.end);
            }
            return features;
        };
        ColumnPaths paths = ColumnPaths.in(
                choice,
                path -> featuresAt.apply(path).stream().map(Feature::name).toList());
        Feature input = named(featuresAt.apply(ColumnPaths.parentOf(paths.input())), last(paths.input()));
        List<Feature> siblings = featuresAt.apply(ColumnPaths.parentOf(paths.output()));
        if (input == null || siblings.isEmpty()) {
            return;
        }
        String name = last(paths.output());
        Feature old = named(siblings, name);
        Matcher list = LIST.matcher(text).region(input.start, input.end);
        // A list of numbers is one board.
        String type = list.find() && !text.substring(list.end(), input.end).matches("(?s).*\\bu?int\\d+.*")
                ? "sequence"
                : "dtype";
        if (old != null) {
            card.replace(
                    old.start,
                    old.end,
                    NULL_TYPE.matcher(text.substring(old.start, old.end)).replaceAll("string"));
        } else {
            Feature end = last(siblings);
            String feature =
                    end.indent + "- name: " + (name.matches("[A-Za-z_]\\w*") ? name : new TextNode(name).toString())
                            + "\n" + end.indent + "  " + type + ": string\n";
            card.insert(end.end, text.startsWith("\r\n", end.end - 2) ? feature.replace("\n", "\r\n") : feature);
        }
    }

    /** The items of the first list in a range. Each reaches as far as the lines that are indented more than its dash. */
    private static List<Feature> featuresIn(String text, int from, int to) {
        Matcher first = ITEM.matcher(text).region(from, to);
        if (!first.find()) {
            return List.of();
        }
        String indent = first.group(1);
        Matcher item = Pattern.compile(
                        "(?: *(?:#.*)?\\R)*+(" + indent + "- .*\\R(?:(?: *(?:#.*)?\\R)*+" + indent + " .*\\R)*+)")
                .matcher(text);
        Pattern name =
                Pattern.compile("(?m)^" + indent + "[- ] (?:\\{(?:.*?,)? *)?name: *['\"]?(.*?)['\"]? *(?:[,}#].*)?$");
        List<Feature> features = new ArrayList<>();
        for (int at = first.start(); item.region(at, to).lookingAt(); at = item.end()) {
            Matcher named = name.matcher(item.group(1));
            features.add(new Feature(named.find() ? named.group(1) : "", indent, item.start(1), item.end()));
        }
        return features;
    }

    private static @Nullable Feature named(List<Feature> features, String name) {
        return features.stream()
                .filter(feature -> feature.name.equals(name))
                .findFirst()
                .orElse(null);
    }

    private static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }

    /** Older data sets have their features in {@code dataset_infos.json}. The answers get the inputs' type. */
    private String updateJson(String text) throws IOException {
        JsonNode infos;
        try {
            infos = new ObjectMapper().readTree(text);
        } catch (JsonProcessingException noInfos) {
            return text;
        }
        JsonNode before = infos.deepCopy();
        for (JsonNode features : infos.findValues("features")) {
            ColumnPaths paths = ColumnPaths.in(
                    choice,
                    path -> structAt(features, path).properties().stream()
                            .map(Map.Entry::getKey)
                            .toList());
            JsonNode input =
                    structAt(features, ColumnPaths.parentOf(paths.input())).path(last(paths.input()));
            if (!input.isMissingNode()
                    && structAt(features, ColumnPaths.parentOf(paths.output())) instanceof ObjectNode struct) {
                JsonNode old = struct.path(last(paths.output()));
                if (old.isMissingNode() || old.findValuesAsText("dtype").contains("null")) {
                    struct.set(last(paths.output()), input);
                }
            }
        }
        return infos.equals(before) ? text : infos.toPrettyString();
    }

    /** A list is an array of its one item, or an object that has a type and the item. */
    private static JsonNode structAt(JsonNode features, List<String> path) {
        JsonNode struct = features;
        for (String name : path) {
            JsonNode field = struct.path(name);
            struct = field.isArray() ? field.path(0) : field.has("_type") ? field.path("feature") : field;
        }
        return struct;
    }
}
