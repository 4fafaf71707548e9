package bitwalk.storage;

/**
 * Who may do what with a file or folder.
 *
 * @param mode its permission bits, as {@code chmod} takes them
 */
public record Access(int mode, String group) {}
