package parlour.story.edit;

import java.util.List;
import java.util.stream.Stream;
import parlour.text.Message;
import parlour.text.Position;

/**
 * Something amiss that one press can mend.
 *
 * @param message what is amiss, in plain words
 * @param label what the press will do
 */
public record Fix(Position position, Message message, Message label, List<Splice> splices) {
    /** Its own line, and the others that it rewrites. */
    List<Position> lines(Deck deck) {
        return Stream.concat(
                        Stream.of(position),
                        splices.stream()
                                .filter(splice -> splice.end() > splice.start())
                                .map(splice -> new Position(
                                        splice.file(), deck.lines(splice.file()).lineAt(splice.end()))))
                .toList();
    }
}
