package parlour.twine.ink;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import parlour.story.edit.CardWriter;
import parlour.story.edit.InkText;
import parlour.story.files.MediaFile;
import parlour.text.Message;
import parlour.text.Printable;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.ImportNote;
import parlour.twine.model.ParsedStory;
import parlour.twine.model.Term;

/** A parsed story, written as ink. */
public final class InkStory {
    private static final int LONGEST_QUOTED_LINE = 1_000;

    final VariableSurvey survey;
    final Preamble preamble;
    final History history;
    final InkExpressions expressions;
    final Attachments attachments;

    private final ParsedStory story;
    private final Set<ImportNote> notes = new LinkedHashSet<>();
    private final Map<String, List<String>> knots = new LinkedHashMap<>();
    private final Map<String, List<String>> shared = new LinkedHashMap<>();
    private final IdentityHashMap<Dialog, String> dialogs = new IdentityHashMap<>();
    private final Map<String, Set<Loss>> remarks = new LinkedHashMap<>();
    private final List<String> top = new ArrayList<>();
    private final List<String> helpers = new ArrayList<>();
    private final Map<String, List<String>> leftOut = new LinkedHashMap<>();

    /** @param beside finds a picture or a sound by its path from the story's file */
    public InkStory(ParsedStory story, Function<String, Optional<MediaFile>> beside) {
        this.story = story;
        this.survey = new VariableSurvey(story);
        this.preamble = new Preamble(survey);
        this.history = new History(story, survey, preamble);
        this.expressions = new InkExpressions(story, survey, preamble, history);
        this.attachments = new Attachments(beside);
        story.passages().keySet().forEach(preamble::knot);
        // What one knot asks for changes what others must keep track of, so the first writing only finds that out.
        writeKnots();
        notes.clear();
        shared.clear();
        List<String> opening = writeKnots();
        shared.values().forEach(helpers::addAll);
        helpers.addAll(history.definitions());
        helpers.addAll(preamble.definitions());
        writeTop(opening);
        writeRemarks();
    }

    /** The lines above the first knot. */
    public List<String> top() {
        return top;
    }

    /** The lines of each passage's knot, by the passage's name. */
    public Map<String, List<String>> knots() {
        return knots;
    }

    /** The lines of the knots and functions that are no passage's own. */
    public List<String> helpers() {
        return helpers;
    }

    /** The TODO lines, with their originals, that belong in no knot, such as those for scripts and styles, by passage. */
    public Map<String, List<String>> leftOut() {
        return leftOut;
    }

    /** The pictures and sounds that were inside the file or beside it. */
    public List<MediaFile> media() {
        return attachments.files();
    }

    /** What will differ from the original. */
    public List<ImportNote> notes() {
        return List.copyOf(notes);
    }

    /** Notes a difference that a check of the ink will go on finding for itself. */
    void note(String passage, Message difference) {
        notes.add(new ImportNote(passage, difference));
    }

    /** Notes a loss, and gives the lines that keep its original in the ink. */
    List<String> todo(String passage, Loss loss) {
        note(passage, loss.difference());
        List<String> lines = new ArrayList<>(List.of("TODO: "
                + oneLine(loss.difference().toString()).replace("/*", "/ *").replace("//", "/ /")));
        loss.source()
                .lines()
                .filter(line -> !line.isBlank())
                .forEach(line -> lines.add("// " + Printable.shortened(oneLine(line), LONGEST_QUOTED_LINE)));
        return lines;
    }

    /** Notes a loss that needs no mark where it is. */
    void remark(String passage, Loss loss) {
        remarks.computeIfAbsent(passage, name -> new LinkedHashSet<>()).add(loss);
    }

    /** The knot that says what a shared passage does and comes back, unless that is nothing. */
    Optional<String> tunnel(Inclusion inclusion) {
        String knot = preamble.name("part", inclusion.name());
        if (!shared.containsKey(knot)) {
            String outer = history.enter("");
            List<String> body = new KnotWriter(this, inclusion.name(), inclusion.content()).text();
            history.enter(outer);
            shared.put(knot, body.isEmpty() ? body : knot(knot, inclusion.name(), body, "->->"));
        }
        return shared.getOrDefault(knot, List.of()).isEmpty() ? Optional.empty() : Optional.of(knot);
    }

