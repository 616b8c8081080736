package parlour.cli.story;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import parlour.story.check.Finish;
import parlour.story.check.Problem;
import parlour.story.check.Remark;
import parlour.story.check.Report;
import parlour.story.check.Trail;
import parlour.story.play.PlayPath;
import parlour.text.Position;

/** Writes a check's report for programs. */
final class ReportJson {
    private final Report report;
    private final PathRation ration;

    ReportJson(Report report) {
        this.report = report;
        this.ration = new PathRation(report);
    }

    void write(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeBooleanField("complete", report.complete());
        json.writeNumberField("states", report.states());
        json.writeNumberField("lines", report.coverage().lines());
        json.writeNumberField("linesReached", report.coverage().reached());
        json.writeArrayFieldStart("endings");
        for (Finish finish : report.endings()) {
            json.writeStartObject();
            json.writeStringField("name", finish.ending().name());
            json.writeStringField("kind", finish.ending().kind().name().toLowerCase(Locale.ROOT));
            write(finish.position(), Optional.of(finish.trail()), json);
            json.writeEndObject();
        }
        json.writeEndArray();
        write("problems", problem -> !isAside(problem), json);
        write("warnings", ReportJson::isAside, json);
        json.writeArrayFieldStart("remarks");
        for (Remark remark : report.remarks()) {
            json.writeString(remark.toString());
        }
        if (ration.remark().isPresent()) {
            json.writeString(ration.remark().get());
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    /** Programs take every kind among the problems, but for unreachable text, to be a failure. */
    private static boolean isAside(Problem problem) {
        return problem.kind().isWarning() && problem.kind() != Problem.Kind.UNREACHABLE;
    }

    private void write(String field, Predicate<Problem> belongs, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        for (Problem problem : report.problems().stream().filter(belongs).toList()) {
            json.writeStartObject();
            json.writeStringField("kind", problem.kind().id());
            json.writeStringField("message", problem.message());
            write(problem.position(), problem.trail(), json);
            json.writeNumberField("lastLine", problem.lastLine());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void write(Position position, Optional<Trail> trail, JsonGenerator json) throws IOException {
        Optional<PlayPath> path = trail.filter(ration::allows).map(Trail::toPath);
        json.writeStringField("file", position.file());
        json.writeNumberField("line", position.line());
        write("choices", path.map(PlayPath::choices).orElse(List.of()), json);
        write("draws", path.map(PlayPath::draws).orElse(List.of()), json);
        json.writeStringField("path", path.map(PlayPath::toString).orElse(null));
    }

    private static void write(String field, List<Integer> numbers, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        for (int number : numbers) {
            json.writeNumber(number);
        }
        json.writeEndArray();
    }
}
