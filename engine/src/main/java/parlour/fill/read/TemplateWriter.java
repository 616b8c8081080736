package parlour.fill.read;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import parlour.fill.ClozeHelp;
import parlour.fill.FilledStory.Piece;
import parlour.fill.Template;
import parlour.text.BadInputException;
import parlour.text.Position;

/** Writes a template in Parlour's notation, so that it reads back the same. */
public final class TemplateWriter {
    private TemplateWriter() {}

    /** The text of a template's file. */
    public static String write(Template template) {
        if (template.hasAnswers()) {
            String inBlanks = header(template, template.isCloze() ? "" : TemplateHeader.IN_THE_BLANKS) + "\n"
                    + body(template, true);
            if (readBack(inBlanks)
                    .filter(read -> read.parts().equals(template.parts())
                            && read.answers().equals(template.answers()))
                    .isPresent()) {
                return inBlanks;
            }
        }
        // An answer with a brace in it can only be listed in the header.
        String header = header(template, String.join(" | ", template.answers()));
        String body = body(template, false);
        String plain = header.isEmpty() ? body : header + "\n" + body;
        // A story's own words can look like a header or like another notation. Naming the notation settles it.
        return readBack(plain)
                        .filter(read -> read.parts().equals(template.parts()))
                        .isPresent()
                ? plain
                : header + "notation: " + Notation.PARLOUR.keyword() + "\n\n" + body;
    }

    private static String header(Template template, String answers) {
        return field("title", template.title())
                + field("tags", String.join(", ", template.tags()))
                + field("language", template.language().equals(Template.ENGLISH) ? "" : template.language())
                + field("cloze", template.cloze().map(TemplateWriter::help).orElse(""))
                + field("answers", answers);
    }

    private static String help(ClozeHelp help) {
        if (help.wordBank()) {
            return TemplateHeader.WORD_BANK + (help.firstLetters() ? ", " + TemplateHeader.FIRST_LETTERS : "");
        }
        return help.firstLetters() ? TemplateHeader.FIRST_LETTERS : TemplateHeader.NO_HELP;
    }

    private static String field(String name, String value) {
        String line = TemplateHeader.oneLine(value);
        return line.isEmpty() ? "" : name + ": " + line + "\n";
    }

    private static Optional<Template> readBack(String text) {
        try {
            return TemplateReader.isJson(text)
                    ? Optional.empty()
                    : Optional.of(StoryText.read(text, new Position("", 1))
                            .templates()
                            .get(0));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static String body(Template template, boolean withAnswers) {
        List<String> answers = withAnswers
                ? template.answers()
                : Collections.nCopies(template.questions().size(), "");
        List<Piece> pieces = template.fillLiterally(answers).pieces();
        StringBuilder body = new StringBuilder();
        for (int i = 0; i < pieces.size(); i++) {
            body.append(
                    pieces.get(i) instanceof Piece.Word word
                            ? Braces.write(word.blank(), word.text())
                            : Braces.escape(pieces.get(i).text(), i + 1 < pieces.size()));
        }
        return body.toString();
    }
}
