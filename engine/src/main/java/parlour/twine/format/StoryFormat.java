package parlour.twine.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import parlour.text.Message;
import parlour.text.TooLargeException;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;
import parlour.twine.read.TwinePassage;

/** One reading of a story in the language of its story format, and what those languages have in common. */
abstract class StoryFormat {
    private static final int DEEPEST_INCLUSION = 12;

    /** Passages that show each other can multiply without end, so only this much more than their own text is read. */
    private static final int MOST_READ = 8 << 20;

    final Map<String, TwinePassage> passages;
    final FirstReading firstReading;
    final Statements statements = new Statements(this);

    /** The passages that are shown inside others. */
    final Set<String> included = new HashSet<>();

    boolean lostStyling;

    private final List<String> including = new ArrayList<>();
    private final Map<String, Integer> madeVariables = new HashMap<>();
    private TwinePassage current = new TwinePassage("", List.of(), "");
    private int usesOfCurrent;
    private long spent;
    private int depth;

    StoryFormat(Map<String, TwinePassage> passages, FirstReading firstReading) {
        this.passages = new LinkedHashMap<>(passages);
        this.firstReading = firstReading;
        // The body of a macro is read again for each macro around it.
        passages.values().forEach(passage -> spent -= 30L * (passage.text().length() + 200));
    }

    /** Parses markup. */
    abstract List<Construct> parse(String markup);

    /** Whether a passage serves the others, as a header does, rather than being a place to go. */
    abstract boolean isSpecial(TwinePassage passage);

    /** What happens once, before the first passage. */
    abstract List<Construct> opening();

    /** A passage with whatever the format puts around it. */
    abstract List<Construct> surrounded(TwinePassage passage);

    /** Everything that a player gets on going to a passage. */
    final List<Construct> page(TwinePassage passage) {
        current = passage;
        List<Construct> page = surrounded(passage);
        Timers.settle(page);
        return page;
    }

    /** Parses markup, counting it against the limit. */
    final List<Construct> read(String markup) {
        spend(markup.length() + 200);
        if (++depth > Nesting.DEEPEST / 3) {
            throw new TooLargeException(Message.of("twine.tooDeep", current.name(), Nesting.DEEPEST / 3));
        }
        List<Construct> content = parse(markup);
        depth--;
        return content;
    }

    final void spend(int characters) {
        spent += characters;
        if (spent > MOST_READ) {
            throw new TooLargeException(Message.of("twine.tooMuch", current.name(), MOST_READ >> 20));
        }
    }

    /** The passage that the player is in. Whatever asks is no longer the same in every passage. */
    final TwinePassage current() {
        usesOfCurrent++;
        return current;
    }

    final Nesting nesting() {
        return new Nesting(current.name());
    }

    /** A variable for the translation's own use. No author's can have its name. */
    final String newVariable(String purpose) {
        return "#" + purpose + " " + madeVariables.merge(purpose, 1, Integer::sum);
    }

    final void loseStyling() {
        lostStyling = true;
    }

    /** The content of a passage that is shown inside another. */
    final List<Construct> include(Term name, String source) {
        if (!(name instanceof Quoted)) {
            return statements.among(
                    name, firstReading.passagesFor(name, passages.keySet()), one -> include(one, source), source);
        }
        TwinePassage passage = passages.get(name.printed());
        if (passage == null) {
            return Constructs.of(new Loss(Message.of("twine.missingInclusion", name.printed()), source));
        }
        included.add(passage.name());
        return expand(passage.name(), true, () -> own(passage), source);
    }

    /** A passage's own content. */
    List<Construct> own(TwinePassage passage) {
        return read(passage.text());
    }

    /** Reads what a name stands for, which is shared if it may be and does not depend on its place. */
    final List<Construct> expand(String name, boolean shareable, Supplier<List<Construct>> reading, String source) {
        if (including.contains(name) || including.size() >= DEEPEST_INCLUSION) {
            return Constructs.of(new Loss(Message.of("twine.circular", name), source));
        }
        int usesBefore = usesOfCurrent;
        including.add(name);
        List<Construct> content = reading.get();
        including.remove(including.size() - 1);
        boolean belongsHere = usesOfCurrent != usesBefore
                || List.of(Link.class, Jump.class, Revision.class).stream()
                        .anyMatch(kind -> Constructs.has(content, kind))
                || Constructs.all(content, Hook.class).stream().anyMatch(hook -> firstReading.isRevised(hook.name()));
        return Constructs.of(new Inclusion(name, shareable && !belongsHere, content));
    }

    /** The content of every passage that has a tag, each on lines of its own. */
    final List<Construct> tagged(String tag) {
        List<Construct> content = new ArrayList<>();
        firstReading.tagged(tag, passages.values()).forEach(name -> content.addAll(line(name)));
        return content;
    }

    /** The content of a passage on lines of its own, if there is such a passage. */
    final List<Construct> line(String name) {
        List<Construct> content = Constructs.of();
        if (passages.containsKey(name)) {
            content.add(new LineEnd());
            content.addAll(include(new Quoted(name), name));
            content.add(new LineEnd());
        }
        return content;
    }

    /** A link that does something and then goes to a passage. One that leads nowhere keeps only its words. */
    final List<Construct> link(List<Construct> label, Term target, List<Construct> first, String source) {
        if (target instanceof Quoted name && !passages.containsKey(name.text())) {
            label.add(
                    isWebAddress(name.text())
                            ? new Attachment("LINKOPEN", name.text(), "")
                            : new Loss(Message.of("twine.missingPassage", name.text()), source));
            return label;
        }
        if (Constructs.plain(label).isEmpty() && !Constructs.has(label, Print.class) && target instanceof Quoted name) {
            label.add(new Words(name.text()));
        }
        first.addAll(statements.jump(target, source));
        Term guard =
                target.equals(Terms.BACK) || target.equals(Terms.PREVIOUS) ? Term.call("has previous") : Terms.TRUE;
        return Constructs.of(new Link(label, first, false, guard));
    }

    static boolean isWebAddress(String address) {
        return address.startsWith("http://") || address.startsWith("https://");
    }

    /** The label and the target within a link's brackets, which may be written in four ways. */
    static String[] labelAndTarget(String link) {
        for (String separator : List.of("->", "<-", "|")) {
            boolean forwards = !separator.equals("<-");
            int at = forwards ? link.lastIndexOf(separator) : link.indexOf(separator);
            if (at >= 0) {
                String before = link.substring(0, at);
                String after = link.substring(at + separator.length());
                return forwards ? new String[] {before, after} : new String[] {after, before};
            }
        }
        return new String[] {link, link};
    }
}
