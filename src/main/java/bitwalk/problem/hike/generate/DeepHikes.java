package bitwalk.problem.hike.generate;

import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import java.util.List;

/** Graphs that {@link HikeHillClimb} found, each with its farthest start. */
public final class DeepHikes {
    public static final List<HikeCase> DEEP = List.of(
            // 193 moves
            stored(
                    9,
                    16,
                    19,
                    "lenwetpcyzrsnkcroduxlwlohsaxgqiaapkusmbzywuiliqfhslcrxnvvwacyskjofioxo"
                            + "lnetcbqkyhdszmmoxnhynbjqrptednuervlayzjwujmseripglzickbissbssjdzlfwevx"
                            + "bnftqpzuokhtyoszfsgnfnxghjatspyziucsgssesvqlxmudrhgxfeedhznjxykzahigtb"),
            // 210 moves
            stored(
                    9,
                    10,
                    13,
                    "kdhqjvuclsuiyogbzngbcvmxcuvolmityewhoaehfivnssswaryioqlitafpqrytuhyghu"
                            + "rmomwswlqixdexteragwvddblfjekgmzdbsbxjfdaqmpsfrtcozmzxcfmsuxuegnkbgqtv"
                            + "bhmrjczbspilaukhfqeqfzzttpilanrswjnoundwsvtwyypuaieprsnhnxkdciyvaqdkzl"),
            // 199 moves
            stored(
                    2,
                    3,
                    15,
                    "hfxolsisypwievomuvucxdguydbstnhunorsaasgbhjbsuealnfvfzdwpbthgnliofbocq"
                            + "tlczhssulpumznmktxrefgcfbwqzxykwronyiwjyvryxnhmkpxorajcwxvkayxkjjpqzfz"
                            + "kqbpumjkgetloitzneatchpxjagmbqnqmdutqbsohegdqynwjpdqglwfafronyzjjjtfxs"),
            // 195 moves
            stored(
                    4,
                    9,
                    10,
                    "szfemoyculjcpubnsexvdcxcjhbiweminqftembslxrcvaqajvqludiarahzgkbxneiswr"
                            + "jlgnpktzasfgmvajgvsipnphmlfxtewyfotrwqecjpoukdtohgugkbgtdzzmwmbjipupck"
                            + "aiwzostfhktnvgaaqilyropkyeglubjaajeyrajondzbfdywwpzwvxrysekuqvhzytjhbl"));

    /**
     * Found by climbs of a million steps. Their answers exceed 255, so they overflow a distance that is kept in a byte.
     */
    public static final List<HikeCase> DEEPER = List.of(
            // 257 moves
            stored(
                    0,
                    1,
                    12,
                    "gvmqccamroueibrjisecyvzoekqkzjjrwtxynidbmtcqfkrpzetwktdfzxnumesdygbwww"
                            + "xgpzkxiqoagyuhcbqfitftkbhxlygalpojsxhofloyuegcdranqaktfabvxjcbuhvswqna"
                            + "lcledihzpvrdjjwpwflahhmufulndgnjwqstjfygsopshshzpfendolrbhdqdvwazdmqem"),
            // 261 moves
            stored(
                    0,
                    17,
                    19,
                    "tprzbjjcdpheaqzyaicmllbbiofniqegfywdadcwtqznmdfuegmuikbsiayavdfoqdpvrk"
                            + "sjihxwhfgzxlhkvnpjgsbvcyqdcqshkbxzrqsndlxtuhewpyrvapffosolaxhldkgngews"
                            + "tymwzjmlgocgcppqdbkuvrwvpdjufiyynoewyrypixkbqeunfbrmltuenmvjmtvcfzkxho"));

    private DeepHikes() {}

    /** {@code triangle} has the rows up to the diagonal, one after the other. */
    private static HikeCase stored(int a, int b, int c, String triangle) {
        ColourMatrix matrix = ColourMatrix.symmetric(
                HikeHillClimb.BEST_SIZE, (from, to) -> triangle.charAt(from * (from + 1) / 2 + to));
        return new HikeCase(matrix, Triple.of(a, b, c));
    }
}
