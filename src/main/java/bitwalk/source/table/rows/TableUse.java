package bitwalk.source.table.rows;

/** What a job does with the tables among its inputs. */
public enum TableUse {
    READ,
    UPDATE,
    COPY
}
