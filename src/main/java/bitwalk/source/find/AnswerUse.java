package bitwalk.source.find;

/** What a command needs to know of stored answers. */
public enum AnswerUse {
    IGNORED,
    READ,
    UPDATED
}
