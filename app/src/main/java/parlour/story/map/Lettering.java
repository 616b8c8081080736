package parlour.story.map;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import parlour.story.chart.Phrases;

/**
 * The kinds of writing on a map, and the room that each needs. Nobody knows which font the reader has, and a server
 * may have none, so widths are estimates that suit the widest common serif.
 */
enum Lettering {
    TITLE(24, 1.12, 30),
    HEADING(14, 1.02, 19),
    WORDS(12, 1, 16),
    CHOICE(12.5, 1, 16),
    SMALL(11, 1.12, 17);

    private static final Pattern LETTER = Pattern.compile("\\X");
    private static final int FIRST_WIDE_SCRIPT = 0x1100;

    private final double size;
    private final double weight;
    private final double lineHeight;

    Lettering(double size, double weight, double lineHeight) {
        this.size = size;
        this.weight = weight;
        this.lineHeight = lineHeight;
    }

    double size() {
        return size;
    }

    double lineHeight() {
        return lineHeight;
    }

    double width(String text) {
        return size * weight * text.codePoints().mapToDouble(Lettering::ems).sum();
    }

    /** At most {@code most} lines of much the same length, the last trailing off if the text does not fit. */
    List<String> wrap(String text, double width, int most) {
        List<String> lines = fill(text, width);
        if (lines.size() > most) {
            lines = new ArrayList<>(lines.subList(0, most));
            lines.set(most - 1, Phrases.trailingOff(lines.get(most - 1)));
            return lines;
        }
        // A last line of one short word looks like an accident, so narrow the lines while their number holds.
        for (double narrower = width * 0.9; lines.size() > 1; narrower *= 0.9) {
            List<String> evener = fill(text, narrower);
            if (evener.size() > lines.size() || !String.join(" ", evener).equals(text)) {
                break;
            }
            lines = evener;
        }
        return lines;
    }

    private List<String> fill(String text, double width) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        double used = 0;
        for (String letter :
                LETTER.matcher(text).results().map(found -> found.group()).toList()) {
            if (used + width(letter) > width && !line.isEmpty() && !letter.equals(" ")) {
                int space = line.lastIndexOf(" ");
                int end = space > 0 ? space + 1 : line.length();
                lines.add(line.substring(0, end).strip());
                used = width(line.delete(0, end).toString());
            }
            line.append(letter);
            used += width(letter);
        }
        if (!line.isEmpty()) {
            lines.add(line.toString());
        }
        return lines;
    }

    private static double ems(int c) {
        if (Character.getType(c) == Character.NON_SPACING_MARK) {
            return 0;
        } else if (" ijlI.,:;'’‘|".indexOf(c) >= 0) {
            return 0.32;
        } else if ("frt!()-\"“”".indexOf(c) >= 0) {
            return 0.43;
        } else if ("mwMW…—@%".indexOf(c) >= 0) {
            return 0.95;
        } else if (c >= FIRST_WIDE_SCRIPT && !Character.isLowerCase(c)) {
            return Character.isBmpCodePoint(c) ? 1.02 : 1.3;
        }
        return Character.isUpperCase(c) ? 0.75 : 0.6;
    }
}
