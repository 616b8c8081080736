package parlour.fill.print;

/**
 * What a worksheet should have.
 *
 * @param wordBank whether to add shuffled words to choose from: a made text's own, or else the dictionary's
 * @param answerKey whether to add each made text as it was first written
 */
public record PrintOptions(Paper paper, boolean wordBank, boolean answerKey) {}
