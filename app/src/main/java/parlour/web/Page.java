package parlour.web;

/**
 * What every template knows about the request.
 *
 * @param csrf the token that a form must send back
 */
public record Page(String path, boolean isHost, String csrf) {
    /** Whether this page is the one at {@code section} or lies beneath it. */
    public boolean isIn(String section) {
        return path.equals(section) || path.startsWith(section + "/");
    }
}
