package parlour.web;

/** The pages of one part of Parlour. */
public interface Routes {
    /** Called once, before the server starts. */
    void addTo(Router router);
}
