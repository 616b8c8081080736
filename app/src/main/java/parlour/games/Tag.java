package parlour.games;

/**
 * One tag of a catalogue.
 *
 * @param key what all its spellings have in common
 * @param label its commonest spelling
 */
public record Tag(String key, String label) {
    /**
     * A spelling without its case, accents, spaces, hyphens, quotes, entities or last full stop. Other marks count: C is
     * not C++.
     */
    public static String keyOf(String spelling) {
        StringBuilder key = new StringBuilder();
        for (char c : Folding.plain(Folding.tidy(spelling)).toCharArray()) {
            if (c != ' ' && c != '_' && c != '"' && Character.getType(c) != Character.DASH_PUNCTUATION) {
                key.append(c);
            }
        }
        boolean stop = key.length() > 1 && key.charAt(key.length() - 1) == '.';
        return key.substring(0, key.length() - (stop ? 1 : 0));
    }
}
