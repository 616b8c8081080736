package parlour.text;

import java.util.List;

/**
 * Puts a message's arguments into its wording. {@code {0}} is the first argument, {@code {0,n}} a count with its
 * thousands marked, and {@code {0|game|games}} the form that fits that count. Any other brace is itself, since many
 * messages quote ink.
 */
final class Wording {
    private Wording() {}

    static String fill(String wording, List<Object> arguments, Language language) {
        StringBuilder words = new StringBuilder();
        for (int at = 0; at < wording.length(); at++) {
            int end = wording.charAt(at) == '{' ? wording.indexOf('}', at) : -1;
            int number = end > at ? wording.charAt(at + 1) - '0' : -1;
            if (number >= 0 && number <= 9 && number < arguments.size()) {
                words.append(shown(arguments.get(number), wording.substring(at + 2, end), language));
                at = end;
            } else {
                words.append(wording.charAt(at));
            }
        }
        return words.toString();
    }

    private static String shown(Object argument, String style, Language language) {
        if (argument instanceof Number count && style.startsWith("|")) {
            int middle = style.indexOf('|', 1);
            return count.longValue() == 1 ? style.substring(1, middle) : style.substring(middle + 1);
        }
        if (argument instanceof Number count && style.equals(",n")) {
            return Plural.grouped(count.longValue()).replace(",", language.wording("text.thousands"));
        }
        return argument instanceof Message message ? message.in(language) : argument.toString();
    }
}
