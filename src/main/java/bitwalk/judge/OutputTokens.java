package bitwalk.judge;

/** A program's output, split as a judge splits it: only at the white space of ASCII. Every other character is part of a token. */
final class OutputTokens {
    /** Of a longer token only the start is kept, which is no answer either. */
    private static final int LONGEST = 256;

    private final String text;
    private int at;

    OutputTokens(String text) {
        this.text = text;
    }

    boolean hasNext() {
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at < text.length();
    }

    boolean hasMoreOnLine() {
        while (at < text.length() && isSpace(text.charAt(at)) && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        return at < text.length() && !isSpace(text.charAt(at));
    }

    /** The token that one of the other methods has found. */
    String word() {
        int start = at;
        while (at < text.length() && !isSpace(text.charAt(at))) {
            at++;
        }
        return text.substring(start, Math.min(at, start + LONGEST));
    }

    private static boolean isSpace(char character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }
}
