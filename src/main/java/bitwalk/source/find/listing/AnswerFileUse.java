package bitwalk.source.find.listing;

/** What a command needs to know of stored answers. */
public enum AnswerFileUse {
    IGNORED,
    READ,
    UPDATED
}
