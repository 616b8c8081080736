package parlour.web.classes;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.app.classes.Overview;
import parlour.app.classes.Overview.Order;
import parlour.app.classes.School;
import parlour.classes.SchoolClass;
import parlour.classes.Task;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** The live page of a class, and the part of it that its script asks for every few seconds. */
record OverviewRoutes(School school, Access access, TeacherPages pages) implements Routes {
    @Override
    public void addTo(Router router) {
        access.teacherGet("", (visit, group) -> show(visit, group, router, "overview"));
        access.teacherGet("/live", (visit, group) -> show(visit, group, router, "standings"));
    }

    private void show(Visit visit, SchoolClass group, Router router, String template) {
        var tasks = school.tasks().of(group.id());
        Optional<Task> task = tasks.stream()
                .filter(each -> each.id().equals(visit.query("task")))
                .findFirst();
        Order order = Stream.of(Order.values())
                .filter(each -> each.name().equalsIgnoreCase(visit.query("sort")))
                .findFirst()
                .orElse(Order.NAME);
        pages.render(
                visit,
                group,
                template,
                Map.of(
                        "overview", Overview.of(school, group, task, order),
                        "tasks", tasks,
                        "task", task.map(Task::id).orElse(""),
                        "order", order,
                        "network", router.network()));
    }
}
