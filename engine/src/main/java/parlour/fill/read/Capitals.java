package parlour.fill.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.fill.Blank;
import parlour.fill.read.Mark.Confidence;

/**
 * Labels in bare capitals. Nothing shows where one ends, so a run such as "A ADJECTIVE PLURAL NOUN" is cut by what its
 * words mean.
 */
final class Capitals {
    private static final String NAMED_ENDING =
            "(?<=IN |WITH )[\"“‘']?-?(?:ING|ED|LY|EST|ER|S|ing|ed|ly|est)\\b[\"”’']?";
    private static final String NUMBER_APART = "(?<=NOUN|VERB|TIVE|NAME) \\d(?![\\w:%]|[.,]\\d| times)| #\\d";
    private static final Pattern WORD =
            Pattern.compile("(?<![\\p{L}\\p{N}_])(?:" + NAMED_ENDING + "|\\p{Lu}[\\p{Lu}\\d_]{0,60}+(?:['’]S\\b|"
                    + NUMBER_APART + ")?(?=(?:s|es|ed|ing|er|est|ly)?(?!\\p{L})))");
    private static final Pattern NOTE = Pattern.compile(" ?\\(([^()\\n]{1,40}+)\\)\\d{0,2}+");
    private static final Pattern BOUNDS =
            Pattern.compile("(?<=FROM|THAN|BETWEEN|OVER|UNDER) \\d++(?:(?: TO | AND |-)\\d++)?");
    private static final Pattern QUALIFIES = Pattern.compile(
            "(?i).*\\b(?:plural|singular|past|present|tense|ing|ed|ly|est|male|female|same|proper|ending)\\b.*");
    private static final Pattern SAYABLE = Pattern.compile("(?=.*[AEIOUY])\\p{L}{4,}+");
    private static final Pattern PART_OF_SPEECH = Pattern.compile(".*(?:NOUN|VERB|ADJECTIVE).*");

    /** These join the words of a label but never start or end one. */
    private static final Set<String> JOINERS =
            Set.of("a", "an", "the", "of", "in", "with", "that", "to", "for", "on", "at", "ending", "ends");

    private static final Set<String> DESCRIBING = Set.of("adjective", "adverb", "number", "colour", "color");

    private final TemplateSource source;
    private final String text;
    private final List<Mark> marks = new ArrayList<>();
    private final boolean allCapitals;

    private Capitals(TemplateSource source) {
        this.source = source;
        this.text = source.text();
        this.allCapitals = text.chars().noneMatch(Character::isLowerCase);
    }

    static List<Mark> find(TemplateSource source) {
        Capitals capitals = new Capitals(source);
        List<MatchResult> run = new ArrayList<>();
        for (Matcher word = WORD.matcher(source.text()); word.find(); ) {
            if (!run.isEmpty() && !capitals.adjoins(run, word)) {
                capitals.cut(run);
                run.clear();
            }
            run.add(word.toMatchResult());
        }
        capitals.cut(run);
        return capitals.marks;
    }

    /** Whether a word carries on a run. A line break ends one, unless it falls inside a label that was wrapped. */
    private boolean adjoins(List<MatchResult> run, MatchResult next) {
        MatchResult last = run.get(run.size() - 1);
        if (next.start() != last.end() + 1) {
            return next.start() == last.end() + 3 && text.startsWith(" + ", last.end());
        }
        if (text.charAt(last.end()) != '\n') {
            return " -+\u00A0".indexOf(text.charAt(last.end())) >= 0;
        }
        return !startsALine(run.get(0).start())
                && (JOINERS.contains(word(run, run.size() - 1))
                        || JOINERS.contains(next.group().toLowerCase(Locale.ROOT))
                        || source.knows(last.group() + " " + next.group()));
    }

    private boolean startsALine(int offset) {
        return offset == 0 || text.charAt(offset - 1) == '\n';
    }

    private void cut(List<MatchResult> run) {
        if (run.isEmpty() || run.get(0).start() < lastEnd()) {
            return;
        }
        boolean heading = allCapitals || isHeading(run);
        int unknownFrom = 0;
        for (int i = 0; i < run.size(); ) {
            int length = knownLength(run, i);
            // "NOUN PLURAL NOUN" is a noun and then a plural noun.
            if (length > 1 && word(run, i + length - 1).equals("plural") && knownLength(run, i + length - 1) > 1) {
                length--;
            }
            if (length == 0 || (heading && !isPlainlyALabel(label(run, i, i + length)))) {
                i++;
                continue;
            }
            int first = heading ? i : firstQualifier(run, unknownFrom, i);
            int end = heading ? i + length : lastQualifier(run, i + length);
            if (!heading) {
                addUnknown(run, unknownFrom, first);
            }
            add(run, first, end, first == i && end == i + length ? Confidence.SURE : Confidence.LIKELY);
            i = end;
            unknownFrom = end;
        }
        if (!heading) {
            addUnknown(run, unknownFrom, run.size());
        }
    }

    /** How many words from this one make the longest known label. */
    private int knownLength(List<MatchResult> run, int from) {
        int longest = 0;
        Set<String> seen = new HashSet<>();
        for (int i = from; i < Math.min(run.size(), from + Labels.MAX_WORDS); i++) {
            String word = word(run, i);
            if (JOINERS.contains(word) ? i == from : !seen.add(word)) {
                break;
            }
            String label = label(run, from, i + 1);
            if (!JOINERS.contains(word) && label.length() > 2 && source.knows(label)) {
                longest = i + 1 - from;
            }
            if (Character.isDigit(label.charAt(label.length() - 1))) {
                break;
            }
        }
        return longest;
    }

