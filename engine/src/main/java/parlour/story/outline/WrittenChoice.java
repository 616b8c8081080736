package parlour.story.outline;

import parlour.story.syntax.SourceSpan;

/**
 * A choice.
 *
 * @param text what the player is offered; empty for a fallback
 * @param target where the first divert after it leads, or empty if the next choice or gather comes first
 * @param span of its first line
 */
public record WrittenChoice(String text, String target, SourceSpan span) {}
