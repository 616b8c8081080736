package parlour.story.edit;

import java.util.List;
import parlour.text.Message;
import parlour.text.Position;

/**
 * Something amiss that one press can mend.
 *
 * @param message what is amiss, in plain words
 * @param label what the press will do
 */
public record Fix(Position position, Message message, Message label, List<Splice> splices) {}