    /** The knot that asks a question and comes back. */
    String dialog(String passage, Dialog dialog) {
        String knot =
                dialogs.computeIfAbsent(dialog, key -> preamble.name("question", "question " + (dialogs.size() + 1)));
        shared.put(knot, knot(knot, "", new KnotWriter(this, passage, List.of(dialog)).question(dialog)));
        return knot;
    }

    private List<String> writeKnots() {
        history.enter("");
        List<Construct> opening = new ArrayList<>();
        flatten(story.opening(), opening);
        Set<Term> touched = new HashSet<>();
        opening.removeIf(construct -> becomesFirstValue(construct, touched));
        List<String> lines = new KnotWriter(
                        this, "", Constructs.has(opening, Link.class) ? Constructs.silenced(opening) : opening)
                .text();
        story.passages().forEach((name, page) -> {
            history.enter(name);
            knots.put(name, knot(preamble.knot(name), name, new KnotWriter(this, name, page).passage()));
        });
        return lines;
    }

    /** The opening happens once, so it needs no tunnels. Its losses still name their own passages. */
    private static void flatten(List<Construct> content, List<Construct> into) {
        for (Construct construct : content) {
            if (construct instanceof Inclusion inclusion) {
                inclusion
                        .content()
                        .forEach(part -> into.add(new Inclusion(inclusion.name(), false, Constructs.of(part))));
            } else {
                into.add(construct);
            }
        }
    }

    private boolean becomesFirstValue(Construct construct, Set<Term> touched) {
        List<Construct> inside = construct instanceof Inclusion inclusion ? inclusion.content() : List.of(construct);
        if (inside.size() == 1
                && inside.get(0) instanceof Assignment set
                && (set.value().isLiteral() || set.value().isFixedArray())
                && touched.add(new Term.Named(set.variable()))) {
            try {
                preamble.start(set.variable(), expressions.assigned(set.variable(), set.value()));
                return true;
            } catch (Untranslatable e) {
                return false;
            }
        }
        Constructs.walk(inside, part -> part.terms().forEach(term -> term.walk(touched::add)));
        Constructs.all(inside, Assignment.class).forEach(set -> touched.add(new Term.Named(set.variable())));
        return false;
    }

    private void writeTop(List<String> opening) {
        if (!story.title().isBlank()) {
            top.add("# title: " + InkText.escapeTag(oneLine(story.title())));
        }
        if (!story.author().isBlank()) {
            top.add("# author: " + InkText.escapeTag(oneLine(story.author())));
        }
        top.addAll(preamble.declarations());
        top.addAll(opening);
        top.add("-> " + preamble.knot(story.start()));
    }

    private void writeRemarks() {
        story.remarks().forEach((passage, losses) -> losses.forEach(loss -> remark(passage, loss)));
        if (history.goesBack()) {
            remark("", new Loss(Message.of("twine.goingBack", History.STEPS_BACK), ""));
        }
        if (expressions.showsArrays) {
            remark("", new Loss(Message.of("twine.arrays"), ""));
        }
        remarks.forEach((passage, losses) -> losses.forEach(loss -> {
            List<String> lines = leftOut.computeIfAbsent(passage, name -> new ArrayList<>());
            lines.addAll(passage.isEmpty() ? List.of() : List.of("// " + oneLine(passage)));
            lines.addAll(todo(passage, loss));
            lines.add("");
        }));
    }

    private static List<String> knot(String name, String title, List<String> body, String... last) {
        List<String> lines = new ArrayList<>(List.of("", CardWriter.header(name, title)));
        lines.addAll(body);
        lines.addAll(List.of(last));
        return lines;
    }

    private static String oneLine(String text) {
        return Printable.of(text.replaceAll("[\\s\\u0085\\u2028\\u2029]+", " ")).strip();
    }
}
