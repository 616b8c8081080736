package parlour.fill.read;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.fill.ClozeHelp;
import parlour.fill.Template;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.Unicode;

/**
 * The optional lines at the top of a template.
 *
 * @param notation the notation that the author named, or empty to have it detected
 * @param answersInBlanks whether each blank holds its own answer, as in <code>{noun=otter}</code>
 * @param length how much of the text it takes up, with the empty line after it
 */
record TemplateHeader(
        String title,
        List<String> tags,
        List<String> answers,
        boolean answersInBlanks,
        String notation,
        String language,
        Optional<ClozeHelp> cloze,
        int length) {
    static final String IN_THE_BLANKS = "in the blanks";
    static final String WORD_BANK = "word bank";
    static final String FIRST_LETTERS = "first letters";
    static final String NO_HELP = "no help";

    private static final Pattern FIELD = Pattern.compile(
            "\\s*+(title|tags?|theme|author|answers|notation|language|idioma|cloze)\\h*+:([^\\n]*+)(?:\\n|\\z)",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern EMPTY_LINE = Pattern.compile("\\h*+\\n");
    private static final Pattern BETWEEN_TAGS = Pattern.compile("[,;\\[\\]]");
    private static final String FENCE = "---\n";
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\p{Cc}]++");

    static TemplateHeader of(String text) {
        Map<String, String> fields = new HashMap<>();
        Matcher field = FIELD.matcher(text);
        Matcher emptyLine = EMPTY_LINE.matcher(text);
        // Markdown's front matter has a fence above and below.
        boolean fenced = text.startsWith(FENCE)
                && field.region(FENCE.length(), text.length()).lookingAt();
        int end = fenced ? FENCE.length() : 0;
        while (field.region(end, text.length()).lookingAt() && !isBlankToFill(field)) {
            fields.put(field.group(1).toLowerCase(Locale.ROOT), oneLine(field.group(2)));
            end = field.end() + (fenced && text.startsWith(FENCE, field.end()) ? FENCE.length() : 0);
            if (emptyLine.region(end, text.length()).lookingAt()) {
                end = emptyLine.end();
                break;
            }
        }
        String answers = fields.getOrDefault("answers", "");
        boolean inBlanks =
                answers.equalsIgnoreCase(IN_THE_BLANKS) || (answers.isEmpty() && fields.containsKey("cloze"));
        return new TemplateHeader(
                fields.getOrDefault("title", ""),
                tags(Stream.of("theme", "tags", "tag")
                        .map(name -> fields.getOrDefault(name, ""))
                        .collect(Collectors.joining(","))),
                answers(inBlanks ? "" : answers),
                inBlanks,
                fields.getOrDefault("notation", ""),
                language(fields.getOrDefault("language", fields.getOrDefault("idioma", ""))),
                Optional.ofNullable(fields.get("cloze")).map(TemplateHeader::cloze),
                end);
    }

    /** A form to fill in may well begin "Language: {language}". */
    private static boolean isBlankToFill(Matcher field) {
        return field.group(1).equalsIgnoreCase("language")
                && (!field.group(2).matches("[\\p{L}\\p{M}\\d ()-]*+(?:_\\p{L}{2}\\s*+)?")
                        || Labels.isKnown(field.group(2)));
    }

    static List<String> tags(String list) {
        return BETWEEN_TAGS
                .splitAsStream(list)
                .map(tag -> oneLine(tag).toLowerCase(Locale.ROOT))
                .filter(tag -> !tag.isEmpty())
                .distinct()
                .toList();
    }

    /** Only English and Spanish are treated specially, so any other name will do as well as its tag. */
    static String language(String written) {
        String name = Unicode.withoutAccents(written).toLowerCase(Locale.ROOT).replaceFirst("[-_ (,].*", "");
        return switch (name) {
            case "", "english", "eng", "ingles", "british", "american" -> Template.ENGLISH;
            case "spanish", "spa", "espanol", "castellano" -> "es";
            default -> name.matches("[a-z]{2,3}") ? name : Template.UNKNOWN_LANGUAGE;
        };
    }

    private static ClozeHelp cloze(String written) {
        List<String> helps = tags(written.replace('-', ' '));
        for (String help : helps) {
            if (!List.of(WORD_BANK, FIRST_LETTERS, NO_HELP, "yes").contains(help)) {
                throw new BadInputException(Message.of("template.unknown-help", help));
            }
        }
        return new ClozeHelp(helps.contains(WORD_BANK), helps.contains(FIRST_LETTERS));
    }

    private static List<String> answers(String list) {
        return list.isEmpty()
                ? List.of()
                : Stream.of(list.split("\\|", -1)).map(String::strip).toList();
    }

    static String oneLine(String text) {
        return SPACE.matcher(text).replaceAll(" ").strip();
    }
}
