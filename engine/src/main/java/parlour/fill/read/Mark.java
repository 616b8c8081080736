package parlour.fill.read;

import parlour.fill.Blank;

/**
 * A stretch of text that a notation takes for a blank.
 *
 * @param kept punctuation from inside the mark that belongs to the story, as in {@code ____! (exclamation)}
 * @param answer the word that a made text had here, or empty
 */
record Mark(int start, int end, Blank blank, Confidence confidence, String kept, String answer) {
    /** How sure a notation is that the author meant a blank. */
    enum Confidence {
        /** Enough to show that the file is in this notation. */
        SURE,
        /** A blank if the file is in this notation, and otherwise nothing. */
        LIKELY,
        /** Left as text, but worth telling the author about. */
        DOUBTFUL
    }

    Mark(int start, int end, Blank blank, Confidence confidence) {
        this(start, end, blank, confidence, "", "");
    }

    Mark inLanguage(String language) {
        return new Mark(start, end, blank.inLanguage(language), confidence, kept, answer);
    }
}