    /** Takes in the words that narrow a label from before it, as in "BREAKFAST FOOD" and "PIECE OF FRUIT". */
    private int firstQualifier(List<MatchResult> run, int earliest, int label) {
        int first = label;
        for (int i = label - 1; i >= Math.max(earliest, label - 3); i--) {
            if (isQualifier(run, i)) {
                first = i;
            } else if (!JOINERS.contains(word(run, i))) {
                break;
            }
        }
        return first;
    }

    /** Takes in the words that narrow a label from after it, as in "NAME OF A BAND". */
    private int lastQualifier(List<MatchResult> run, int labelEnd) {
        int end = labelEnd;
        // "ADJECTIVE NATIONALITY" is two blanks, as an adjective is followed by what it describes.
        if (end < run.size()
                && DESCRIBING.contains(word(run, end - 1))
                && Labels.soundsLikeOne(word(run, end))
                && !JOINERS.contains(word(run, end))) {
            return end;
        }
        for (int i = labelEnd; i < Math.min(run.size(), labelEnd + 4); i++) {
            boolean tied = i > labelEnd && word(run, labelEnd).equals("of");
            int known = knownLength(run, i);
            if (known > 0) {
                return tied && end == labelEnd && !isPlainlyALabel(label(run, labelEnd - 1, labelEnd))
                        ? i + known
                        : end;
            } else if (isQualifier(run, i)) {
                end = i + 1;
            } else if (!JOINERS.contains(word(run, i))) {
                break;
            }
        }
        return end;
    }

    private boolean isQualifier(List<MatchResult> run, int index) {
        String written = run.get(index).group();
        return !JOINERS.contains(word(run, index))
                && !Labels.soundsLikeARemark(written)
                && (Labels.soundsLikeOne(written) || SAYABLE.matcher(written).matches());
    }

    private void addUnknown(List<MatchResult> run, int start, int end) {
        int from = start;
        int to = end;
        while (from < to
                && (JOINERS.contains(word(run, from)) || word(run, from).length() == 1)) {
            from++;
        }
        while (from < to
                && (JOINERS.contains(word(run, to - 1)) || word(run, to - 1).length() == 1)) {
            to--;
        }
        if (from == to || to - from > Labels.MAX_WORDS) {
            return;
        }
        String label = label(run, from, to);
        boolean likely = Labels.isTagged(label)
                || label.startsWith("SOMETHING ")
                || (!Labels.soundsLikeARemark(label)
                        && (Labels.soundsLikeOne(label)
                                || (isQualifier(run, from)
                                        && Labels.fillsAGap(text, run.get(from).start()))));
        add(run, from, to, likely ? Confidence.LIKELY : Confidence.DOUBTFUL);
    }

    private void add(List<MatchResult> run, int from, int to, Confidence confidence) {
        int start = run.get(from).start();
        int end = run.get(to - 1).end();
        if (text.startsWith("'S", end - 2) || text.startsWith("’S", end - 2)) {
            end -= 2;
        }
        Matcher bounds = BOUNDS.matcher(text).useTransparentBounds(true).region(end, text.length());
        end = text.startsWith("NUMBER ", start) && bounds.lookingAt() ? bounds.end() : end;
        Matcher note = NOTE.matcher(text).region(end, text.length());
        if (confidence != Confidence.DOUBTFUL
                && note.lookingAt()
                && qualifies(text.substring(start, end), note.group(1))) {
            end = note.end();
        }
        if (end - start <= Labels.MAX_LENGTH) {
            marks.add(new Mark(start, end, Blank.of(TemplateHeader.oneLine(text.substring(start, end))), confidence));
        }
    }

    private boolean qualifies(String label, String note) {
        return source.knows(label + " " + note)
                || (Labels.wordsOf(note).size() <= 3
                        && !Labels.soundsLikeARemark(note)
                        && (QUALIFIES.matcher(note).matches() || note.chars().noneMatch(Character::isLowerCase)));
    }

    /** A line of its own in capitals, such as "A DAY AT THE ZOO", or a shout, such as "GIVE ME FOOD". */
    private boolean isHeading(List<MatchResult> run) {
        int start = run.get(0).start();
        int end = run.get(run.size() - 1).end();
        String words = text.substring(start, end);
        boolean wholeLine = startsALine(start) && (end == text.length() || text.charAt(end) == '\n');
        if (wholeLine && start == 0 && end < text.length() - 1 && !words.contains(" ")) {
            return true;
        }
        if (source.knows(words) || words.startsWith("SOMETHING ")) {
            return false;
        }
        return wholeLine || (run.size() > 2 && Labels.soundsLikeARemark(words.replaceFirst("^I ", "")));
    }

    private static boolean isPlainlyALabel(String label) {
        return PART_OF_SPEECH.matcher(label).matches() || Labels.isTagged(label);
    }

    private int lastEnd() {
        return marks.isEmpty() ? 0 : marks.get(marks.size() - 1).end();
    }

    private String label(List<MatchResult> run, int from, int to) {
        return text.substring(run.get(from).start(), run.get(to - 1).end());
    }

    private static String word(List<MatchResult> run, int index) {
        return String.join(" ", Labels.wordsOf(run.get(index).group()));
    }
}
