package bitwalk.source;

import bitwalk.text.TokenReader;

/** The answers that are stored with a contest file. */
public sealed interface StoredAnswers {
    /** Answers in the file or column of this name. The reader stands before that of the next case. */
    record Found(TokenReader tokens, String name) implements StoredAnswers {
        public String place(long line) {
            return "stored at " + name + ":" + line;
        }
    }

    /** No answers, or none that can be read. */
    record Missing(String why) implements StoredAnswers {}
}
