package parlour.fill.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.fill.Blank;
import parlour.fill.Category;
import parlour.fill.Inflection;
import parlour.fill.Part;
import parlour.fill.Template;
import parlour.fill.read.Mark.Confidence;
import parlour.text.BadInputException;
import parlour.text.Diagnostic;
import parlour.text.Message;
import parlour.text.Position;
import parlour.text.TooLargeException;

/** Reads one story: its header, then its text in the notation that fits best. */
final class StoryText {
    private static final Pattern ENDING =
            Pattern.compile("(?:-?(?:ing|ed|d|es|s)|\\(-?(?:ing|ed)\\))(?![\\p{L}\\p{N}])");
    private static final int MOST_NOTICES = 20;

    private record Reading(Notation notation, List<Mark> marks) {}

    private StoryText() {}

    static TemplateFile read(String text, Position start) {
        TemplateHeader header = TemplateHeader.of(text);
        int headerLines =
                (int) text.chars().limit(header.length()).filter(c -> c == '\n').count();
        boolean named = !header.notation().isEmpty();
        String body = text.substring(header.length());
        TemplateSource source = new TemplateSource(
                named && !header.notation().equalsIgnoreCase(Notation.UNDERSCORES.keyword())
                        ? body
                        : Captions.movedInline(body),
                header,
                new Position(start.file(), start.line() == 0 ? 0 : start.line() + headerLines));
        Reading reading = named
                ? named(header.notation(), source)
                : header.answersInBlanks() ? named(Notation.PARLOUR.keyword(), source) : detected(source);
        List<Mark> blanks = reading.marks().stream()
                .filter(mark -> mark.confidence() != Confidence.DOUBTFUL)
                .toList();
        if (blanks.size() > Template.MAX_BLANKS) {
            throw new TooLargeException(
                    Message.of("template.too-many-blanks", Mistakes.nameOf(start.file()), Template.MAX_BLANKS));
        }
        boolean braces = reading.notation() == Notation.PARLOUR;
        boolean english = header.language().equals(Template.ENGLISH);
        boolean takeEndings = english && !header.answersInBlanks() && !(named && braces);
        List<Part> parts = parts(source.text(), blanks, braces, takeEndings);
        List<Diagnostic> notices = new ArrayList<>(blanks.isEmpty() ? List.of() : notices(source, reading));
        blanks.stream()
                .filter(mark -> !english && mark.blank().form() != Inflection.AS_GIVEN)
                .findFirst()
                .ifPresent(mark -> notices.add(source.at(mark.start(), Message.of("template.english-endings"))));
        Template template = AnswerKey.read(
                new Template(header.title(), header.tags(), parts, List.of(), header.language(), header.cloze()),
                source,
                blanks,
                notices);
        return new TemplateFile(
                List.of(template), blanks.isEmpty() ? "" : reading.notation().example(), notices);
    }

    /** The blank with the ending that its author wrote after it, as in "{verb}ing", made into a form. */
    private static Optional<Blank> withEnding(Blank blank, String ending) {
        String category = blank.category().map(Category::id).orElse("");
        boolean verb = category.contains("verb") && !category.equals("adverb");
        if (blank.form() != Inflection.AS_GIVEN || category.isEmpty()) {
            return Optional.empty();
        }
        return switch (ending.replaceAll("[-()]", "")) {
            case "ing" -> verb ? Optional.of(blank.in(Inflection.ING)) : Optional.empty();
            case "ed", "d" -> verb ? Optional.of(blank.in(Inflection.PAST)) : Optional.empty();
            default ->
                category.matches("name|.*-name|.*number|year|letter")
                        ? Optional.empty()
                        : Optional.of(blank.in(verb ? Inflection.S : Inflection.PLURAL));
        };
    }

    private static Reading named(String keyword, TemplateSource source) {
        List<String> keywords =
                Arrays.stream(Notation.values()).map(Notation::keyword).toList();
        return Arrays.stream(Notation.values())
                .filter(notation -> notation.keyword().equalsIgnoreCase(keyword))
                .map(notation -> new Reading(notation, notation.find(source)))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Message.of(
                        "template.unknown-notation",
                        Mistakes.nameOf(source.start().file()),
                        keyword,
                        String.join(", ", keywords))));
    }

    private static Reading detected(TemplateSource source) {
        Reading best = new Reading(Notation.PARLOUR, List.of());
        int highest = 0;
        for (Notation notation : Notation.values()) {
            List<Mark> marks = notation.find(source);
            int score = notation.score(marks);
            if (score > highest) {
                highest = score;
                best = new Reading(notation, marks);
            }
        }
        return best;
    }

    private static List<Part> parts(String text, List<Mark> marks, boolean escaped, boolean takeEndings) {
        List<Part> parts = new ArrayList<>();
        int from = 0;
        for (int i = 0; i <= marks.size(); i++) {
            boolean last = i == marks.size();
            String between =
                    text.substring(from, last ? text.length() : marks.get(i).start());
            between = (i > 0 ? marks.get(i - 1).kept() : "") + (escaped ? Braces.unescape(between, !last) : between);
            if (i > 0) {
                Blank blank = marks.get(i - 1).blank();
                Matcher ending = ENDING.matcher(between);
                Optional<Blank> inflected =
                        takeEndings && ending.lookingAt() ? withEnding(blank, ending.group()) : Optional.empty();
                parts.add(inflected.orElse(blank));
                between = inflected.isPresent() ? between.substring(ending.end()) : between;
            }
            parts.add(new Part.Text(between));
            from = last ? from : marks.get(i).end();
        }
        return parts;
    }

    /** Points out what the notation was unsure of, and what would be a blank in another notation. */
    private static List<Diagnostic> notices(TemplateSource source, Reading reading) {
        BitSet taken = new BitSet();
        reading.marks().forEach(mark -> taken.set(mark.start(), mark.end()));
        Stream<Mark> strays = Stream.of(Notation.PARLOUR, Notation.ANGLES, Notation.SQUARE, Notation.CAPITALS)
                .filter(other -> other != reading.notation())
                // Looking for braces can refuse a text, and naming another notation is the way round that.
                .filter(other ->
                        other != Notation.PARLOUR || source.header().notation().isEmpty())
                .flatMap(other -> other.find(source).stream())
                .filter(mark -> mark.blank().category().isPresent()
                        && taken.get(mark.start(), mark.end()).isEmpty());
        return Stream.concat(reading.marks().stream().filter(mark -> mark.confidence() == Confidence.DOUBTFUL), strays)
                .limit(MOST_NOTICES)
                .sorted(Comparator.comparingInt(Mark::start))
                .map(mark -> source.at(
                        mark.start(),
                        Message.of("template.read-as-text", source.text().substring(mark.start(), mark.end()))))
                .toList();
    }
}
