package bitwalk.source.generated;

import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The value of {@code --split}. A case's split follows from its {@link Case#shapeHash} alone. */
public record Shares(List<String> names, List<Double> sizes) {
    private static final Pattern SHARE = Pattern.compile("([A-Za-z0-9]\\w{0,63})=(\\d{1,9}(?:\\.\\d+)?)");

    /** Throws {@link IllegalArgumentException} for what is no {@code NAME=SHARE,...}. */
    public static Shares parse(String text) {
        Shares shares = new Shares(new ArrayList<>(), new ArrayList<>());
        for (String part : text.split(",", -1)) {
            Matcher share = SHARE.matcher(part.strip());
            if (!share.matches() || Double.parseDouble(share.group(2)) == 0) {
                throw new IllegalArgumentException(
                        "'" + part + "' is no name with a share above 0; write them like train=80,test=20");
            } else if (shares.names.stream().anyMatch(share.group(1)::equalsIgnoreCase)) {
                throw new IllegalArgumentException("'" + share.group(1) + "' is named twice");
            }
            shares.names.add(share.group(1));
            shares.sizes.add(Double.valueOf(share.group(2)));
        }
        return shares;
    }

    String splitOf(Case posed) {
        double rest = (Dice.mix(posed.shapeHash()) >>> 11)
                * 0x1p-53
                * sizes.stream().mapToDouble(size -> size).sum();
        int split = 0;
        for (; split < sizes.size() - 1 && rest >= sizes.get(split); split++) {
            rest -= sizes.get(split);
        }
        return names.get(split);
    }
}
