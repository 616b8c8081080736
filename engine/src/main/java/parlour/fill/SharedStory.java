package parlour.fill;

import java.time.Instant;

/**
 * A finished story that has a link.
 *
 * @param id the secret part of the link
 * @param maker the anonymous visitor who shared it
 */
public record SharedStory(String id, String maker, Instant sharedAt, FilledStory story) {}
