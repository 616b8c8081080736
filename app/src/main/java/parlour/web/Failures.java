package parlour.web;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import parlour.app.ErrorLog;
import parlour.text.AlreadyExistsException;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.text.TooLargeException;
import parlour.text.UnavailableException;

/** Turns whatever stopped a request into a status and a friendly page, or into JSON for a script. */
final class Failures {
    private static final long MOST_DISCARDED_BYTES = 256L << 20;

    private final ErrorLog log;

    Failures(ErrorLog log) {
        this.log = log;
    }

    /** Answers a request that failed. The route is its pattern, which unlike its address is safe to log. */
    void answer(Visit visit, String route, Throwable failure) {
        Context context = visit.context();
        if (context.res().isCommitted()) {
            breakOff(context, route, failure);
            return;
        }
        // What had been begun may have been a download.
        context.res().resetBuffer();
        context.res().setHeader("Content-Disposition", null);
        int status = statusOf(failure);
        String message = status != 500
                ? explanationOf(failure).in(visit.language())
                : visit.language()
                        .say(
                                failure instanceof OutOfMemoryError ? "error.memory" : "error.fault",
                                log.record(context.req().getMethod() + " " + route, failure));
        if (status == 429 || status == 503) {
            context.header("Retry-After", "5");
        } else if (status == 401) {
            context.header("WWW-Authenticate", "Bearer");
        }
        visit.status(status);
        if (visit.wantsJson()) {
            visit.json(Map.of("error", message));
        } else {
            String title = titleOf(status).in(visit.language());
            String next = context.method().equals(HandlerType.GET) ? context.path() : "";
            visit.render("error", Map.of("status", status, "title", title, "message", message, "next", next));
        }
        if (context.method().equals(HandlerType.POST) && context.header("Expect") == null) {
            discardBody(context);
        }
    }

    /** Cuts the connection, since a download that merely stopped would pass for a whole one. */
    private void breakOff(Context context, String route, Throwable failure) {
        if (!(failure instanceof UncheckedIOException)) {
            log.record(context.req().getMethod() + " " + route, failure);
        }
        ServletContextRequest.getServletContextRequest(context.req())
                .getServletChannel()
                .abort(failure);
    }

    static int statusOf(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal.status();
        } else if (failure instanceof NotFoundException) {
            return 404;
        } else if (failure instanceof AlreadyExistsException) {
            return 409;
        } else if (failure instanceof TooLargeException) {
            return 413;
        } else if (failure instanceof BadInputException) {
            return 400;
        }
        return failure instanceof UnavailableException ? 503 : 500;
    }

    private static Message explanationOf(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal.explanation();
        }
        return failure instanceof BadInputException mistake
                ? mistake.explanation()
                : ((UnavailableException) failure).explanation();
    }

    private static Message titleOf(int status) {
        return switch (status) {
            case 401 -> Message.of("error.title.host");
            case 404 -> Message.of("error.title.missing");
            case 413 -> Message.of("error.title.big");
            case 429 -> Message.of("error.title.fast");
            case 500 -> Message.of("error.title.fault");
            case 503 -> Message.of("error.title.away");
            default -> Message.of("error.title.other");
        };
    }

    /** A browser that is cut off while still sending shows a broken connection instead of our answer. */
    private static void discardBody(Context context) {
        try {
            InputStream body = context.req().getInputStream();
            byte[] buffer = new byte[1 << 16];
            long left = MOST_DISCARDED_BYTES;
            for (int read = 0; read >= 0 && left > 0; read = body.read(buffer)) {
                left -= read;
            }
        } catch (IOException senderGaveUp) {
            // There is nobody left to tell.
        }
    }
}
