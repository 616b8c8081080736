package parlour.text;

/** Keeps users' text from giving orders to a terminal. */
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
}
