package parlour.fill.make;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a text into sentences of tokens, each of which remembers its place. */
final class Tokeniser {
    private static final Pattern TOKEN = Pattern.compile("""
              (?:https?://|www\\.)[^\\s<>"]{1,500}(?<![.,;:!?)])       # a web address
            | [\\w.+-]{1,64}+@[\\w.-]{1,100}(?<!\\.)                    # an e-mail address
            | (?:\\p{L}\\.){2,8}+(?!\\p{L})                             # U.S.A.
            | \\d++(?:[.,:/]\\d++){1,8}+(?!\\p{L})                      # 1,500 or 9:30
            | \\p{IsHan} | \\p{IsHiragana}++ | [\\p{IsKatakana}ー]++     # scripts written without spaces
            | (?<letters>[\\p{L}\\p{M}\\p{N}\\u00ad&&[^\\p{IsHan}]]++(?:['’]\\p{L}++){0,3}+)
            | [.!?]++ | -++ | [^\\s\\p{Z}\\p{Cf}]
            """, Pattern.COMMENTS);
    private static final Pattern CLITIC = Pattern.compile("(?i)(?<=\\p{L})(?:n['’]t|['’](?:s|m|d|re|ve|ll))$");

    /** A line shorter than this was ended on purpose, like a heading; a longer one may only have been wrapped. */
    private static final int SHORT_LINE = 45;

    /** The tagger's cost grows faster than a sentence does, so text with no full stops is cut up anyway. */
    private static final int LONGEST_SENTENCE = 120;

    private final String text;
    private final List<List<Token>> sentences = new ArrayList<>();
    private List<Token> sentence = new ArrayList<>();
    private int lineStart;
    private boolean stopped;

    private Tokeniser(String text) {
        this.text = text;
    }

    /** The sentences of a text, none of them empty. */
    static List<List<Token>> sentences(String text) {
        Tokeniser cut = new Tokeniser(text);
        for (Matcher match = TOKEN.matcher(text); match.find(); ) {
            int split = match.end();
            if (match.start("letters") >= 0) {
                Matcher clitic = CLITIC.matcher(match.group());
                split = clitic.find() ? match.start() + clitic.start() : split;
            }
            cut.add(Token.at(text, match.start(), split));
            if (split < match.end()) {
                cut.sentence.add(Token.at(text, split, match.end()));
            }
        }
        cut.endSentence();
        return cut.sentences;
    }

    private void add(Token token) {
        if (!sentence.isEmpty()) {
            Token last = sentence.get(sentence.size() - 1);
            String gap = text.substring(last.end(), token.start());
            boolean mayOpen =
                    !gap.isEmpty() && !Character.isLowerCase(token.text().codePointAt(0));
            long lineEnds = (gap + " ").lines().count() - 1;
            boolean afterHeading = lineEnds == 1
                    && last.end() - lineStart < SHORT_LINE
                    && !last.text().equals(",");
            boolean afterFullStop = stopped && !gap.isEmpty() && last.text().equals(".");
            if (lineEnds > 1
                    || afterFullStop
                    || (mayOpen && (stopped || afterHeading))
                    || sentence.size() >= LONGEST_SENTENCE) {
                endSentence();
            }
            lineStart = lineEnds > 0 ? token.start() : lineStart;
        }
        boolean isStop = ".!?".indexOf(token.text().charAt(0)) >= 0;
        if (token.text().equals(".") && endsInAbbreviation()) {
            sentence.add(token);
            return;
        }
        stopped = isStop || (stopped && "\"')]".contains(token.text()));
        sentence.add(token);
    }

    private boolean endsInAbbreviation() {
        if (sentence.isEmpty()) {
            return false;
        }
        Token last = sentence.get(sentence.size() - 1);
        boolean initial = last.text().length() == 1
                && last.isCapitalised()
                && !last.text().equals("I");
        return initial || WordGroup.ABBREVIATION.has(last.lower());
    }

    private void endSentence() {
        if (!sentence.isEmpty()) {
            sentences.add(sentence);
        }
        sentence = new ArrayList<>();
        stopped = false;
    }
}
