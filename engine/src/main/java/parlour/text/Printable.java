package parlour.text;

/** Makes users' text fit to show: it gives no orders to a terminal, and does not swamp a message. */
public final class Printable {
    private static final int CONTROL_PICTURES = 0x2400;

    private Printable() {}

    /** The text, at the same length, with a visible sign for each control character but tab and line feed. */
    public static String of(String text) {
        char[] shown = null;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) && c != '\n' && c != '\t') {
                shown = shown == null ? text.toCharArray() : shown;
                shown[i] = c < ' ' ? (char) (CONTROL_PICTURES + c) : '\uFFFD';
            }
        }
        return shown == null ? text : new String(shown);
    }

    /** The text in at most so many characters, the last being an ellipsis if any were cut. No emoji is split in two. */
    public static String shortened(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }
}
