@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param parlour.classes.Task task
@param parlour.fill.cloze.ClozeReport report
@template.classes.teacher.frame(page = page, frame = frame, tab = "/tasks", title = task.title(), styles = "fill/sheet fill/cloze", content = @`
    <h1><bdi>${task.title()}</bdi></h1>
    <div class="columns even">
        @template.fill.clozeReport(report = report)
        $unsafe{parlour.fill.page.ClozeHtml.sheet(report.cloze(), true, page.language())}
    </div>
`)
