package parlour.fill.print;

import java.util.List;
import parlour.fill.cloze.ClozeLevel;
import parlour.pdf.Paper;
import parlour.text.Language;

/**
 * What a worksheet should have.
 *
 * @param wordBank whether to add shuffled words to choose from: a made text's own, or else the dictionary's
 * @param answerKey whether to add each made text as it was first written
 * @param levels the versions to print of each cloze
 * @param reader the language of the instructions on an English text's sheets
 */
public record PrintOptions(
        Paper paper, boolean wordBank, boolean answerKey, List<ClozeLevel> levels, Language reader) {}
