package parlour.web.games;

/**
 * An upload that the host has not yet added to the library.
 *
 * @param token finds its bytes
 * @param file what it was called on the host's device
 * @param name what it is to be called in the library
 * @param lender the catalogue to borrow tags from, or empty
 */
public record PendingUpload(String token, String file, String name, String lender) {}
