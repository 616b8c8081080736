package parlour.web.fill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import parlour.fill.Dictionary;
import parlour.fill.FilledStory;
import parlour.fill.TypedWord;
import parlour.text.BadInputException;
import parlour.web.Visit;

/**
 * A game and the words given so far.
 *
 * @param words one for each field, and empty where none has been given
 */
public record Round(Game game, List<String> words) {
    static Round fresh(Game game) {
        return new Round(game, Collections.nCopies(game.fields().size(), ""));
    }

    /** The words in a posted form. One that is too long is kept, so that it can be shown again and shortened. */
    static Round posted(Game game, Visit visit) {
        return new Round(
                game,
                game.fields().stream()
                        .map(field -> TypedWord.tidy(visit.field(field.name())))
                        .toList());
    }

    /** Whether a word is missing or too long. */
    public boolean lacks(int index) {
        return words.get(index).isEmpty() || TypedWord.isTooLong(words.get(index));
    }

    /** The first word that is lacking, or -1. */
    int firstLacking() {
        return IntStream.range(0, words.size()).filter(this::lacks).findFirst().orElse(-1);
    }

    boolean hasOverlongWord() {
        return words.stream().anyMatch(TypedWord::isTooLong);
    }

    /** With each empty box filled from the dictionary, where it has a list. */
    Round surprised(Dictionary dictionary, RandomGenerator random) {
        return new Round(game, game.template().completed(words, dictionary, random));
    }

    /** With the die rolled for one box. */
    Round rolled(int index, Dictionary dictionary, RandomGenerator random) {
        if (index < 0 || index >= words.size()) {
            throw new BadInputException("This story has no such blank.");
        }
        List<String> changed = new ArrayList<>(words);
        game.template()
                .questions()
                .get(index)
                .suggest(dictionary, random, words)
                .ifPresent(word -> changed.set(index, word));
        return new Round(game, changed);
    }

    FilledStory story() {
        if (words.contains("")) {
            throw new BadInputException("This story still needs some words. Go back and fill them in.");
        }
        return game.template().fill(words.stream().map(TypedWord::clean).toList());
    }
}
