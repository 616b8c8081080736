package parlour.cli;

import java.util.ArrayList;
import java.util.List;
import parlour.text.Printable;

/** Text with styles kept beside it rather than in it, so that no user's text can be mistaken for one. */
public record Styled(List<Span> spans) {
    /** A run of text in one style. */
    public record Span(String text, Style style) {}

    public Styled {
        spans = List.copyOf(spans);
    }

    /** Text with no style. */
    public static Styled plain(String text) {
        return Style.PLAIN.on(text);
    }

    /** This text followed by more. */
    public Styled then(Styled more) {
        List<Span> all = new ArrayList<>(spans);
        all.addAll(more.spans);
        return new Styled(all);
    }

    /** This text followed by some with no style. */
    public Styled then(String more) {
        return then(plain(more));
    }

    /** What to send to the terminal. */
    String render(boolean colour) {
        StringBuilder out = new StringBuilder();
        for (Span span : spans) {
            String safe = Printable.of(span.text());
            out.append(colour ? span.style().paint(safe) : safe);
        }
        return out.toString();
    }
}
