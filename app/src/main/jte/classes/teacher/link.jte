@param parlour.web.classes.TeacherFrame frame
@param parlour.classes.Work work
<a href="${frame.addressOf(work)}"><bdi>${work.title().isBlank() ? "No title yet" : work.title()}</bdi></a>
