package bitwalk.storage;

/** The order that people expect of names: 2 before 10. Different names are never equal in it. */
public final class NaturalOrder {
    private NaturalOrder() {}

    public static int compare(String left, String right) {
        int i = sharedStart(left, right);
        int j = i;
        while (i < left.length() && j < right.length()) {
            int order;
            if (isDigit(left, i) && isDigit(right, j)) {
                int leftStart = skipZeros(left, i);
                int rightStart = skipZeros(right, j);
                i = skipDigits(left, leftStart);
                j = skipDigits(right, rightStart);
                order = Integer.compare(i - leftStart, j - rightStart);
                for (int k = 0; order == 0 && leftStart + k < i; k++) {
                    order = Character.compare(left.charAt(leftStart + k), right.charAt(rightStart + k));
                }
            } else {
                order = Character.compare(left.charAt(i++), right.charAt(j++));
            }
            if (order != 0) {
                return order;
            }
        }
        int byRest = Integer.compare(left.length() - i, right.length() - j);
        return byRest != 0 ? byRest : left.compareTo(right);
    }

    /** How much both begin with, up to the number in which they may differ. Paths of one folder are mostly that. */
    private static int sharedStart(String left, String right) {
        int shared = 0;
        while (shared < left.length() && shared < right.length() && left.charAt(shared) == right.charAt(shared)) {
            shared++;
        }
        while (shared > 0 && isDigit(left, shared - 1)) {
            shared--;
        }
        return shared;
    }

    private static int skipZeros(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) == '0') {
            at++;
        }
        return at;
    }

    private static int skipDigits(String text, int from) {
        int at = from;
        while (at < text.length() && isDigit(text, at)) {
            at++;
        }
        return at;
    }

    private static boolean isDigit(String text, int at) {
        return text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }
}
