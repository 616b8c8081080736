package parlour.fill.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import parlour.fill.Dictionary;
import parlour.fill.FilledStory;
import parlour.fill.TypedWord;
import parlour.text.BadInputException;
import parlour.text.HtmlWriter;
import parlour.text.Language;
import parlour.text.Message;
import parlour.text.Typing;

/**
 * How far a player has got with a form. Nothing is kept between pages: each press is worked out from the fields sent.
 *
 * @param words one for each box, and empty where none has been given
 * @param problem why the last press gave no story
 * @param marked the boxes that the problem is about
 * @param focus the box to type in next, or -1
 * @param told whether to show the story rather than the form
 */
public record Filling(
        FillForm form, List<String> words, Optional<Message> problem, List<Integer> marked, int focus, boolean told) {
    /** The empty form. */
    public static Filling fresh(FillForm form) {
        return asking(form, Collections.nCopies(form.names().size(), ""), -1);
    }

    /** The words in a form's fields. One that is too long is kept, so that it can be shown again and shortened. */
    public static Filling posted(FillForm form, UnaryOperator<String> fields) {
        return asking(
                form, form.names().stream().map(fields).map(TypedWord::tidy).toList(), -1);
    }

    /** What follows the press of a button, which the fields {@code do} and {@code roll} name. */
    public static Filling pressed(
            FillForm form, UnaryOperator<String> fields, Dictionary dictionary, RandomGenerator random) {
        Filling sent = posted(form, fields);
        if (!fields.apply("roll").isEmpty()) {
            return sent.rolled(fields.apply("roll"), dictionary, random);
        }
        return switch (fields.apply("do")) {
            case "surprise" -> sent.surprised(dictionary, random);
            case "surprise-again" -> fresh(form).surprised(dictionary, random);
            case "again" -> fresh(form);
            case "change" -> sent;
            default -> sent.finished(Message.of("fill.missing"));
        };
    }

    /** With each empty box filled from the dictionary, and asking for any that it has no list for. */
    public Filling surprised(Dictionary dictionary, RandomGenerator random) {
        return asking(form, form.template().completed(words, dictionary, random), -1)
                .finished(Message.of("fill.needs-help"));
    }

    /** The form again, to say why these words could not be used and which are at fault. */
    public Filling refused(Message reason, List<Integer> boxes) {
        return new Filling(form, words, Optional.of(reason), boxes, boxes.isEmpty() ? -1 : boxes.get(0), false);
    }

    /** Whether a word is past the limit. */
    public boolean hasOverlongWord() {
        return words.stream().anyMatch(Typing::isTooLong);
    }

    /** The story that the words make, if they are all there. */
    public FilledStory story() {
        if (words.contains("")) {
            throw new BadInputException(Message.of("fill.unfinished"));
        }
        return form.template().fill(words.stream().map(TypedWord::clean).toList());
    }

    /** What goes inside the form that asks for the words. */
    public String formHtml(Language reader) {
        return form.html(this, reader);
    }

    /** What goes inside the form beneath the story: the words, hidden, and the buttons that lead back to them. */
    public String replayHtml(Language reader) {
        HtmlWriter html = new HtmlWriter().open("div", "class", "row");
        for (int i = 0; i < words.size(); i++) {
            html.empty("input", "type", "hidden", "name", form.names().get(i), "value", words.get(i));
        }
        Buttons.readAloud(html, ".sheet", reader);
        Buttons.press(html, "change", reader.say("fill.change"), "quiet");
        Buttons.press(html, "again", reader.say("fill.again"), "quiet");
        Buttons.press(html, "surprise-again", reader.say("fill.surprise-again"), "quiet");
        return html.close().toString();
    }

    private Filling finished(Message whenMissing) {
        List<Integer> lacking = IntStream.range(0, words.size())
                .filter(box -> words.get(box).isEmpty() || Typing.isTooLong(words.get(box)))
                .boxed()
                .toList();
        if (lacking.isEmpty()) {
            return new Filling(form, words, Optional.empty(), List.of(), -1, true);
        }
        return refused(hasOverlongWord() ? Message.of("fill.shorten", Typing.LONGEST_ANSWER) : whenMissing, lacking);
    }

    private Filling rolled(String number, Dictionary dictionary, RandomGenerator random) {
        int box = number.matches("\\d{1,5}") ? Integer.parseInt(number) : words.size();
        if (box >= words.size()) {
            throw new BadInputException(Message.of("fill.no-such-blank"));
        }
        Optional<String> word = form.questions().get(box).suggest(dictionary, random, words);
        if (word.isEmpty()) {
            return refused(Message.of("fill.die-knows-none"), List.of(box));
        }
        List<String> changed = new ArrayList<>(words);
        changed.set(box, word.get());
        return asking(form, changed, box);
    }

    private static Filling asking(FillForm form, List<String> words, int focus) {
        return new Filling(form, words, Optional.empty(), List.of(), focus, false);
    }
}
