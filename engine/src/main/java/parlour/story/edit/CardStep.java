package parlour.story.edit;

import java.util.List;

/**
 * An action, and what must hold for it to happen. Neighbouring steps with the same requirements, or opposite ones, are
 * decided by one test: "if you have the key, lose it" does not then go on to "if you have no key".
 */
public record CardStep(CardAction action, List<Requirement> when) {}
