package bitwalk.source.table.rows;

import bitwalk.source.find.listing.TableChoice;

/**
 * A column of a table file that gets new values.
 *
 * @param choice names it as the output
 * @param asNumbers whether a format whose values have no fixed type writes them as numbers
 */
public record NewColumn(TableChoice choice, NewAnswers answers, boolean asNumbers) {}
