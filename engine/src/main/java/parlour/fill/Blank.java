package parlour.fill;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.fill.english.Nouns;
import parlour.text.Language;

/**
 * A place in a template for a player's word.
 *
 * @param label what the author asked for, as they spelt it
 * @param number ties together blanks of one label that share an answer; empty for a blank that is asked anew
 * @param language the tag of its template's language
 */
public record Blank(String label, String number, Inflection form, String language) implements Part {
    /** The label of a blank whose author gave it none. */
    public static final String ANY_WORD = "word";

    private static final Pattern NUMBERED = Pattern.compile("(.*?)[\\s_#:-]*(\\d{1,9}+)");

    /** In "number from 1 to 10" and "number over 100" the number is part of the label. */
    private static final Pattern AWAITS_A_NUMBER =
            Pattern.compile("(?i)\\d|\\b(?:than|over|under|above|below|before|after|of|to)\\z");

    private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu}\\p{Ll})");
    private static final Pattern ABBREVIATION =
            Pattern.compile("(?:n|v|pn|np|vb|vp|pv|vs|vt|vpt|ptv|ved|ving|ing|aj|av|adj|adv|num|pron|prep|conj|excl?"
                    + "|interj|bp|celeb|plural|past)\\.?");

    /** Short forms that are ordinary words too, and so mean a category only as a whole label in lower case. */
    private static final Map<String, String> CLIPPED = Map.ofEntries(
            Map.entry("a", "adjective"),
            Map.entry("per", "person"),
            Map.entry("nat", "nationality"),
            Map.entry("body", "part of the body"),
            Map.entry("feel", "feeling"),
            Map.entry("shout", "exclamation"),
            Map.entry("g", "game"));

    private static final Pattern LEADING_ARTICLE = Pattern.compile("^an? (?=\\S)");

    /** Words that leave a label asking for the same kind of word, as in "favourite food". */
    private static final Pattern FLAVOUR = Pattern.compile(
            "\\b(?:favou?rite|same|different|other|random|any|some|your|singular|silly|funny|second|third"
                    + "|large|small|big|little|unusual|weird|scary|cute|smelly)\\b| (?:one|two|three|four|five)$");

    /** A blank in English. */
    public Blank(String label, String number, Inflection form) {
        this(label, number, form, Template.ENGLISH);
    }

    /** A blank for a label that may end in a number, such as {@code animal1}. */
    public static Blank of(String label) {
        Matcher numbered = NUMBERED.matcher(label.strip());
        if (!numbered.matches() || AWAITS_A_NUMBER.matcher(numbered.group(1)).find()) {
            return new Blank(label.strip(), "", Inflection.AS_GIVEN);
        }
        return new Blank(
                numbered.group(1).isEmpty() ? ANY_WORD : numbered.group(1), numbered.group(2), Inflection.AS_GIVEN);
    }

    /** This blank, putting its word into another form. */
    public Blank in(Inflection other) {
        return new Blank(label, number, other, language);
    }

    /** This blank, in a template in another language. */
    public Blank inLanguage(String other) {
        return other.equals(language) ? this : new Blank(label, number, form, other);
    }

    /** The kind of word asked for, if Parlour knows the label. */
    public Optional<Category> category() {
        return Category.forLabel(label, language)
                .or(() -> Category.forLabel(words(), language))
                .or(() -> Category.forLabel(FLAVOUR.matcher(words()).replaceAll(""), language));
    }

    /** What a player is asked for: the author's label as plain words, or the full name of an id or abbreviation. */
    public String prompt() {
        return prompt(Language.ENGLISH);
    }

    /** As {@link #prompt()}, with the name of its category for an English label that the reader may not follow. */
    public String prompt(Language reader) {
        if (label.equals(ANY_WORD)) {
            return Language.find(language)
                    .filter(own -> !isEnglish())
                    .orElse(reader)
                    .say("fill.any-word");
        }
        String words = words();
        return category()
                .filter(known -> known.id().equalsIgnoreCase(label)
                        || ABBREVIATION.matcher(words).matches()
                        || (known.language().equals(Template.ENGLISH)
                                ? !reader.tag().equals(Template.ENGLISH)
                                : CategoryTable.of(language).find(words).isEmpty()))
                .map(known -> known.title().in(reader))
                .orElse(words);
    }

    /** The small print beneath the blank on a sheet, which names the form too. */
    public String caption(Language reader) {
        return form == Inflection.AS_GIVEN || !isEnglish()
                ? prompt(reader)
                : reader.say("fill.caption." + form.keyword(), prompt(reader));
    }

    /** Whether English grammar applies to its answer. */
    boolean isEnglish() {
        return language.equals(Template.ENGLISH);
    }

    /** An answer in the form that this blank wants. Parlour knows only English endings. */
    String inflect(String word) {
        if (!isEnglish()) {
            return word;
        }
        return form == Inflection.PLURAL && category().filter(Category::isName).isPresent()
                ? Nouns.pluralOfName(word)
                : form.apply(word);
    }

    /** What blanks that share an answer have in common, however each is spelt. */
    String sharedName() {
        String key = CategoryTable.of(language).key(words());
        return (key.isEmpty() ? label : key) + "#" + number;
    }

    private String words() {
        if (CLIPPED.containsKey(label)) {
            return CLIPPED.get(label);
        }
        String spaced = CAMEL_HUMP.matcher(label).replaceAll(" ").replace('_', ' ');
        String words = (label.contains(" ") ? spaced : spaced.replace('-', ' ')).strip();
        return words.isEmpty()
                ? ANY_WORD
                : LEADING_ARTICLE.matcher(words.toLowerCase(Locale.ROOT)).replaceFirst("");
    }
}
