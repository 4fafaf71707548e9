package bitwalk.source;

/** Why a file, a folder or a table's row was passed over. */
public enum Skip {
    HIDDEN("dot file or folder", "dot files or folders"),
    ICON("macOS icon file", "macOS icon files"),
    EXCLUDED("excluded file or folder", "excluded files or folders"),
    INVALID_TESTS("invalid_* or valid_output folder", "invalid_* or valid_output folders"),
    PACKAGE_PART("package folder that holds no tests", "package folders that hold no tests"),
    ANSWER("answer file", "answer files"),
    ANSWER_FOLDER("answer folder", "answer folders"),
    PROJECT_FILE("README or build file", "README or build files"),
    OTHER_EXTENSION("file with another extension", "files with other extensions"),
    ARCHIVE("archive", "archives"),
    TABLE("table beside other inputs", "tables beside other inputs"),
    SIDE_FILE("file without the input column", "files without the input column"),
    MARKER("marker or work file of a table", "markers or work files of a table"),
    BINARY("binary", "binaries"),
    SPECIAL("pipe or device", "pipes or devices"),
    RUN("nested run", "nested runs"),
    LINK("link to a folder already read", "links to folders already read"),
    NO_INPUT("row with no input", "rows with no input"),
    UNSELECTED("row that --where leaves out", "rows that --where leaves out"),
    ANSWERED("test that has its answer", "tests that have their answers");

    private final String one;
    private final String many;

    Skip(String one, String many) {
        this.one = one;
        this.many = many;
    }

    public String label(long count) {
        return count == 1 ? one : many;
    }
}
