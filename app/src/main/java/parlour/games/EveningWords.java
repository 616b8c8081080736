package parlour.games;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A phrase in a search line that says who is playing or for how long, such as "five of us" or "45 min".
 *
 * @param end where in the line it stops
 */
record EveningWords(Evening evening, int end) {
    private static final String COUNT = "(\\d{1,3}|" + String.join("|", CellWords.COUNTS) + ")";
    private static final String END = "(?![^ ,;|])";
    private static final Pattern PLAYERS =
            phrase("(?:for |with |we are )?" + COUNT + "[ -]?(?:players?|people|persons?|kids|children|friends|of us|p)"
                    + "|players?[ :=]+" + COUNT + "|for " + COUNT);
    private static final Pattern TIME = phrase("(?:(?:in|for|under|within|up to|at most|max|less than|about) |<=? ?)?"
            + "(half an hour|an hour(?: and a half)?|(?:\\d{1,2}[.,]\\d\\d?|" + COUNT
            + ")[ -]?(?:h|hrs?|hours?)(?: ?\\d\\d? ?(?:m|mins?|minutes?)|\\d\\d)?"
            + "|" + COUNT + "[ -]?(?:m|mins?|minutes?))\\.?(?: or less| max)?");
    private static final Pattern AGE = phrase("(?:for )?(?:(?:youngest(?: is)?|age[ds]?)[ :=]*" + COUNT + "\\+?"
            + "|(?:an? )?" + COUNT + "[ -]?(?:(?:years?|yrs?)(?:[ -]olds?)?|y/?o)|(\\d\\d?)\\+)");

    /** The phrase that starts at a place in a line, if one does. */
    static Optional<EveningWords> at(String line, int start) {
        Matcher time = TIME.matcher(line).region(start, line.length());
        Matcher age = AGE.matcher(line).region(start, line.length());
        Matcher players = PLAYERS.matcher(line).region(start, line.length());
        EveningWords found = null;
        if (time.lookingAt()) {
            Numbers numbers = new Numbers(List.of(), Optional.of(Meaning.MINUTES), Unit.MINUTES);
            double minutes =
                    numbers.read(Folding.plain(time.group(1)).replace('-', ' ')).low();
            found = new EveningWords(new Evening(0, (int) Math.round(minutes), 0), time.end());
        } else if (players.lookingAt() && !(age.lookingAt() && age.end() > players.end())) {
            found = new EveningWords(new Evening(number(players), 0, 0), players.end());
        } else if (age.lookingAt()) {
            found = new EveningWords(new Evening(0, 0, number(age)), age.end());
        }
        return Optional.ofNullable(found).filter(words -> words.evening.isAsked());
    }

    private static Pattern phrase(String pattern) {
        return Pattern.compile("(?:" + pattern + ")" + END, Pattern.CASE_INSENSITIVE);
    }

    private static int number(Matcher phrase) {
        int group = 1;
        while (phrase.group(group) == null) {
            group++;
        }
        String text = Folding.plain(phrase.group(group));
        return CellWords.COUNTS.contains(text) ? CellWords.COUNTS.indexOf(text) + 1 : Integer.parseInt(text);
    }
}
