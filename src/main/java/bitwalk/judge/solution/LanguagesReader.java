package bitwalk.judge.solution;

import bitwalk.storage.RefusedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a languages file: sections that start with {@code [name]}, of lines {@code key = value}. */
final class LanguagesReader {
    private static final Pattern HEADING = Pattern.compile("\\[\\s*(\\S.*?)\\s*]");
    private static final Pattern SETTING = Pattern.compile("(\\w+)\\s*=\\s*(.*)");
    private static final List<String> KEYS = List.of("extensions", "build", "run");
    private static final List<String> RUN_WORDS = List.of("folder", "main", "class", "java");
    private static final List<String> BUILD_WORDS =
            List.of("sources", "main", "folder", "origin", "class", "java", "javac");

    private record Line(int number, String value) {}

    private record Section(Line heading, Map<String, Line> settings) {}

    private final String file;
    private final Map<String, String> languageByExtension = new HashMap<>();

    private LanguagesReader(String file) {
        this.file = file;
    }

    static List<Language> read(String file, String text) throws RefusedException {
        LanguagesReader reader = new LanguagesReader(file);
        List<Language> languages = new ArrayList<>();
        for (Section section :
                reader.sections(text.replaceFirst("^\uFEFF", "").lines().toList())) {
            languages.add(reader.language(section));
        }
        return languages;
    }

    private List<Section> sections(List<String> lines) throws RefusedException {
        List<Section> sections = new ArrayList<>();
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1).strip();
            Matcher heading = HEADING.matcher(line);
            Matcher setting = SETTING.matcher(line);
            if (heading.matches()) {
                sections.add(new Section(new Line(number, heading.group(1)), new HashMap<>()));
            } else if (setting.matches() && !sections.isEmpty()) {
                set(sections.get(sections.size() - 1), setting.group(1), new Line(number, setting.group(2)));
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                throw fault(
                        number,
                        sections.isEmpty()
                                ? "expected a language's name in brackets, such as [Go]"
                                : "expected KEY = VALUE on one line, or a language's name in brackets");
            }
        }
        if (sections.isEmpty()) {
            throw fault(1, "there is no language; start from a copy of conf/languages.conf");
        }
        return sections;
    }

    private void set(Section section, String key, Line line) throws RefusedException {
        if (!KEYS.contains(key)) {
            throw fault(line.number(), "unknown key '" + key + "'; the keys are " + String.join(", ", KEYS));
        }
        if (line.value().isEmpty()) {
            throw fault(line.number(), key + " has no value");
        }
        Line earlier = section.settings().put(key, line);
        if (earlier != null) {
            throw fault(line.number(), key + " is already set on line " + earlier.number());
        }
    }

    private Language language(Section section) throws RefusedException {
        String name = section.heading().value();
        Line line = required(section, "extensions");
        List<String> extensions = List.of(line.value().split("[\\s,]+"));
        for (String extension : extensions) {
            if (!extension.matches("\\.[^./]+")) {
                throw fault(line.number(), "'" + extension + "' is no extension; write it like .cpp");
            }
            String owner = languageByExtension.put(extension, name);
            if (owner != null) {
                throw fault(line.number(), extension + " already belongs to [" + owner + "]");
            }
        }
        Line build = section.settings().get("build");
        Line run = required(section, "run");
        Template runs = template(run, RUN_WORDS);
        if (!runs.words().contains("folder")) {
            throw fault(
                    run.number(),
                    "run needs {folder}, since it starts elsewhere; write {folder}/program or {folder}/{main}");
        }
        return new Language(name, extensions, build == null ? null : template(build, BUILD_WORDS), runs);
    }

    private Line required(Section section, String key) throws RefusedException {
        Line line = section.settings().get(key);
        if (line == null) {
            throw fault(
                    section.heading().number(), "[" + section.heading().value() + "] lacks a line '" + key + " = ...'");
        }
        return line;
    }

    private Template template(Line line, List<String> known) throws RefusedException {
        Template template = new Template(line.value());
        for (String word : template.words()) {
            if (!known.contains(word)) {
                throw fault(
                        line.number(),
                        "{" + word + "} means nothing here; there are {" + String.join("}, {", known) + "}");
            }
        }
        return template;
    }

    private RefusedException fault(int line, String message) {
        return new RefusedException(file + ":" + line + ": " + message);
    }
}
