package parlour.fill.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import parlour.fill.FilledStory;
import parlour.fill.Template;
import parlour.text.Diagnostic;
import parlour.text.Message;
import parlour.text.Position;

/**
 * Reads the words that a made text had in place of its blanks. Each is kept in its blank, so that it goes wherever the
 * blank is moved. A list of them in the header is read too.
 */
final class AnswerKey {
    private AnswerKey() {}

    /** The template with its answers. Unless it has them all it gets none, and a notice; a cloze is refused. */
    static Template read(Template template, TemplateSource source, List<Mark> blanks, List<Diagnostic> notices) {
        TemplateHeader header = source.header();
        int questions = template.questions().size();
        if (!header.answersInBlanks()) {
            if (header.answers().isEmpty() || header.answers().size() == questions) {
                return template.withAnswers(header.answers());
            }
            if (template.isCloze()) {
                throw source.error(0, Message.of("template.answers-do-not-fit"));
            }
            notices.add(new Diagnostic(
                    new Position(
                            source.start().file(), Math.min(1, source.start().line())),
                    Message.of("template.answers-left-out"),
                    ""));
            return template;
        }
        List<String> answers = new ArrayList<>(Collections.nCopies(questions, ""));
        List<FilledStory.Piece.Word> gaps = template.fillLiterally(answers).words();
        for (int i = gaps.size() - 1; i >= 0; i--) {
            if (!blanks.get(i).answer().isEmpty()) {
                answers.set(gaps.get(i).question(), blanks.get(i).answer());
            }
        }
        for (int i = 0; i < gaps.size(); i++) {
            if (answers.get(gaps.get(i).question()).isEmpty()) {
                if (template.isCloze()) {
                    throw source.error(blanks.get(i).start(), Message.of("template.gap-without-answer"));
                }
                notices.add(source.at(blanks.get(i).start(), Message.of("template.blank-without-answer")));
                return template;
            }
        }
        return template.withAnswers(answers);
    }
}
