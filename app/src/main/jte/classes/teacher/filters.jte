<%-- Chooses between each pupil's latest work and their work for one task. --%>
@param String address
@param String latest
@param java.util.List<parlour.classes.Task> tasks
@param String task
@if(!tasks.isEmpty())
    <nav class="chips" aria-label="Which work to show">
        <a class="chip" href="${address}" aria-current="${task.isEmpty() ? "true" : null}">${latest}</a>
        @for(var each : tasks)
            @if(!each.closed() || each.id().equals(task))
                <a class="chip" href="${address}?task=${each.id()}" aria-current="${each.id().equals(task) ? "true" : null}"><bdi>${each.title()}</bdi></a>
            @endif
        @endfor
    </nav>
@endif
