package parlour.story.outline;

import parlour.story.syntax.Expr;
import parlour.story.syntax.SourceSpan;

/**
 * A VAR.
 *
 * @param title its name in any words, as {@link InkNames#title} reads it
 * @param value what it starts as
 * @param span of its name
 */
public record WrittenVariable(String name, String title, Expr value, SourceSpan span) {}
