package parlour.room;

import parlour.text.Language;

/**
 * Someone who asks to join a room.
 *
 * @param visitor the anonymous id of their browser
 * @param vouchedFor whether a teacher wrote the name, as in a class list, so that it is never refused
 * @param language that of any nickname that Parlour hands them
 */
public record Newcomer(String visitor, String name, boolean vouchedFor, Language language) {}
